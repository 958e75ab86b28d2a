#pragma once

#include <deque>
#include <optional>
#include <string>

#include "client/ui/paper.h"
#include "world/clocks.h"

namespace sheaf::client {

/// The log in the corner of the screen, and the line in which the player types.
class Chat {
 public:
  struct Line {
    enum class Kind { player, guest, script, answer, refusal };

    Kind kind = Kind::player;
    std::string from;
    std::string text;
    Instant arrived;
  };

  void add(Line line);
  const std::deque<Line>& lines() const { return lines_; }

  /// Starts a line that begins with `text`.
  void open(std::string text);
  void close() { typing_ = false; }
  bool typing() const { return typing_; }
  /// Goes back through the log by some lines, or forward by a negative number.
  void scroll(int lines);

  /// Gives the line that the player has just sent.
  std::optional<std::string> show(Paper& paper, Instant now);

 private:
  void show_log(Paper& paper, float foot, Instant now) const;

  std::deque<Line> lines_;
  std::string draft_;
  bool typing_ = false;
  int scrolled_ = 0;
};

}  // namespace sheaf::client
