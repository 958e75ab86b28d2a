#include "tests/support/rambling.h"

#include <fmt/format.h>

#include <glm/gtx/closest_point.hpp>
#include <random>

#include "world/box_tree.h"
#include "world/walking.h"

namespace sheaf {
namespace {

double distance_to(const Triangle& triangle, Vec3 point) {
  const Vec3 normal = glm::normalize(glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]));
  double least = infinity;
  for (const double side : {-1, 1})
    least = std::min(least, ray_hit(point, side * normal, triangle).value_or(infinity));
  for (int i = 0; i < 3; ++i) {
    least = std::min(
        least, glm::distance(point, glm::closestPointOnLine(point, triangle[i], triangle[(i + 1) % 3])));
  }
  return least;
}

BoxTree tree_of_cells(const Floor& floor) {
  std::vector<Box> boxes(floor.cells.size());
  for (CellId cell = 0; cell < boxes.size(); ++cell) {
    for (const glm::vec3& corner : floor.corners_of(cell)) boxes[cell].add(corner);
  }
  return BoxTree(std::move(boxes));
}

/// Whether a strip of floor, with no gap or rise too great, runs from `from` by `step` and a little beyond.
bool runs_all_the_way(const Floor& floor, const BoxTree& cells, Vec3 from, Vec2 step) {
  const Vec2 ahead = glm::normalize(step);
  const auto near = cells.overlapping(Box{from, from}.grown(Vec3(glm::length(step)) + Vec3(0.2, 2, 0.2)));
  for (const double aside : {0.0, -0.03, 0.03}) {
    double height = from.y;
    double gap = 0;
    for (int centimetres = 0; centimetres < 100 * glm::length(step) + 8; ++centimetres) {
      const Vec2 place = flat(from) + ahead * (centimetres / 100.0) + Vec2(-ahead.y, ahead.x) * aside;
      const auto under = std::ranges::find_if(near, [&](CellId cell) {
        const Vec3 point = floor.nearest(cell, place).point;
        return flat(point) == place && std::abs(point.y - height) < step_height - 0.05;
      });
      gap = under == near.end() ? gap + 0.01 : 0;
      if (gap > widest_gap - 0.015) return false;
      if (under != near.end()) height = floor.nearest(*under, place).point.y;
    }
  }
  return true;
}

}  // namespace

Ramble ramble(const Layout& layout, const std::vector<Triangle>& model, double slack, std::size_t steps,
              unsigned seed) {
  const Floor& floor = layout.floor;
  const OpenZones open(floor.zones.size(), true);
  const BoxTree cells = tree_of_cells(floor);
  std::vector<Box> boxes(model.size());
  std::ranges::transform(model, boxes.begin(), [](const Triangle& triangle) { return bounds_of(triangle); });
  const BoxTree triangles(std::move(boxes));

  std::mt19937 random(seed);
  const auto between = [&](double low, double high) {
    return std::uniform_real_distribution(low, high)(random);
  };
  Ramble result;
  Footing here = layout.spawn(default_spawn)->footing;
  Vec2 step{0};
  int short_steps = 0;
  std::vector<Crossing> crossings;
  for (std::size_t count = 0; count < steps && result.faults.size() < 5; ++count) {
    // From a walk at 200 frames a second to a run at 20.
    if (count % 40 == 0)
      step = direction_of(between(0, 6.2832)) * std::exp(between(std::log(0.01), std::log(0.25)));
    const Footing before = std::exchange(here, walk(floor, open, here, step, crossings));
    crossings.clear();
    result.covered.add(here.point);
    const auto note = [&](std::string_view fault) {
      result.faults.push_back(fmt::format("{} from {:.4f} {:.4f} {:.4f} by {:.4f} {:.4f}", fault,
                                          before.point.x, before.point.y, before.point.z, step.x, step.y));
    };
    const auto near = triangles.overlapping(Box{here.point, here.point}.grown(Vec3(slack)));
    const auto holds = [&](std::uint32_t index) { return distance_to(model[index], here.point) <= slack; };
    if (!floor.has(here) || std::ranges::none_of(near, holds)) note("left the floor");

    // One step is short where it leaves a steep cell for a level one.
    short_steps = glm::distance(before.point, here.point) > 0.3 * glm::length(step) ? 0 : short_steps + 1;
    if (short_steps < 2) continue;
    short_steps = 0;
    ++result.stopped;
    if (runs_all_the_way(floor, cells, before.point, step)) note("stuck");
    step = direction_of(between(0, 6.2832)) * glm::length(step);
  }
  return result;
}

Footing walk_towards(const LiveFloor& live, Footing from, Vec2 point, int steps) {
  std::vector<Crossing> crossings;
  for (; steps > 0 && glm::distance(flat(from.point), point) > 0.05; --steps) {
    from = walk(live.floor(), live.open_from(from), from, 0.05 * glm::normalize(point - flat(from.point)),
                crossings);
  }
  return from;
}

}  // namespace sheaf
