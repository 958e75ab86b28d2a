#pragma once

#include "folder/shard_folder.h"

namespace sheaf {

/// Installs or upgrades an age on a running shard, and returns once it is live.
Release install_age(const ShardFolder& folder, const Path& plugin);

/// Installs the ages that come with Sheaf, and upgrades those that no admin has replaced.
/// The shard-server is not running yet.
void install_shipped_ages(const ShardFolder& folder, Vault& vault);

}  // namespace sheaf
