#pragma once

#include "client/play/bindings.h"
#include "client/ui/paper.h"

namespace sheaf::client {

/// The player's own keys, in one line or, for someone who has asked, in full.
void show_keys(Paper& paper, const KeyNames& keys, bool in_full, float opacity);

}  // namespace sheaf::client
