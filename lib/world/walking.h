#pragma once

#include <vector>

#include "world/floor.h"

namespace sheaf {

/// Metres a second.
inline constexpr double walking_speed = 2.2;
inline constexpr double running_speed = 5;

/// A step from one zone into another.
struct Crossing {
  Footing from;
  Footing to;

  static void fields(auto& self, auto& field) {
    field("from", self.from);
    field("to", self.to);
  }
};

/// The share of their speed that someone keeps on a surface.
double pace_on(Surface surface);
/// How far a step of one metre in that direction goes on a cell, seen from above.
double stride_on(const Cell& cell, Vec2 direction);

/// Moves over open floor, sliding along edges. `step` is how far that would be on level ground. Each change
/// of zone is added to `crossings`.
Footing walk(const Floor& floor, const OpenZones& open, Footing from, Vec2 step,
             std::vector<Crossing>& crossings);

/// Whether an untrusted crossing is between neighbouring cells, and each footing is on its cell.
bool is_possible(const Floor& floor, const Crossing& crossing);

}  // namespace sheaf
