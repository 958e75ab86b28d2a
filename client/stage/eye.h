#pragma once

#include <optional>

#include "world/geometry.h"

namespace sheaf::client {

/// A point of view. Places on the screen run from (0, 0) at its top left to (1, 1).
struct Eye {
  static constexpr double standing_height = 1.6;  ///< Metres above the floor.
  static constexpr double field_of_view = 1.05;   ///< Radians, from top to bottom.

  Vec3 position{0};
  double heading = 0;
  double pitch = 0;  ///< Radians above level.
  double aspect = 16.0 / 9;

  static Eye looking(Vec3 from, Vec3 at);

  /// Its right, its up and its back.
  glm::dmat3 axes() const;
  Vec3 forward() const { return -axes()[2]; }
  /// Of length 1.
  Vec3 ray_through(Vec2 screen) const;
  /// Nothing for a point that is behind the eye.
  std::optional<Vec2> on_screen(Vec3 point) const;
};

}  // namespace sheaf::client
