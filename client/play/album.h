#pragma once

#include <future>
#include <optional>

#include "client/ui/paper.h"
#include "system/files.h"
#include "world/clocks.h"
#include "world/error.h"

namespace sheaf::client {

/// The player's photographs, which are the PNG files of one folder.
class Album {
 public:
  /// Sheaf, in the user's folder of pictures.
  static Path usual_folder();

  explicit Album(Path folder = usual_folder()) : folder_(std::move(folder)) {}

  /// Saves it on another thread, under the age's name and the local time.
  void add(Pixels picture, const std::string& age, std::chrono::system_clock::time_point now);
  /// The files that have been written since the last call, or why they were not.
  std::vector<Result<Path>> take_saved();

  /// False once it has been closed.
  bool show(Paper& paper);

 private:
  struct Leaf {
    Path path;
    std::string age;
    std::string date;
  };

  void list_leaves();
  void show_chosen(Paper& paper);

  Path folder_;
  std::vector<std::future<Result<Path>>> saving_;
  std::vector<Leaf> leaves_;  ///< The newest is first.
  std::size_t chosen_ = 0;
  int shown_in_frame_ = -2;
  Path developed_;  ///< The file that is being read, or was last.
  std::future<Result<Pixels>> developing_;
  std::optional<Picture> picture_;
  std::string trouble_;
};

}  // namespace sheaf::client
