#pragma once

#include <vector>

#include "world/box_tree.h"
#include "world/carrier.h"
#include "world/floor.h"
#include "world/polygon.h"

namespace sheaf {

/// Triangles that a writer marked as floor, and what they have in common.
struct FloorPart {
  Zone zone;
  std::vector<Triangle> triangles;
  Finish finish;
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
  Finish finish;
};

struct Patches {
  std::vector<Patch> patches;
  std::vector<Zone> zones;  ///< No two alike.

  /// Its place in `zones`, to which it is added if need be.
  std::size_t intern(const Zone& zone);
};

BoxTree tree_of(const auto& items) {
  std::vector<Box> boxes;
  boxes.reserve(items.size());
  for (const auto& item : items) boxes.push_back(bounds_of(item.polygon));
  return BoxTree(std::move(boxes));
}

/// The least upward part of a floor's normal, unless it is a ladder: about 84 degrees.
inline constexpr double steepest_floor = 0.1;

/// Gives each upright or modelled ladder a steep ramp in its place, from the floor at its foot to the floor
/// at its head: all floor needs some extent when it is seen from above.
void lean_ladders(std::vector<FloorPart>& parts);
/// Removes floor that other floor covers or replaces, and cuts the rest along the blockers.
Patches cut_floor(std::vector<FloorPart> parts, const std::vector<Blocker>& blockers);
/// Adds a copy of each carrier's deck for each of its stops, and notes where the copy is. Fixed floor that a
/// deck lies on is closed while the deck rests there.
void add_decks(Patches& floor, std::vector<Carrier>& carriers, const std::vector<Patches>& decks);
/// Finds the portals, over T-junctions, gaps and steps, and then the zones.
Floor join_floor(const Patches& patches);

}  // namespace sheaf
