#pragma once

#include <string>

#include "system/files.h"

namespace sheaf {

/// The SHA-256 of the first certificate in a PEM file, as openssl prints it: `3F:A0:...`.
std::string fingerprint_of(const Path& certificate);

}  // namespace sheaf
