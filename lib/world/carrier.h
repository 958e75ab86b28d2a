#pragma once

#include <vector>

#include "world/drive.h"
#include "world/floor.h"

namespace sheaf {

/// Takes a point from where a carrier was baked to where it is.
struct Frame {
  Vec3 x{1, 0, 0};
  Vec3 y{0, 1, 0};
  Vec3 z{0, 0, 1};
  Vec3 origin{0};

  Vec3 operator()(Vec3 point) const { return x * point.x + y * point.y + z * point.z + origin; }
  Box operator()(const Box& box) const;
  double heading(double baked) const;
  /// One that flattens space has none, and gives a frame that moves nothing.
  Frame inverse() const;

  static void fields(auto& self, auto& field) {
    field("x", self.x);
    field("y", self.y);
    field("z", self.z);
    field("origin", self.origin);
  }
};

/// A point of its clip at which a carrier can rest, and join other floor.
struct Stop {
  double progress = 0;
  Frame frame;
  /// The start of the carrier's cells as they lie there. None if nobody could stand on them.
  std::optional<CellId> first_cell;

  static void fields(auto& self, auto& field) {
    field("progress", self.progress);
    field("frame", self.frame);
    field("first_cell", self.first_cell);
  }
};

/// An animated node that bears floor or blocks it: a lift, a boat, a swinging door. The floor holds a copy of
/// its cells for each stop, so that walking and paths need know nothing of motion.
struct Carrier {
  std::uint32_t node = 0;  ///< The one with `animate`.
  Drive drive;
  std::vector<Stop> stops;
  std::vector<Frame> track;  ///< Evenly spaced over the clip, ends included.
  std::uint32_t cell_count = 0;

  Frame frame_at(double progress) const;
  std::size_t nearest_stop(double progress) const;

  static void fields(auto& self, auto& field) {
    field("node", self.node);
    field("drive", self.drive);
    field("stops", self.stops);
    field("track", self.track);
    field("cell_count", self.cell_count);
  }
};

/// The names under which a layout's conditions know the stop that a carrier rests at, and the stop that is
/// nearest to where it is bound.
std::string rest_of(std::size_t carrier);
std::string goal_of(std::size_t carrier);

}  // namespace sheaf
