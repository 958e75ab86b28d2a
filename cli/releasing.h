#pragma once

#include "folder/shard_folder.h"
#include "package/plugin.h"

namespace sheaf {

/// Every age, with those that have been removed, and then the UI package.
std::vector<InstalledAge> all_installed(Vault& vault);

/// Where players get an age's package from, other than the shard, and whether its author may change it.
struct Sourcing {
  std::string mirror;
  bool follow = false;
};

/// The age's last release, even if it has since been removed.
std::optional<InstalledAge> last_release(Vault& vault, const AgeUri& uri);
Plugin plugin_of(Vault& vault, const Release& release);

/// Checks a plugin and its package, and stores both. Nothing that players see changes yet.
/// If they are what the age last had, that release is given back.
Release add_release(const ShardFolder& folder, Vault& vault, const Plugin& plugin, const Path& package,
                    const Sourcing& sourcing = {});

}  // namespace sheaf
