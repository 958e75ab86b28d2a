// What is written on a map of the whole wilderness, a pixel a cell.
#pragma once

#include "package/images.h"
#include "wilderness/layers.h"

namespace sheaf {

/// A title, a scale, a mark for each landmark and site, and as many names as fit without overlapping.
void letter_map(const wild::Layers& layers, const wild::Patch& land, Pixels& map);
/// For a writer: a numbered grid, each region's border, and the points of each path.
void draw_guides(const wild::Layers& layers, Pixels& map);

}  // namespace sheaf
