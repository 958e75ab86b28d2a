#include "client/play/gamepads.h"

#include <SDL.h>

namespace sheaf::client {
namespace {

/// A worn stick does not come back quite to its middle.
Vec2 beyond_slack(Vec2 stick) {
  constexpr double slack = 0.2;
  const double length = glm::length(stick);
  return length <= slack ? Vec2(0) : stick / length * std::min((length - slack) / (1 - slack), 1.0);
}

}  // namespace

// If this fails there are no gamepads, and the game goes on without.
Gamepads::Gamepads() {
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Gamepads::~Gamepads() {
  open_.clear();
  SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::vector<Gamepads::Press> Gamepads::hear(const SDL_Event& event) {
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
      if (SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which)) {
        open_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)] = {pad, SDL_GameControllerClose};
      }
      return {};
    case SDL_CONTROLLERDEVICEREMOVED: {
      open_.erase(event.cdevice.which);
      axes_ = {};
      std::vector<Press> released;
      for (const auto& [button, down] : std::exchange(down_, {})) {
        if (down) released.push_back({{Key::Device::gamepad, button}, false});
      }
      return released;
    }
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      return set(event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN);
    case SDL_CONTROLLERAXISMOTION: {
      const double value = event.caxis.value / 32767.0;
      if (event.caxis.axis < axes_.size()) {
        axes_.at(event.caxis.axis) = value;
        return {};
      }
      const int trigger =
          event.caxis.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? Key::left_trigger : Key::right_trigger;
      // Two thresholds, so that a trigger which is held half way does not chatter.
      return set(trigger, value > (down_[trigger] ? 0.4 : 0.6));
    }
    default:
      return {};
  }
}

std::vector<Gamepads::Press> Gamepads::set(int button, bool down) {
  if (std::exchange(down_[button], down) == down) return {};
  return {{{Key::Device::gamepad, button}, down}};
}

Vec2 Gamepads::left_stick() const {
  return beyond_slack({axes_[SDL_CONTROLLER_AXIS_LEFTX], -axes_[SDL_CONTROLLER_AXIS_LEFTY]});
}

Vec2 Gamepads::right_stick() const {
  return beyond_slack({axes_[SDL_CONTROLLER_AXIS_RIGHTX], -axes_[SDL_CONTROLLER_AXIS_RIGHTY]});
}

}  // namespace sheaf::client
