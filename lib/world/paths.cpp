#include "world/paths.h"

#include <algorithm>
#include <queue>
#include <unordered_map>

namespace sheaf {
namespace {

/// A metre short of the goal costs as much as this many metres of walking.
constexpr double shortfall_cost = 3;

struct Arrival {
  Footing entry;
  double cost = 0;
  CellId before = 0;
  const Portal* portal = nullptr;
  bool settled = false;
};

/// The point of a portal that is nearest to the line from `a` to `b`.
Vec2 passing_point(const Portal& portal, Vec2 a, Vec2 b) {
  const Vec2 start = portal.start;
  const Vec2 along = Vec2(portal.end) - start;
  const double slant = cross(along, b - a);
  if (std::abs(slant) < 1e-12) return nearest_on_segment(start, portal.end, a);
  return start + along * std::clamp(cross(a - start, b - a) / slant, 0.0, 1.0);
}

/// The point of a portal that makes the way from `a` to `b` shortest.
Vec2 best_point(const Portal& portal, Vec2 a, Vec2 b) {
  const Vec2 start = portal.start;
  const Vec2 along = Vec2(portal.end) - start;
  const double off_a = std::abs(cross(along, a - start));
  const double off_b = std::abs(cross(along, b - start));
  return nearest_on_segment(start, portal.end,
                            off_a + off_b > 0 ? glm::mix(a, b, off_a / (off_a + off_b)) : a);
}

/// Pulls a string tight from `from` through the portals to `to`, and gives where it passes each.
std::vector<Vec2> pull_tight(Vec2 from, const std::vector<const Portal*>& portals, Vec2 to) {
  const auto side = [&](std::size_t i, bool left) {
    return i == portals.size() ? to : Vec2(left ? portals[i]->end : portals[i]->start);
  };
  std::vector<Vec2> points;
  Vec2 apex = from;
  while (points.size() < portals.size()) {
    std::size_t left = points.size();
    std::size_t right = left;
    std::size_t corner = portals.size();
    Vec2 bend = to;
    for (std::size_t i = left + 1; i <= portals.size(); ++i) {
      const Vec2 left_ray = side(left, true) - apex;
      const Vec2 right_ray = side(right, false) - apex;
      const bool past_left = cross(left_ray, side(i, false) - apex) > 1e-9;
      if (past_left || cross(right_ray, side(i, true) - apex) < -1e-9) {
        corner = past_left ? left : right;
        bend = side(corner, past_left);
        break;
      }
      if (cross(left_ray, side(i, true) - apex) <= 0) left = i;
      if (cross(right_ray, side(i, false) - apex) >= 0) right = i;
    }
    while (points.size() < corner) points.push_back(passing_point(*portals[points.size()], apex, bend));
    if (corner < portals.size()) points.push_back(bend);
    apex = bend;
  }
  return points;
}

Route trace(const Floor& floor, const std::unordered_map<CellId, Arrival>& arrivals, Footing from,
            Footing to) {
  std::vector<const Portal*> portals;
  for (CellId cell = to.cell; cell != from.cell; cell = arrivals.at(cell).before) {
    portals.push_back(arrivals.at(cell).portal);
  }
  std::ranges::reverse(portals);
  const std::vector<Vec2> points = pull_tight(flat(from.point), portals, flat(to.point));

  Route route;
  CellId cell = from.cell;
  for (std::size_t i = 0; i < portals.size(); ++i) {
    route.push_back(floor.nearest(cell, points[i]));
    cell = portals[i]->to;
    route.push_back(floor.nearest(cell, points[i]));
  }
  route.push_back(to);
  return route;
}

}  // namespace

Goal goal_at(Footing footing) {
  return {
      [footing](Footing entry) { return entry.cell == footing.cell ? std::optional(footing) : std::nullopt; },
      {footing.point, footing.point}};
}

std::optional<Route> find_path(const Floor& floor, const OpenZones& open, Footing from, const Goal& goal) {
  const auto left_from = [&](Vec3 point) {
    return glm::distance(flat(point), flat(goal.place.nearest(point)));
  };
  std::unordered_map<CellId, Arrival> arrivals{{from.cell, {from}}};
  using Candidate = std::pair<double, CellId>;
  std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> frontier;
  frontier.emplace(0, from.cell);

  std::optional<Footing> best;
  double least = infinity;
  while (!frontier.empty() && frontier.top().first < least) {
    const CellId cell = frontier.top().second;
    frontier.pop();
    Arrival& here = arrivals.at(cell);
    if (std::exchange(here.settled, true)) continue;
    const Vec3 entry = here.entry.point;
    if (const auto end = goal.end_on(here.entry)) {
      const double cost =
          here.cost + glm::distance(entry, end->point) + shortfall_cost * left_from(end->point);
      if (cost < least) std::tie(least, best) = std::pair(cost, end);
    }
    for (const Portal& portal : floor.portals_of(cell)) {
      if (!open[floor.cells[portal.to].zone]) continue;
      const Footing next =
          floor.nearest(portal.to, best_point(portal, flat(entry), flat(goal.place.centre())));
      const Arrival arrival{next, here.cost + glm::distance(entry, next.point), cell, &portal};
      const double estimate = arrival.cost + left_from(next.point);
      const auto [known, fresh] = arrivals.try_emplace(portal.to, arrival);
      Arrival& old = known->second;
      if (!fresh && (old.settled || old.cost + left_from(old.entry.point) <= estimate)) continue;
      old = arrival;
      frontier.emplace(estimate, portal.to);
    }
  }
  if (!best) return std::nullopt;
  return trace(floor, arrivals, from, *best);
}

}  // namespace sheaf
