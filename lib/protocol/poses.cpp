#include "protocol/poses.h"

#include "world/seats.h"

namespace sheaf {

Pose pose_on(const LiveFloor& live, Footing footing, double heading, Motion motion) {
  Pose pose{footing.point, heading, motion, live.floor().cells[footing.cell].finish.surface,
            live.carrier_of(footing)};
  if (!pose.carrier) return pose;
  const Frame back = live.frame_of_cell(footing.cell).inverse();
  pose.position = back(pose.position);
  pose.heading = back.heading(heading);
  return pose;
}

Pose in_world(const LiveFloor& live, Pose pose) {
  if (!pose.carrier) return pose;
  const Frame frame = live.frame_of(std::exchange(pose.carrier, std::nullopt));
  pose.position = frame(pose.position);
  pose.heading = frame.heading(pose.heading);
  return pose;
}

std::optional<Footing> footing_of(const LiveFloor& live, const Sighting& sighting) {
  const Floor& floor = live.floor();
  if (sighting.cell >= floor.cells.size() || live.carrier_of({sighting.cell}) != sighting.pose.carrier) {
    return std::nullopt;
  }
  if (const Thing* seat = seat_at(live, in_world(live, sighting.pose).position)) {
    const Footing front = live.carried(front_of_seat(live.layout(), *seat)->footing);
    if (front.cell == sighting.cell) return front;
  }
  const Vec3 point = live.frame_of_cell(sighting.cell)(sighting.pose.position);
  const Footing footing = floor.nearest(sighting.cell, flat(point));
  // Positions are rounded, and on a ladder a little way over the ground is a long way up.
  constexpr double slack = 0.02;
  const double steepness = 1 + glm::length(floor.cells[sighting.cell].slope);
  const bool is_on = glm::distance(flat(footing.point), flat(point)) < slack &&
                     std::abs(footing.point.y - point.y) < slack * steepness;
  return is_on ? std::optional(footing) : std::nullopt;
}

}  // namespace sheaf
