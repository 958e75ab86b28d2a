// What packing and installing do for a UI package alone.
#pragma once

#include "package/archive.h"
#include "world/faults.h"
#include "world/ids.h"
#include "world/value.h"

namespace sheaf {

/// Puts what scene.py, clothes.py and images.py make in place of the Python, and checks the whole.
void make_ui(const AgeUri& uri, Files& files, const Dict& python, Faults& faults);
/// Runs its menu.py in the sandbox, and looks for the pictures that it shows.
void check_menu(const AgeUri& uri, const Files& own);

}  // namespace sheaf
