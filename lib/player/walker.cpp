#include "player/walker.h"

namespace sheaf {

void Walker::place(Footing footing, double heading) {
  footing_ = footing;
  heading_ = heading;
  if (has_errand()) intent_ = Steering{};
  ride();
}

void Walker::ride() {
  const Footing before = std::exchange(footing_, live_.carried(footing_));
  if (footing_.cell == before.cell) return;
  heading_ = live_.frame_of_cell(footing_.cell)
                 .heading(live_.frame_of_cell(before.cell).inverse().heading(heading_));
  auto* following = std::get_if<Following>(&intent_);
  if (following == nullptr) return;
  // The part of the route that lies ashore no longer joins the part on deck.
  Route& route = following->route;
  for (std::size_t i = following->next; i < route.size(); ++i) {
    if (live_.carrier_of(route[i]) == live_.carrier_of(footing_)) {
      route[i] = live_.carried(route[i]);
    } else {
      route.resize(i);
      barred_ = true;
    }
  }
}

Vec2 Walker::among_cells(Vec2 direction) const {
  if (!live_.carrier_of(footing_)) return direction;
  return flat(live_.among_cells(footing_, live_.place_of(footing_) + Vec3(direction.x, 0, direction.y)) -
              footing_.point);
}

void Walker::steer(Vec2 velocity) {
  intent_ = Steering{velocity * (running_speed / std::max(glm::length(velocity), running_speed))};
}

void Walker::follow(Route route) {
  intent_ = Following{std::move(route)};
  barred_ = false;
}

void Walker::advance(Seconds time, std::vector<Crossing>& crossings) {
  if (time <= Seconds(0)) return;
  const Vec3 before = footing_.point;
  const double metres = running_speed * time.count();
  bool further = true;
  if (auto* heading = std::get_if<Heading>(&intent_)) {
    further = advance(*heading, metres, crossings);
  } else if (auto* following = std::get_if<Following>(&intent_)) {
    further = advance(*following, metres, crossings);
  } else if (const Vec2 velocity = std::get<Steering>(intent_).velocity; velocity != Vec2(0)) {
    footing_ = walk(live_.floor(), live_.open_from(footing_), footing_, among_cells(velocity) * time.count(),
                    crossings);
  }
  if (!further) intent_ = Steering{};

  const double pace = pace_on(live_.floor().cells[footing_.cell].finish.surface);
  const double effort = further ? glm::distance(before, footing_.point) / time.count() / pace : 0;
  const Motion gait = effort > (walking_speed + running_speed) / 2 ? Motion::run : Motion::walk;
  motion_ = effort > 0.2 ? gait : Motion::idle;
}

bool Walker::advance(Heading& heading, double metres, std::vector<Crossing>& crossings) {
  const Floor& floor = live_.floor();
  // In short parts, since the slope under each decides how far it goes.
  constexpr double longest_part = 0.25;
  for (; metres > 1e-6; metres -= longest_part) {
    const Vec2 way = among_cells(heading.point - flat(live_.place_of(footing_)));
    const double distance = glm::length(way);
    if (distance < 1e-3) return false;
    heading_ = heading_of(way);
    const double stride = stride_on(floor.cells[footing_.cell], way / distance);
    const double step = std::min({metres, longest_part, distance / stride});
    const Vec2 before = flat(footing_.point);
    const CellId cell = footing_.cell;
    footing_ = walk(floor, live_.open_from(footing_), footing_, way * (step / distance), crossings);
    // Sliding along an edge goes on only while it brings the point nearer.
    const double gain = distance - glm::distance(before + way, flat(footing_.point));
    const bool mounts =
        floor.cells[cell].finish.surface != floor.cells[footing_.cell].finish.surface && gain >= 0;
    if (gain <= 0.02 * step * stride && !mounts) return false;
  }
  return true;
}

bool Walker::advance(Following& following, double metres, std::vector<Crossing>& crossings) {
  const Floor& floor = live_.floor();
  for (; following.next < following.route.size(); ++following.next) {
    const Footing& next = following.route[following.next];
    if (next.cell != footing_.cell) {
      if (!live_.open_from(footing_)[floor.zone_of(next)]) {
        barred_ = true;
        return false;
      }
      if (floor.zone_of(next) != floor.zone_of(footing_)) crossings.push_back({footing_, next});
    } else {
      const Vec3 way = next.point - footing_.point;
      const double effort = glm::length(way) / pace_on(floor.cells[next.cell].finish.surface);
      if (glm::length(flat(way)) > 0.05) heading_ = heading_of(flat(way));
      if (effort > metres) {
        footing_.point += way * (metres / effort);
        return true;
      }
      metres -= effort;
    }
    footing_ = next;
  }
  return false;
}

}  // namespace sheaf
