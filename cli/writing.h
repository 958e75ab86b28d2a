// A writer's commands.
#pragma once

#include "cli/reports.h"

namespace sheaf {

/// Fills a new or empty folder with a small age that works.
void new_age(const Path& folder, Style style);
/// Prints every fault and warning, and throws an Error if there is a fault. `picture` may be empty.
void check_age(const Path& folder, const Path& picture, Style style);
void pack_age(const Path& folder, const Path& out, Style style);

}  // namespace sheaf
