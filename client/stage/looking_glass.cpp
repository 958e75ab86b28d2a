#include "client/stage/looking_glass.h"

#include <glm/gtc/constants.hpp>

namespace sheaf::client {

Eye look_at_self(Pose& pose, const Sightlines& walls) {
  constexpr double wanted = 2.4;
  constexpr int sides = 12;
  const Vec3 chest = pose.position + Vec3(0, 1.1, 0);
  double most_room = 0;
  double heading = pose.heading;
  for (int side = 0; side < sides && most_room < wanted; ++side) {
    const double tried = pose.heading + glm::two_pi<double>() * side / sides;
    const Vec2 way = direction_of(tried);
    const auto wall = walls.surface(chest, {way.x, 0, way.y});
    const double room = wall ? std::min(wall->distance - 0.4, wanted) : wanted;
    if (room <= most_room) continue;
    most_room = room;
    heading = tried;
  }
  const double distance = std::max(most_room, 0.8);
  const Vec2 way = direction_of(heading) * distance;
  // A little to one side shows the hair and the back of a coat too.
  pose.heading = heading + 0.35;
  return Eye::looking(chest + Vec3(way.x, 0.2, way.y), chest + Vec3(way.y * 0.27, -0.15, -way.x * 0.27));
}

}  // namespace sheaf::client
