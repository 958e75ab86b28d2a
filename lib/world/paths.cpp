#include "world/paths.h"

#include <algorithm>
#include <numeric>
#include <queue>
#include <unordered_map>
#include <unordered_set>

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

using Corridor = std::vector<const Portal*>;

/// The portals along the straight line between two footings, if open floor runs all the way.
std::optional<Corridor> line_between(const Floor& floor, const OpenZones& open, Footing from, Footing to) {
  const Vec2 origin = flat(from.point);
  const Vec2 way = flat(to.point) - origin;
  const double slack = 1e-3 * glm::length(way);
  Corridor corridor;
  // Near a corner the line seems to pass through several portals, not all of which lead on.
  std::vector<std::pair<const Portal*, std::size_t>> pending{{nullptr, 0}};
  std::unordered_set<CellId> seen{from.cell};
  while (!pending.empty()) {
    const auto [taken, depth] = pending.back();
    pending.pop_back();
    corridor.resize(depth);
    if (taken != nullptr) corridor.push_back(taken);
    const CellId cell = taken != nullptr ? taken->to : from.cell;
    if (cell == to.cell) return corridor;
    for (const Portal& portal : floor.portals_of(cell)) {
      const Vec2 start = Vec2(portal.start) - origin;
      const Vec2 end = Vec2(portal.end) - origin;
      const bool passes = cross(way, start) <= slack && cross(way, end) >= -slack &&
                          cross(end - start, way - start) <= 1e-3 * glm::distance(start, end);
      if (passes && open[floor.cells[portal.to].zone] && seen.insert(portal.to).second) {
        pending.emplace_back(&portal, corridor.size());
      }
    }
  }
  return std::nullopt;
}

/// The search picks its cells by a rough measure, so its corridor bends where there is nothing to go round.
/// This replaces each stretch that can be walked in a straight line.
Corridor straightened(const Floor& floor, const OpenZones& open, Footing from, const Corridor& corridor,
                      Footing to) {
  const std::vector<Vec2> points = pull_tight(flat(from.point), corridor, flat(to.point));
  const auto after = [&](std::size_t passed) {
    if (passed == 0) return from;
    return passed > corridor.size() ? to : floor.nearest(corridor[passed - 1]->to, points[passed - 1]);
  };
  Corridor result;
  for (std::size_t here = 0; here < corridor.size();) {
    Corridor best{corridor[here]};
    std::size_t reached = here + 1;
    for (std::size_t blocked = corridor.size() + 2, next = blocked - 1; next > reached;
         next = std::midpoint(reached, blocked)) {
      if (auto line = line_between(floor, open, after(here), after(next))) {
        std::tie(best, reached) = std::pair(std::move(*line), next);
      } else {
        blocked = next;
      }
    }
    for (const Portal* portal : best) {
      const CellId before = result.size() > 1 ? result[result.size() - 2]->to : from.cell;
      !result.empty() && portal->to == before ? result.pop_back() : result.push_back(portal);
    }
    here = reached;
  }
  return result;
}

Route trace(const Floor& floor, const OpenZones& open, const std::unordered_map<CellId, Arrival>& arrivals,
            Footing from, Footing to) {
  Corridor portals;
  for (CellId cell = to.cell; cell != from.cell; cell = arrivals.at(cell).before) {
    portals.push_back(arrivals.at(cell).portal);
  }
  std::ranges::reverse(portals);
  for (int pass = 0; pass < 3; ++pass) portals = straightened(floor, open, from, portals, to);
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
  return trace(floor, open, arrivals, from, *best);
}

}  // namespace sheaf
