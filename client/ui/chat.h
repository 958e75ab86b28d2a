#pragma once

#include <ctime>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "client/ui/paper.h"
#include "world/clocks.h"

namespace sheaf::client {

/// The log in the corner of the screen, and the line in which the player types. While they do, it has a tab
/// for everything, one for the room, and one for each person or group with whom letters have passed.
class Chat {
 public:
  struct Line {
    enum class Kind { player, guest, script, answer, refusal };

    Kind kind = Kind::player;
    std::string from;
    std::string text;
    Instant arrived;
    std::time_t time = 0;
    std::string manner;         ///< Follows the name: `whispers`, `to Bea`.
    std::string correspondent;  ///< Of a letter: the other person, or the group.
  };

  void add(const Line& line);
  /// Those of the first tab.
  const std::deque<Line>& lines() const { return tabs_[0].lines; }

  /// Starts a line that begins with `text`.
  void open(std::string text);
  void open_with(const std::string& correspondent);
  void close() { typing_ = false; }
  bool typing() const { return typing_; }
  /// To whom a line now goes. Empty for the room.
  std::string correspondent() const { return shown_ < fixed_tabs ? "" : tabs_[shown_].name; }
  /// Goes back through the log by some lines, or forward by a negative number.
  void scroll(int lines);

  /// Gives the line that the player has just sent.
  std::optional<std::string> show(Paper& paper, Instant now);
  /// Once for each tab of letters, when it is first shown: whose earlier letters it would like.
  std::optional<std::string> take_wish_for_history();
  void set_history(const std::string& correspondent, std::deque<Line> lines);

 private:
  struct Tab {
    std::string name;
    std::deque<Line> lines;
    int unread = 0;
    bool has_asked = false;
  };

  static constexpr std::size_t fixed_tabs = 2;

  std::size_t tab_for(const std::string& correspondent);
  void show_tab(std::size_t index);
  void show_tabs(Paper& paper);
  void take_keys();
  /// Upwards from `foot`, as far as `top`.
  void show_log(Paper& paper, float top, float foot, Instant now);
  void copy(const Line& line);

  std::vector<Tab> tabs_{{"All"}, {"Here"}};
  std::size_t shown_ = 0;
  std::string draft_;
  bool typing_ = false;
  int scrolled_ = 0;
  int marked_ = -1;  ///< The line that Ctrl+C copies, counting back from the last.
  double copied_at_ = -10;
};

}  // namespace sheaf::client
