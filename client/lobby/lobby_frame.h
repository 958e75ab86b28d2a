#pragma once

#include "client/ui/paper.h"
#include "world/value.h"

namespace sheaf::client {

/// What the lobby is given for one frame.
struct LobbyFrame {
  Paper& paper;
  bool goes_back;                             ///< Esc was pressed.
  Dict& facts;                                ///< For the screen log.
  std::function<bool(Paper&)> show_settings;  ///< False once they are closed.
};

}  // namespace sheaf::client
