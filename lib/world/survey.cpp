#include "world/survey.h"

#include <queue>

#include "world/things.h"

namespace sheaf {

Survey::Survey(const LiveFloor& live, Footing from) : live_(live) {
  struct Arrival {
    double metres;
    Footing entry;
    bool operator<(const Arrival& other) const { return metres > other.metres; }
  };
  const Floor& floor = live.floor();
  const OpenZones& open = live.open_from(from);
  std::vector<bool> settled(floor.cells.size());
  std::priority_queue<Arrival> frontier;
  for (frontier.push({0, from}); !frontier.empty();) {
    const auto [metres, entry] = frontier.top();
    frontier.pop();
    if (settled[entry.cell]) continue;
    settled[entry.cell] = true;
    Reached& reached = cells_.emplace_back(Reached{floor.centre(entry.cell), 0, entry.point, metres});
    for (const glm::vec3& corner : floor.corners_of(entry.cell))
      reached.radius = std::max(reached.radius, glm::distance(Vec3(corner), reached.centre.point));
    for (const Portal& portal : floor.portals_of(entry.cell)) {
      if (settled[portal.to] || !open[floor.cells[portal.to].zone]) continue;
      const Footing next = floor.nearest(portal.to, flat(entry.point));
      frontier.push({metres + glm::distance(entry.point, next.point), next});
    }
  }
}

std::optional<double> Survey::way_to(const Spawn& spawn) const {
  const auto [cell, point] = live_.carried(spawn.footing);
  const auto found = std::ranges::find(cells_, cell, [](const Reached& each) { return each.centre.cell; });
  return found != cells_.end() ? std::optional(found->way_to(point)) : std::nullopt;
}

std::optional<double> Survey::way_to(const Thing& thing) const {
  if (const Spawn* stand = live_.layout().spawn(thing.stand)) return way_to(*stand);
  const Goal goal = goal_near(live_, thing);
  for (const Reached& cell : cells_) {
    const Vec3 centre = cell.centre.point;
    const bool is_near =
        glm::distance(centre, goal.place.nearest(centre)) < cell.radius + thing.reach + eye_height;
    if (const auto end = is_near ? goal.end_on(cell.centre) : std::nullopt) return cell.way_to(end->point);
  }
  return std::nullopt;
}

std::optional<double> Survey::way_to(const Box& box, double range) const {
  for (const Reached& cell : cells_) {
    const Vec3 point = live_.floor().nearest(cell.centre.cell, flat(box.nearest(cell.centre.point))).point;
    if (glm::distance(point, box.nearest(point)) <= range) return cell.way_to(point);
  }
  return std::nullopt;
}

std::optional<double> Survey::way_to(std::string_view place) const {
  if (const Spawn* spawn = live_.layout().spawn(place)) return way_to(*spawn);
  const Floor& floor = live_.floor();
  for (const Reached& cell : cells_) {
    if (floor.zone_at(cell.centre).region == place || floor.cosmetic_region_of(cell.centre.cell) == place)
      return cell.metres;
  }
  return std::nullopt;
}

}  // namespace sheaf
