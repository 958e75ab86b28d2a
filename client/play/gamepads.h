#pragma once

#include <map>
#include <memory>
#include <vector>

#include "client/play/bindings.h"
#include "world/geometry.h"

union SDL_Event;

namespace sheaf::client {

/// Every gamepad that is plugged in, now or later, taken as one.
class Gamepads {
 public:
  struct Press {
    Key key;
    bool down = false;
  };

  Gamepads();
  Gamepads(const Gamepads&) = delete;
  Gamepads& operator=(const Gamepads&) = delete;
  ~Gamepads();

  /// The buttons that the event moved. Unplugging a gamepad lets go of all of them.
  std::vector<Press> hear(const SDL_Event& event);
  /// To the right and up, of a length from 0 to 1.
  Vec2 left_stick() const;
  Vec2 right_stick() const;

 private:
  std::vector<Press> set(int button, bool down);

  std::map<int, std::shared_ptr<void>> open_;  ///< By SDL's instance id.
  std::map<int, bool> down_;
  std::array<double, 4> axes_{};
};

}  // namespace sheaf::client
