#pragma once

#include <mutex>
#include <thread>

#include "local/local_instance.h"

namespace sheaf::client {

/// An age's folder as it was at one moment, packed.
struct Draft {
  std::optional<LocalAge> age;  ///< None if it has faults.
  std::vector<std::string> faults;
  std::vector<std::string> warnings;
};

/// Packs an age's folder with the `sheaf` command: once, and then again on each save.
class Drafts {
 public:
  explicit Drafts(Path folder) : folder_(std::move(folder)) {}

  /// Throws ManyFaults.
  Draft first();
  /// From now on, saves are packed on a thread of its own.
  void watch();
  /// The newest draft, if there has been one since the last call.
  std::optional<Draft> take();

 private:
  /// Changes whenever a file of the folder does.
  std::size_t fingerprint() const;
  /// Gives up, with nothing, once `is_stale` holds.
  std::optional<Draft> pack(const std::function<bool()>& is_stale);
  Draft read(const std::string& output);

  Path folder_;
  ScratchPath out_{std::filesystem::temp_directory_path()};
  std::size_t packed_ = 0;  ///< The fingerprint of the last draft.
  std::pair<Digest, std::shared_ptr<const Package>> art_;
  std::mutex mutex_;
  std::optional<Draft> newest_;
  std::jthread watcher_;
};

}  // namespace sheaf::client
