#include "player/walker.h"

namespace sheaf {

void Walker::place(Footing footing, double heading) {
  footing_ = footing;
  heading_ = heading;
  if (has_errand()) intent_ = Steering{};
}

void Walker::steer(Vec2 velocity) {
  intent_ = Steering{velocity * (running_speed / std::max(glm::length(velocity), running_speed))};
}

void Walker::follow(Route route) {
  intent_ = Following{std::move(route)};
  barred_ = false;
}

void Walker::advance(const Floor& floor, const OpenZones& open, Seconds time,
                     std::vector<Crossing>& crossings) {
  if (time <= Seconds(0)) return;
  const Vec3 before = footing_.point;
  const double metres = running_speed * time.count();
  bool further = true;
  if (auto* heading = std::get_if<Heading>(&intent_)) {
    further = advance(*heading, floor, open, metres, crossings);
  } else if (auto* following = std::get_if<Following>(&intent_)) {
    further = advance(*following, floor, open, metres, crossings);
  } else {
    footing_ = walk(floor, open, footing_, std::get<Steering>(intent_).velocity * time.count(), crossings);
  }
  if (!further) intent_ = Steering{};

  const double speed = further ? glm::distance(before, footing_.point) / time.count() : 0;
  const Motion gait = speed > (walking_speed + running_speed) / 2 ? Motion::run : Motion::walk;
  motion_ = speed > 0.2 ? gait : Motion::idle;
}

bool Walker::advance(Heading& heading, const Floor& floor, const OpenZones& open, double metres,
                     std::vector<Crossing>& crossings) {
  const Vec2 way = heading.point - flat(footing_.point);
  const double distance = glm::length(way);
  if (distance < 1e-3) return false;
  heading_ = heading_of(way);
  const double step = std::min(metres, distance);
  footing_ = walk(floor, open, footing_, way * (step / distance), crossings);
  // Sliding along an edge goes on only while it brings the point nearer.
  return distance - glm::distance(heading.point, flat(footing_.point)) > 0.02 * step && step < distance;
}

bool Walker::advance(Following& following, const Floor& floor, const OpenZones& open, double metres,
                     std::vector<Crossing>& crossings) {
  for (; following.next < following.route.size(); ++following.next) {
    const Footing& next = following.route[following.next];
    if (next.cell != footing_.cell) {
      barred_ = !open[floor.zone_of(next)];
      if (barred_) return false;
      if (floor.zone_of(next) != floor.zone_of(footing_)) crossings.push_back({footing_, next});
    } else {
      const double distance = glm::distance(footing_.point, next.point);
      if (distance > 0.05) heading_ = heading_of(flat(next.point - footing_.point));
      if (distance > metres) {
        footing_.point = glm::mix(footing_.point, next.point, metres / distance);
        return true;
      }
      metres -= distance;
    }
    footing_ = next;
  }
  return false;
}

}  // namespace sheaf
