#pragma once

#include <array>
#include <cstdint>

#include "world/geometry.h"

namespace sheaf {

enum class Motion { idle, walk, run };
inline auto names_of(Motion /*unused*/) {
  return std::array{"idle", "walk", "run"};
}

/// Where and how an avatar is drawn.
struct Pose {
  Vec3 position{0};
  double heading = 0;
  Motion motion = Motion::idle;

  bool operator==(const Pose&) const = default;
  static void fields(auto& self, auto& field) {
    field("at", self.position);
    field("heading", self.heading);
    field("motion", self.motion);
  }
};

/// An avatar's number among those in an instance.
using Slot = std::uint8_t;

/// A pose in the movement stream.
struct Sighting {
  Slot slot = 0;
  /// The low bits of the avatar's placement, so that one sent before the keeper moved it is known as stale.
  std::uint8_t stamp = 0;
  Pose pose;

  static void fields(auto& self, auto& field) {
    field("slot", self.slot);
    field("stamp", self.stamp);
    field("pose", self.pose);
  }
};

inline std::uint8_t stamp_of(std::int64_t placement) {
  return static_cast<std::uint8_t>(placement & 63);
}

}  // namespace sheaf
