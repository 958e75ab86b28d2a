// Changing a running shard's ages. Each returns once players have the change.
#pragma once

#include "cli/releasing.h"

namespace sheaf {

/// `source` is a file or a URL: of a plugin or, to upgrade that alone, of a package.
Release install_age(const ShardFolder& folder, const std::string& source, const Sourcing& sourcing = {});
/// Goes back to the release before the live one.
Release revert_age(const ShardFolder& folder, const AgeUri& uri);
void remove_age(const ShardFolder& folder, const AgeUri& uri);

/// Installs the ages that come with Sheaf, and upgrades those that no admin has replaced or removed.
/// The shard-server is not running yet.
void install_shipped_ages(const ShardFolder& folder, Vault& vault);

/// `NAME.package.zip` for `NAME.plugin.zip`, in a path or a URL. Empty for any other name.
std::string package_beside(const std::string& plugin);

}  // namespace sheaf
