#pragma once

#include <vector>

#include "package/images.h"

namespace sheaf::client {

/// An image, and then each half the size of the last, down to one pixel.
using Mipmaps = std::vector<Pixels>;

Mipmaps mipmaps_of(Pixels image);

/// The tiling noise that shaders read: clouds in red, wisps in green, and the slope of ripples in the rest.
Pixels noise_tile();

}  // namespace sheaf::client
