#pragma once

#include "client/lobby/lobby_frame.h"
#include "client/play/game.h"

namespace sheaf::client {

/// Where a player goes who leaves the game without closing the window.
enum class Exit { avatars, shards };

/// A Player who is in a shard. The functions keep alive whatever they need, and all but the first two may be
/// empty.
struct Connection {
  Player* player = nullptr;
  std::function<void()> poll;  ///< Once a frame. It never waits.
  Game::Obey obey;
  /// Adds to each frame, and to what the screen log says of it.
  std::function<void(Outlook&, Paper&, Dict& facts)> decorate;
  /// Whether what it adds has the keyboard.
  std::function<bool()> has_keys;
  std::function<void()> close;  ///< For Esc, while it has.
  /// The game ends before the next frame, so this can be called from anywhere.
  std::function<void(Exit)> leave;
  std::function<bool()> has_left;
};

/// Draws each frame in which there is no game, and gives a Connection once the avatar is in its office.
using Entrance = std::function<std::optional<Connection>(const LobbyFrame&)>;

/// Opens the window, and plays until it is closed. With no `quality`, it is chosen for the machine.
void play(const Entrance& entrance, std::optional<Quality> quality);

}  // namespace sheaf::client
