#include "world/walking.h"

#include <algorithm>
#include <cmath>

namespace sheaf {
namespace {

/// A step is taken in parts no longer than this, so that it goes round nothing.
constexpr double longest_part = 0.1;

struct Visit {
  CellId cell = 0;
  std::size_t before = 0;  ///< The visit that this one was reached from.
  double gap = 0;          ///< What was hopped over to get here.
  Vec2 entry{0};
};

/// Searches outward through the portals near `target` for the cell that comes closest to it.
/// Returns that cell's place in `visits`.
std::size_t search(const Floor& floor, const OpenZones& open, Vec2 target, double radius,
                   std::vector<Visit>& visits) {
  std::size_t best = 0;
  double least = infinity;
  for (std::size_t i = 0; i < visits.size(); ++i) {
    const Visit visit = visits[i];
    const double distance = glm::distance(flat(floor.nearest(visit.cell, target).point), target);
    if (distance == 0) return i;
    // Without the allowance, a step shorter than a gap would never get over it.
    if (distance - visit.gap < least - 1e-9) {
      least = distance - visit.gap;
      best = i;
    }
    for (const Portal& portal : floor.portals_of(visit.cell)) {
      const Vec2 start = portal.start;
      const Vec2 end = portal.end;
      const Vec2 passing = nearest_on_segment(start, end, target);
      if (!open[floor.cells[portal.to].zone] || glm::distance(passing, target) > radius) continue;
      if (std::ranges::find(visits, portal.to, &Visit::cell) != visits.end()) continue;
      const bool straight_over = cross(end - start, target - start) < 0 &&
                                 glm::dot(target - start, end - start) > 0 &&
                                 glm::dot(target - end, start - end) > 0;
      visits.push_back({portal.to, i, straight_over ? portal.gap : 0.0, passing});
    }
  }
  return best;
}

void note_crossings(const Floor& floor, const std::vector<Visit>& visits, std::size_t last, Vec2 start,
                    Vec2 end, std::vector<Crossing>& crossings) {
  if (last == 0) return;
  const Visit& visit = visits[last];
  note_crossings(floor, visits, visit.before, start, end, crossings);
  const CellId before = visits[visit.before].cell;
  if (floor.cells[before].zone != floor.cells[visit.cell].zone) {
    crossings.push_back({floor.nearest(before, start), floor.nearest(visit.cell, end)});
  }
}

}  // namespace

double pace_on(Surface surface) {
  return surface == Surface::ground ? 1 : (surface == Surface::water ? 0.6 : 0.4);
}

double stride_on(const Cell& cell, Vec2 direction) {
  const double rise = glm::dot(Vec2(cell.slope), direction);
  return pace_on(cell.finish.surface) / std::sqrt(1 + rise * rise);
}

Footing walk(const Floor& floor, const OpenZones& open, Footing from, Vec2 step,
             std::vector<Crossing>& crossings) {
  const double length = glm::length(step);
  const int parts = static_cast<int>(std::ceil(length / longest_part));
  std::vector<Visit> visits;
  visits.reserve(16);
  for (int part = 0; part < parts; ++part) {
    const Cell& cell = floor.cells[from.cell];
    const double stride = stride_on(cell, step / length) / parts;
    Vec2 target = flat(from.point) + step * stride;
    visits.assign(1, {from.cell});
    const std::size_t last = search(floor, open, target, length * stride + 0.005, visits);
    // What is a short way on the ground is a long way up a ladder, so the part ends at its first rung.
    const bool mounts = floor.cells[visits[last].cell].finish.surface == Surface::ladder &&
                        cell.finish.surface != Surface::ladder;
    if (mounts) target = visits[last].entry;
    note_crossings(floor, visits, last, flat(from.point), target, crossings);
    from = floor.nearest(visits[last].cell, target);
  }
  return from;
}

bool is_possible(const Floor& floor, const Crossing& crossing) {
  if (!floor.has(crossing.from) || !floor.has(crossing.to)) return false;
  const auto portals = floor.portals_of(crossing.from.cell);
  return std::ranges::find(portals, crossing.to.cell, &Portal::to) != portals.end();
}

}  // namespace sheaf
