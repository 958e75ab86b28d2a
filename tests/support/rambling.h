#pragma once

#include <string>

#include "world/live_floor.h"

namespace sheaf {

/// What came of a random walk.
struct Ramble {
  std::vector<std::string> faults;  ///< The first few.
  Box covered;
  std::size_t stopped = 0;  ///< Steps that an edge cut short.
};

/// Takes random steps from `start`, of many lengths. It is a fault to end further than `slack` from every
/// triangle of `model`, or to be stopped where the cells' shapes alone say that floor runs all the way.
Ramble ramble(const Layout& layout, const std::vector<Triangle>& model, double slack, std::size_t steps,
              unsigned seed);

/// Holds the forward key towards a point for that many steps of 5 cm, or until there.
Footing walk_towards(const LiveFloor& live, Footing from, Vec2 point, int steps = 4000);

}  // namespace sheaf
