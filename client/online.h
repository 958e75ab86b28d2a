#pragma once

#include <optional>

#include "client/view/quality.h"
#include "online/online_player.h"

namespace sheaf::client {

/// Plays on a shard until the window is closed. Whatever `login` lacks is asked for.
void play_online(const Login& login, std::optional<Quality> quality);

}  // namespace sheaf::client
