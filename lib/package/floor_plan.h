// Showing a layout to its writer.
#pragma once

#include "package/images.h"
#include "world/layout.h"

namespace sheaf {

/// What kind of floor a cell is, and its colour in sRGB. Each region has a colour of its own.
struct Marking {
  std::string name;
  glm::vec3 colour{0};
};

Marking marking_of(const Floor& floor, CellId cell, bool reachable);

/// The floors, regions, things and spawns from above, with -Z at the top.
Pixels draw_floor_plan(const Layout& layout);

}  // namespace sheaf
