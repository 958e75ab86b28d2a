#pragma once

#include <map>

#include "world/value.h"

namespace sheaf {

/// Runs a UI package's images.py in the sandbox, and gives the PNG files that it makes, by their paths.
std::map<std::string, std::string> build_images(const Dict& sources);

}  // namespace sheaf
