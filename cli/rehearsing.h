#pragma once

#include "cli/reports.h"

namespace sheaf {

/// Plays each of an age's tests/*.walk. Throws an Error, once all have run, if any failed.
void test_age(const Path& folder, Style style);

}  // namespace sheaf
