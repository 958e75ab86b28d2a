#pragma once

#include "local/local_shard.h"
#include "words/text_game.h"

namespace sheaf {

/// Plays an age in prose, as a Jabber player would, on a simulated clock. It takes `as` and `at` too, and
/// shows nothing that a player would not see.
class ReadingRoom {
 public:
  /// It writes what the first player finds.
  ReadingRoom(const LocalAge& age, std::function<void(const std::string&)> write);

  /// Returns once the line is done, and the moment that it takes to read the answer has passed.
  void type(std::string_view line);

 private:
  struct Reader {
    std::optional<TextGame> game;
    std::vector<std::string> unread;
    std::optional<std::pair<Instant, std::function<void()>>> waiting;
    bool is_elsewhere = false;
  };

  void become(const std::string& name);
  void tick();

  std::function<void(const std::string&)> write_;
  Loop loop_;
  LocalShard shard_;
  std::map<std::string, Reader> readers_;
  std::string name_;
};

}  // namespace sheaf
