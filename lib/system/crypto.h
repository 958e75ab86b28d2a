#pragma once

#include <string>
#include <string_view>

#include "system/files.h"
#include "world/ids.h"

namespace sheaf {

/// Lower-case letters and digits, five random bits each: safe in a JID, a URL, a path and a password.
std::string random_name(std::size_t length);

Digest sha256(std::string_view bytes);
Digest sha256_of_file(const Path& path);

}  // namespace sheaf
