#pragma once

#include <string_view>

#include "system/files.h"

namespace sheaf {

/// Another of Sheaf's programs, which lie side by side.
Path sibling_program(std::string_view name);
/// share/sheaf, beside the programs' folder: shipped ages, shaders, migrations and the Python package.
Path share_folder();
/// Sheaf's folders under $XDG_DATA_HOME and $XDG_CACHE_HOME.
Path data_folder();
Path cache_folder();

/// The variable's value, or nothing if it is not set.
std::string environment(const char* name);

}  // namespace sheaf
