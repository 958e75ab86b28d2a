#pragma once

#include "cli/founding.h"

namespace sheaf {

/// Runs the shard in the folder, which is made if need be, until SIGTERM or Ctrl-C.
void run_shard(const Path& folder, const SettingFlags& flags);

}  // namespace sheaf
