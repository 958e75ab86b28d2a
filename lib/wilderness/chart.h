#pragma once

#include "wilderness/land.h"

namespace sheaf::wild {

/// The patch as a shaded map, lit from the north-west: a pixel a cell, top row first.
std::vector<glm::u8vec4> draw_chart(const Patch& patch);

}  // namespace sheaf::wild
