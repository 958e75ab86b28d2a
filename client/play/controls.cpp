#include "client/play/controls.h"

#include <SDL.h>

#include <algorithm>
#include <map>
#include <utility>

namespace sheaf::client {
namespace {

using Command = Wishes::Command;

constexpr double radians_a_pixel = 0.004;

std::optional<Command> command_for(std::optional<Deed> deed) {
  static const std::map<Deed, Command> commands{{Deed::chat, Command::chat},
                                                {Deed::older_lines, Command::older_lines},
                                                {Deed::newer_lines, Command::newer_lines},
                                                {Deed::close, Command::close},
                                                {Deed::library, Command::library},
                                                {Deed::home, Command::home},
                                                {Deed::view, Command::view},
                                                {Deed::jumping, Command::jumping},
                                                {Deed::keys, Command::keys},
                                                {Deed::menu, Command::menu},
                                                {Deed::friends, Command::friends},
                                                {Deed::photograph, Command::photograph},
                                                {Deed::use, Command::use},
                                                {Deed::lift, Command::lift},
                                                {Deed::next_thing, Command::next_thing},
                                                {Deed::previous_thing, Command::previous_thing}};
  return deed && commands.contains(*deed) ? std::optional(commands.at(*deed)) : std::nullopt;
}

/// ImGui sees only the state of keys at each frame, so one that it acts on has to end the frame's events.
bool edits_text(const SDL_Keysym& key) {
  if (key.sym == SDLK_LSHIFT || key.sym == SDLK_RSHIFT) return false;
  return key.sym < ' ' || key.sym == SDLK_DELETE || (key.sym & SDLK_SCANCODE_MASK) != 0 ||
         (key.mod & KMOD_CTRL) != 0;
}

/// Whether someone who is writing a line may need the key for that.
bool is_for_writing(Key key) {
  return key.device == Key::Device::keyboard && key.code != SDL_SCANCODE_ESCAPE &&
         (key.code < SDL_SCANCODE_F1 || key.code > SDL_SCANCODE_F12) && key.code != SDL_SCANCODE_PAGEUP &&
         key.code != SDL_SCANCODE_PAGEDOWN;
}

/// The key that a gamepad's button stands for on a page, or 0.
int page_key_for(int button) {
  static const std::map<int, int> keys{{SDL_CONTROLLER_BUTTON_A, SDL_SCANCODE_SPACE},
                                       {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_SCANCODE_UP},
                                       {SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_SCANCODE_DOWN},
                                       {SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_SCANCODE_LEFT},
                                       {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_SCANCODE_RIGHT},
                                       {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, SDL_SCANCODE_PAGEUP},
                                       {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SDL_SCANCODE_PAGEDOWN}};
  return keys.contains(button) ? keys.at(button) : 0;
}

/// Whether a page needs the key to be got about, whatever it is bound to.
bool is_for_navigating(Key key) {
  if (key.device == Key::Device::gamepad) return page_key_for(key.code) != 0;
  return (key.code >= SDL_SCANCODE_RIGHT && key.code <= SDL_SCANCODE_UP) || key.code == SDL_SCANCODE_SPACE ||
         key.code == SDL_SCANCODE_RETURN;
}

}  // namespace

Wishes Controls::poll(Mode mode) {
  // ImGui takes a frame or two to give a new field the keyboard, and would drop what was typed meanwhile.
  constexpr int frames_to_focus = 3;
  frames_typing_ = mode == Mode::typing ? std::min(frames_typing_ + 1, frames_to_focus + 1) : 0;
  const bool waits = frames_typing_ > 0 && frames_typing_ <= frames_to_focus && !ImGui::GetIO().WantTextInput;
  mode_ = mode;
  if (mode == Mode::playing) catching_ = false;
  if (mode != Mode::playing) held_.clear();
  tapped_.clear();
  Wishes wishes;
  for (SDL_Event event; !waits && SDL_PollEvent(&event) != 0 && hear(event, wishes);) {
  }
  if (std::exchange(relative_, is_looking()) != is_looking())
    SDL_SetRelativeMouseMode(relative_ ? SDL_TRUE : SDL_FALSE);
  if (gamepads_.left_stick() != Vec2(0) || gamepads_.right_stick() != Vec2(0)) device_ = Key::Device::gamepad;
  navigate_by_stick();
  if (mode == Mode::playing) {
    add_movement(wishes);
    if (!wishes.commands.empty()) last_in_play_ = wishes.commands.back();
  }
  wishes.aiming = is_locked();
  if (!dragging_ && !ImGui::GetIO().WantCaptureMouse) wishes.pointer = pointer_;
  if (wishes.aiming) wishes.pointer = Vec2(0.5);
  wishes.keys = {preferences_.bindings, device_};
  return wishes;
}

Vec2 Controls::look_gain() const {
  return Vec2(1, preferences_.inverted_look ? -1 : 1) * preferences_.sensitivity;
}

void Controls::add_movement(Wishes& wishes) const {
  const auto down = [this](Deed deed) {
    const auto does_it = [&](Key key) { return preferences_.bindings.deed_of(key) == deed; };
    return std::ranges::any_of(held_, does_it) || std::ranges::any_of(tapped_, does_it) ? 1 : 0;
  };
  const int left = down(Deed::turn_left) - down(Deed::turn_right);
  // While the mouse does the turning, the keys for it are free to step aside.
  const Vec2 step(down(Deed::step_right) - down(Deed::step_left) - (is_looking() ? left : 0),
                  down(Deed::forward) - down(Deed::back));
  wishes.step = glm::clamp(step + gamepads_.left_stick(), -1.0, 1.0);
  // Squared, for fine aim near the middle.
  const Vec2 stick = gamepads_.right_stick() * glm::length(gamepads_.right_stick()) * look_gain();
  wishes.turn = (is_looking() ? 0 : left) - stick.x;
  wishes.tilt = down(Deed::look_up) - down(Deed::look_down) + stick.y;
  wishes.run = down(Deed::run) != 0;
}

bool Controls::hear(const SDL_Event& event, Wishes& wishes) {
  switch (event.type) {
    case SDL_QUIT:
      wishes.quit = true;
      return false;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      return hear_key(event, wishes);
    case SDL_TEXTINPUT:
      if (mode_ != Mode::playing) break;
      // Taken as text, since the key that gives it differs between layouts.
      if (std::string_view(event.text.text) != "/") return true;
      wishes.commands.push_back(Command::chat_command);
      return false;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEWHEEL:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      return hear_mouse(event, wishes);
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_LEAVE) pointer_.reset();
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) dragging_ = false;
      break;
    default:
      break;
  }
  paper_.hear(event);
  bool more = true;
  for (const Gamepads::Press& press : gamepads_.hear(event)) more = hear_button(press, wishes) && more;
  return more;
}

bool Controls::hear_mouse(const SDL_Event& event, Wishes& wishes) {
  // The hidden pointer must not press whatever it was left over.
  if (!is_locked() || event.type == SDL_MOUSEBUTTONUP) paper_.hear(event);
  if (event.type == SDL_MOUSEWHEEL) {
    if (mode_ == Mode::playing && (is_locked() || !ImGui::GetIO().WantCaptureMouse))
      wishes.zoom += event.wheel.y;
    return true;
  }
  wishes.pointer_moved = true;
  if (event.type == SDL_MOUSEMOTION) {
    if (relative_) wishes.look -= Vec2(event.motion.xrel, event.motion.yrel) * radians_a_pixel * look_gain();
    pointer_ = (Vec2(event.motion.x, event.motion.y) + 0.5) / Vec2(window_.size());
    return true;
  }
  const bool down = event.type == SDL_MOUSEBUTTONDOWN;
  device_ = Key::Device::keyboard;
  pointer_ = (Vec2(event.button.x, event.button.y) + 0.5) / Vec2(window_.size());
  if (event.button.button == SDL_BUTTON_RIGHT) dragging_ = down && mode_ != Mode::screen;
  if (event.button.button == SDL_BUTTON_LEFT && down) wishes.commands.push_back(Command::click);
  if (event.button.button != SDL_BUTTON_LEFT && event.button.button != SDL_BUTTON_RIGHT) {
    const Key key{Key::Device::keyboard, Key::mouse + event.button.button};
    down ? void(takes(key, wishes)) : void(held_.erase(key));
  }
  return false;
}

bool Controls::hear_key(const SDL_Event& event, Wishes& wishes) {
  const Key key{Key::Device::keyboard, event.key.keysym.scancode};
  if (event.type == SDL_KEYUP) {
    held_.erase(key);
  } else if (event.key.repeat != 0) {
    if (mode_ == Mode::typing) paper_.hear(event);
    return true;
  } else if (takes(key, wishes)) {
    return false;
  } else if (mode_ != Mode::typing && key.code >= SDL_SCANCODE_1 && key.code <= SDL_SCANCODE_9) {
    wishes.choice = key.code - SDL_SCANCODE_1;
  }
  if (mode_ != Mode::playing || event.type == SDL_KEYUP) paper_.hear(event);
  return mode_ == Mode::playing || (mode_ == Mode::typing && !edits_text(event.key.keysym));
}

bool Controls::hear_button(Gamepads::Press press, Wishes& wishes) {
  if (!press.down) {
    held_.erase(press.key);
  } else if (takes(press.key, wishes)) {
    return false;
  }
  if (mode_ != Mode::playing || !press.down) press_for_page(page_key_for(press.key.code), press.down);
  return mode_ == Mode::playing;
}

bool Controls::takes(Key key, Wishes& wishes) {
  device_ = key.device;
  if (std::exchange(catching_, false)) {
    caught_ = key;
    return true;
  }
  const std::optional<Deed> deed = preferences_.bindings.deed_of(key);
  if (const std::optional<Command> command = command_for(deed); command && allows(*command, key)) {
    wishes.commands.push_back(*command);
    return true;
  }
  if (mode_ != Mode::playing) return false;
  if (deed == Deed::zoom_in) wishes.zoom += 1;
  if (deed == Deed::zoom_out) wishes.zoom -= 1;
  held_.insert(key);
  tapped_.insert(key);
  return false;
}

bool Controls::allows(Command command, Key key) const {
  if (mode_ == Mode::playing) return true;
  if (is_for_navigating(key)) return false;
  if (mode_ == Mode::typing) {
    return !is_for_writing(key) &&
           (command == Command::close || command == Command::older_lines || command == Command::newer_lines);
  }
  const bool opens = command == Command::menu || command == Command::library || command == Command::friends;
  return command == Command::close || (opens && command == last_in_play_);
}

void Controls::press_for_page(int scancode, bool down) {
  if (scancode == 0) return;
  SDL_Event event{};
  event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
  event.key.keysym.scancode = static_cast<SDL_Scancode>(scancode);
  paper_.hear(event);
}

void Controls::navigate_by_stick() {
  const Vec2 stick = mode_ == Mode::playing ? Vec2(0) : gamepads_.left_stick();
  const int sideways = stick.x > 0 ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_LEFT;
  const int upright = stick.y > 0 ? SDL_SCANCODE_UP : SDL_SCANCODE_DOWN;
  const int arrow = glm::length(stick) < 0.5 ? 0 : std::abs(stick.x) > std::abs(stick.y) ? sideways : upright;
  if (arrow == stick_arrow_) return;
  press_for_page(std::exchange(stick_arrow_, arrow), false);
  press_for_page(arrow, true);
}

}  // namespace sheaf::client
