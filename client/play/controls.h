#pragma once

#include <optional>
#include <set>
#include <vector>

#include "client/play/gamepads.h"
#include "client/play/preferences.h"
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
    keys,
    menu,
    friends,
    photograph,
    use,
    lift,
    next_thing,
    previous_thing
  };

  Vec2 step{0};     ///< To the right, and forward; each from -1 to 1.
  double turn = 0;  ///< To the left, where 1 is the speed of a key.
  double tilt = 0;  ///< Upwards, likewise.
  bool run = false;
  Vec2 look{0};                 ///< Radians to the left, and up.
  double zoom = 0;              ///< Notches of the wheel, inwards.
  std::optional<Vec2> pointer;  ///< On the screen, as Eye has it, unless it is on a page or turning the view.
  bool pointer_moved = false;
  bool aiming = false;  ///< The mouse is locked, and `pointer` is the middle of the screen.
  std::vector<Command> commands;
  std::optional<std::size_t> choice;  ///< From 0, for the keys 1 to 9.
  KeyNames keys;
  bool quit = false;
};

/// Turns SDL's events into Wishes, and passes them on to the pages.
class Controls {
 public:
  enum class Mode {
    playing,
    /// Keys go to ImGui's navigation, and the gamepad with them: its pad and left stick as the arrows, A as
    /// Space, and its shoulders as Page Up and Page Down. The only commands are `close`, `click`, and the one
    /// of `menu`, `library` and `friends` that opened the screen. So Tab is ImGui's unless it did.
    screen,
    /// The same, but keys are text. The commands are `close`, `click`, `older_lines` and `newer_lines`.
    typing
  };

  Controls(const Window& window, Paper& paper) : window_(window), paper_(paper) {}

  void prefer(const Preferences& preferences) { preferences_ = preferences; }
  Wishes poll(Mode mode);

  /// For rebinding: the next key or button does nothing, and is kept for `take_caught`.
  void catch_key() { catching_ = true; }
  bool is_catching() const { return catching_; }
  void stop_catching() { catching_ = false; }
  std::optional<Key> take_caught() { return std::exchange(caught_, std::nullopt); }

 private:
  /// Each of these returns whether the frame may take more events.
  bool hear(const SDL_Event& event, Wishes& wishes);
  bool hear_mouse(const SDL_Event& event, Wishes& wishes);
  bool hear_key(const SDL_Event& event, Wishes& wishes);
  bool hear_button(Gamepads::Press press, Wishes& wishes);
  /// Whether the press was caught or was a command, and so is not for a page.
  bool takes(Key key, Wishes& wishes);
  bool allows(Wishes::Command command, Key key) const;
  void press_for_page(int scancode, bool down);
  void navigate_by_stick();
  void add_movement(Wishes& wishes) const;
  bool is_locked() const { return preferences_.locked_mouse && mode_ == Mode::playing; }
  bool is_looking() const { return dragging_ || is_locked(); }
  Vec2 look_gain() const;

  const Window& window_;
  Paper& paper_;
  Gamepads gamepads_;
  Preferences preferences_;
  Mode mode_ = Mode::playing;
  Key::Device device_ = Key::Device::keyboard;  ///< The last that was used.
  std::set<Key> held_;
  std::set<Key> tapped_;  ///< Those pressed in this frame, which count even if they are up again.
  std::optional<Wishes::Command> last_in_play_;
  std::optional<Vec2> pointer_;
  int stick_arrow_ = 0;  ///< The scancode that the left stick is holding down, or 0.
  int frames_typing_ = 0;
  bool dragging_ = false;
  bool relative_ = false;
  bool catching_ = false;
  std::optional<Key> caught_;
};

}  // namespace sheaf::client
