#pragma once

#include <array>
#include <cstdint>

#include "world/clocks.h"
#include "world/live_floor.h"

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
  Surface surface = Surface::ground;
  /// With one, the position and heading are as the carrier was baked. So a rider who stands still has nothing
  /// to send, and is drawn on the same spot of the deck wherever each viewer has it.
  std::optional<CarrierId> carrier;

  bool operator==(const Pose&) const = default;
  static void fields(auto& self, auto& field) {
    field("at", self.position);
    field("heading", self.heading);
    field("motion", self.motion);
    field("surface", self.surface);
    field("carrier", self.carrier);
  }
};

/// The pose of someone at a footing, whose heading is among the floor's cells too.
Pose pose_on(const LiveFloor& live, Footing footing, double heading, Motion motion = Motion::idle);
/// The same pose with no carrier.
Pose in_world(const LiveFloor& live, Pose pose);

/// An avatar's number among those in an instance.
using Slot = std::uint8_t;

/// A pose in the movement stream.
struct Sighting {
  Slot slot = 0;
  /// The low bits of the avatar's placement, so that one sent before the keeper moved it is known as stale.
  std::uint8_t stamp = 0;
  Pose pose;
  /// When the pose was, by its player's clock. Viewers space poses by this, and not by when they arrive.
  std::uint8_t moment = 0;
  CellId cell = 0;  ///< Only from a player, for the keeper's check.

  static void fields(auto& self, auto& field) {
    field("slot", self.slot);
    field("stamp", self.stamp);
    field("pose", self.pose);
    field("moment", self.moment);
    field("cell", self.cell);
  }
};

inline constexpr int stamp_bits = 4;
inline constexpr Seconds moment_unit{0.01};

inline std::uint8_t stamp_of(std::int64_t placement) {
  return static_cast<std::uint8_t>(placement & ((1 << stamp_bits) - 1));
}

inline std::uint8_t moment_of(Instant now) {
  return static_cast<std::uint8_t>(std::llround(now.time_since_epoch() / moment_unit));
}

/// Where on the floor a player's untrusted sighting is, if it is on the cell that it names.
std::optional<Footing> footing_of(const LiveFloor& live, const Sighting& sighting);

}  // namespace sheaf
