// Ages that arrive with no command: dropped into the shard's ages folder, or followed at their author's URL.
#pragma once

#include "folder/shard_folder.h"

namespace sheaf {

/// By name, something that changes whenever a dropped plugin or package does.
Dict dropped_files(const ShardPaths& paths);

/// Installs what has changed since the last time. Throws an Error, once all are tried, if any failed.
void refresh_ages(const ShardFolder& folder);

}  // namespace sheaf
