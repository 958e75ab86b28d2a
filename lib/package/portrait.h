// The picture that an age's linking books show.
#pragma once

#include <optional>

#include "package/archive.h"
#include "package/images.h"

namespace sheaf {

// Each of these throws an Error for one that is past the limits, or damaged.

/// The package's `picture.jpg` or `picture.png`, if it has one.
std::optional<std::string> portrait_of(const Files& files);
void check_portrait_bytes(std::size_t bytes);
Pixels decode_portrait(std::string_view bytes);

}  // namespace sheaf
