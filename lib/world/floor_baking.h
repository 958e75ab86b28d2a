#pragma once

#include <vector>

#include "world/floor.h"
#include "world/polygon.h"

namespace sheaf {

/// Triangles that a writer marked as floor, and what they have in common.
struct FloorPart {
  Zone zone;
  std::vector<Triangle> triangles;
};

/// A solid that closes the floor under it while `when` holds.
struct Blocker {
  Condition when;
  std::vector<Triangle> triangles;
};

/// A cell, before it is joined to its neighbours.
struct Patch {
  Polygon polygon;
  Incline height;
  std::size_t zone = 0;  ///< In `Patches::zones`.
};

struct Patches {
  std::vector<Patch> patches;
  std::vector<Zone> zones;  ///< No two alike.
};

/// Removes floor that other floor covers or replaces, and cuts the rest along the blockers.
Patches cut_floor(const std::vector<FloorPart>& parts, const std::vector<Blocker>& blockers);
/// Finds the portals, over T-junctions, gaps and steps, and then the zones.
Floor join_floor(const Patches& patches);

}  // namespace sheaf
