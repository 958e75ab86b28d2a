#include "client/play/controls.h"

#include <SDL.h>

#include <algorithm>
#include <map>
#include <utility>

namespace sheaf::client {
namespace {

using Command = Wishes::Command;

constexpr double radians_a_pixel = 0.004;

std::optional<Command> command_for(SDL_Keycode key, bool typing) {
  static const std::map<SDL_Keycode, Command> always{{SDLK_ESCAPE, Command::close},
                                                     {SDLK_PAGEUP, Command::older_lines},
                                                     {SDLK_PAGEDOWN, Command::newer_lines}};
  static const std::map<SDL_Keycode, Command> in_play{
      {SDLK_RETURN, Command::chat}, {SDLK_KP_ENTER, Command::chat}, {SDLK_b, Command::library},
      {SDLK_h, Command::home},      {SDLK_v, Command::view},        {SDLK_k, Command::keys},
      {SDLK_j, Command::jumping}};
  if (always.contains(key)) return always.at(key);
  if (!typing && in_play.contains(key)) return in_play.at(key);
  return std::nullopt;
}

/// ImGui sees only the state of keys at each frame, so one that it acts on has to end the frame's events.
bool edits_text(const SDL_Keysym& key) {
  if (key.sym == SDLK_LSHIFT || key.sym == SDLK_RSHIFT) return false;
  return key.sym < ' ' || key.sym == SDLK_DELETE || (key.sym & SDLK_SCANCODE_MASK) != 0 ||
         (key.mod & KMOD_CTRL) != 0;
}

}  // namespace

Wishes Controls::poll(bool typing) {
  Wishes wishes;
  tapped_.clear();
  for (SDL_Event event; SDL_PollEvent(&event) != 0 && hear(event, typing, wishes);) {
  }
  if (typing) held_.clear();
  const auto down = [&](auto... keys) {
    return ((held_.contains(keys) || tapped_.contains(keys)) || ...) ? 1 : 0;
  };
  const int sideways = down(SDL_SCANCODE_D) - down(SDL_SCANCODE_A);
  // While the mouse does the turning, A and D are free to step aside.
  wishes.step.x = std::clamp(down(SDL_SCANCODE_E) - down(SDL_SCANCODE_Q) + (looking_ ? sideways : 0), -1, 1);
  wishes.step.y = down(SDL_SCANCODE_W, SDL_SCANCODE_UP) - down(SDL_SCANCODE_S, SDL_SCANCODE_DOWN);
  wishes.turn =
      std::clamp(down(SDL_SCANCODE_LEFT) - down(SDL_SCANCODE_RIGHT) - (looking_ ? 0 : sideways), -1, 1);
  wishes.run = down(SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT) != 0;
  if (!looking_ && !ImGui::GetIO().WantCaptureMouse) wishes.pointer = pointer_;
  return wishes;
}

bool Controls::hear(const SDL_Event& event, bool typing, Wishes& wishes) {
  if (event.type == SDL_TEXTINPUT && !typing) {
    // Taken as text, since the key that gives it differs between layouts.
    if (std::string_view(event.text.text) != "/") return true;
    wishes.commands.push_back(Command::chat_command);
    return false;
  }
  paper_.hear(event);
  switch (event.type) {
    case SDL_QUIT:
      wishes.quit = true;
      return false;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      return hear_key(event, typing, wishes);
    case SDL_MOUSEMOTION:
      if (looking_) wishes.look -= Vec2(event.motion.xrel, event.motion.yrel) * radians_a_pixel;
      pointer_ = (Vec2(event.motion.x, event.motion.y) + 0.5) / Vec2(window_.size());
      return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      pointer_ = (Vec2(event.button.x, event.button.y) + 0.5) / Vec2(window_.size());
      if (event.button.button == SDL_BUTTON_RIGHT) look_around(event.type == SDL_MOUSEBUTTONDOWN);
      if (event.button.button != SDL_BUTTON_LEFT) return true;
      if (event.type == SDL_MOUSEBUTTONDOWN) wishes.commands.push_back(Command::click);
      return false;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_LEAVE) pointer_.reset();
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) look_around(false);
      return true;
    default:
      return true;
  }
}

bool Controls::hear_key(const SDL_Event& event, bool typing, Wishes& wishes) {
  const SDL_Keysym& key = event.key.keysym;
  if (event.type == SDL_KEYUP) {
    held_.erase(key.scancode);
  } else if (event.key.repeat != 0) {
    return true;
  } else if (const std::optional<Command> command = command_for(key.sym, typing)) {
    wishes.commands.push_back(*command);
    return false;
  } else if (!typing) {
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_9)
      wishes.choice = key.scancode - SDL_SCANCODE_1;
    held_.insert(key.scancode);
    tapped_.insert(key.scancode);
  }
  return !typing || !edits_text(key);
}

void Controls::look_around(bool looking) {
  if (std::exchange(looking_, looking) != looking) SDL_SetRelativeMouseMode(looking ? SDL_TRUE : SDL_FALSE);
}

}  // namespace sheaf::client
