#pragma once

#include "folder/shard_folder.h"
#include "protocol/ui_messages.h"

namespace sheaf {

/// What the shard knows of its UI package.
struct LiveUi {
  UiAddress address;
  Wardrobe wardrobe;
};

/// With a package that cannot be read, avatars have the standard wardrobe.
LiveUi read_live_ui(Vault& vault, const ShardFolder& folder);

}  // namespace sheaf
