// A writer's commands.
#pragma once

#include "cli/reports.h"

namespace sheaf {

/// Fills a new or empty folder with a small age that works.
void new_age(const Path& folder, Style style);
/// Prints every fault and warning, and throws an Error if there is a fault. `picture` may be empty.
void check_age(const Path& folder, const Path& picture, Style style);
/// A draft is for a preview, which has `out` to itself: it is not compressed, and an unchanged scene.py is
/// not run again.
void pack_age(const Path& folder, const Path& out, bool is_draft, Style style);
/// Becomes the 3D client. `flags` are its own, and those that are empty are left out.
[[noreturn]] void preview_age(const Path& folder, const std::map<std::string, std::string>& flags);

}  // namespace sheaf
