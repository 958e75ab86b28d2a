#pragma once

#include <optional>
#include <set>
#include <vector>

#include "client/ui/paper.h"
#include "world/geometry.h"

namespace sheaf::client {

/// What the player asks for in one frame.
struct Wishes {
  enum class Command {
    click,
    chat,
    chat_command,
    older_lines,
    newer_lines,
    close,
    library,
    home,
    view,
    jumping,
    keys
  };

  Vec2 step{0};     ///< To the right, and forward; each from -1 to 1.
  double turn = 0;  ///< To the left, from -1 to 1.
  bool run = false;
  Vec2 look{0};                 ///< Radians to the left, and up.
  std::optional<Vec2> pointer;  ///< On the screen, as Eye has it, unless it is on a page or turning the view.
  std::vector<Command> commands;
  std::optional<std::size_t> choice;  ///< From 0, for the keys 1 to 9.
  bool quit = false;
};

/// Turns SDL's events into Wishes, and passes them on to the pages.
class Controls {
 public:
  Controls(const Window& window, Paper& paper) : window_(window), paper_(paper) {}

  /// While the player is `typing`, letters are text and not commands.
  Wishes poll(bool typing);

 private:
  /// Each of these returns whether the frame may take more events.
  bool hear(const SDL_Event& event, bool typing, Wishes& wishes);
  bool hear_key(const SDL_Event& event, bool typing, Wishes& wishes);
  void look_around(bool looking);

  const Window& window_;
  Paper& paper_;
  std::set<int> held_;    ///< Scancodes, so that WASD is the same four keys on any layout.
  std::set<int> tapped_;  ///< Those pressed in this frame, which count even if they are up again.
  std::optional<Vec2> pointer_;
  bool looking_ = false;
};

}  // namespace sheaf::client
