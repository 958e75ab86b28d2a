#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "world/floor.h"

namespace sheaf {

/// Points to go straight between. Each is on the same cell as the one before, or on a neighbour of it.
using Route = std::vector<Footing>;

struct Goal {
  /// Where the path may end on a cell that it enters at `entry`, if anywhere.
  std::function<std::optional<Footing>(Footing entry)> end_on;
  /// Where those ends lie. Of two ends the one nearer to this is preferred, unless it is a long way round.
  Box place;
};

Goal goal_at(Footing footing);

/// A short way over open floor, or nothing if there is none.
std::optional<Route> find_path(const Floor& floor, const OpenZones& open, Footing from, const Goal& goal);

}  // namespace sheaf
