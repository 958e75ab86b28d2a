#pragma once

#include "world/live_floor.h"

namespace sheaf {

/// Where someone could go from one spot, as the floor stands now. It must not outlive `live`.
class Survey {
 public:
  Survey(const LiveFloor& live, Footing from);

  // Each gives roughly how many metres one would run, or nothing if there is no open way.
  /// To where the thing can be used.
  std::optional<double> way_to(const Thing& thing) const;
  /// To within so many metres of a box.
  std::optional<double> way_to(const Box& box, double range) const;
  /// To a spawn or a region.
  std::optional<double> way_to(std::string_view place) const;

 private:
  struct Reached {
    Footing centre;
    double radius = 0;
    Vec3 entry{0};
    double metres = 0;  ///< To the entry.

    double way_to(Vec3 point) const { return metres + glm::distance(entry, point); }
  };

  std::optional<double> way_to(const Spawn& spawn) const;

  const LiveFloor& live_;
  std::vector<Reached> cells_;  ///< The nearest first.
};

}  // namespace sheaf
