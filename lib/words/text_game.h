#pragma once

#include <deque>
#include <set>

#include "words/narrator.h"
#include "words/watcher.h"

namespace sheaf {

/// The game for someone with only text: it takes their lines in turn, and tells them of all that goes on.
class TextGame {
 public:
  TextGame(Player& player, Vocabulary::Wait wait, std::function<void(const std::string&)> write);

  void type(std::string_view text);
  /// Writes what has happened since the last call, and starts the next line. Call it often.
  void advance();
  bool is_busy() const { return running_ || !typed_.empty(); }

 private:
  /// What the player has been told of where they are.
  struct Known {
    InstanceId instance;
    std::int64_t placement = 0;
    std::set<std::string> company;
    std::vector<std::string> statuses;
    std::vector<std::string> carried;
    std::optional<Question> question;
    std::string dismissal;
  };

  static Known know(const Stay& stay);
  void tell_surroundings(const Stay& stay);
  void tell_differences(const Stay& stay, const Known& now);

  Player& player_;
  Narrator narrator_;
  std::function<void(const std::string&)> write_;
  std::deque<std::string> typed_;
  bool running_ = false;
  std::vector<std::string> unwritten_;
  Known known_;
  Watcher watcher_;
};

}  // namespace sheaf
