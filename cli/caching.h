// The commands for the client's cache of packages.
#pragma once

#include "cli/reports.h"

namespace sheaf {

void list_cache(Style style);
void clear_cache(Style style);

}  // namespace sheaf
