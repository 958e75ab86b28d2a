#pragma once

#include "client/play/game.h"
#include "client/ui/login.h"

namespace sheaf::client {

/// A Player on its way into a shard, or in it. The functions keep alive whatever they need.
struct Connection {
  Player* player = nullptr;
  std::function<void()> poll;  ///< Once a frame. It never waits.
  Game::Obey obey;
  std::function<std::optional<Downloaded>()> download;  ///< Empty if nothing ever is downloaded.
  /// Adds to each frame, and to what the screen log says of it. It may be empty.
  std::function<void(Outlook&, Paper&, Dict& facts)> decorate;
};

/// Starts to log in. `arrived` is called from `poll`, once the avatar is in its office or that has failed.
using Connect = std::function<Connection(const LoginPage& login, Done arrived)>;

/// Opens the window, and plays until it is closed. A `login` that is complete goes straight in, and throws an
/// Error if that fails; any other is shown to be filled in. With no `quality`, it is chosen for the machine.
void play(LoginPage login, const Connect& connect, std::optional<Quality> quality);

}  // namespace sheaf::client
