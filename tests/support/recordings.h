// Sound and image files, from the libraries that real programs write them with.
#pragma once

#include "package/images.h"

namespace sheaf {

/// A tone, as a file with that ending: `.wav`, `.ogg` or `.flac`.
std::string recording(const std::string& ending, int samples);
/// A JPEG.
std::string photograph(const Pixels& pixels);
/// Pixels that do not compress.
Pixels speckles(int side, unsigned seed);

}  // namespace sheaf
