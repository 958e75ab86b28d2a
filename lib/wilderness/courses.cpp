#include "wilderness/courses.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <queue>

#include "wilderness/layers.h"

namespace sheaf::wild {
namespace {

/// Every third cell around a leg of a path, with room to go round what is in the way.
Window window_around(Coordinate from, Coordinate to) {
  constexpr int step = 3;
  const int room = 12 + static_cast<int>(glm::distance(Vec2(from), Vec2(to)) / 3);
  const Coordinate low = glm::max(glm::min(from, to) - room, margin_cells);
  const Coordinate high = glm::min(glm::max(from, to) + room, map_cells - 1 - margin_cells);
  return {low, (high - low) / step + 1, step};
}

/// Dijkstra's search. Gives the points after `from`, of which the last is `to`.
std::vector<Coordinate> cheapest_way(const Patch& patch, Coordinate from, Coordinate to, const Toll& toll) {
  constexpr std::array<glm::ivec2, 8> moves{
      {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {2, 1}, {1, 2}, {-1, 2}, {-2, 1}}};
  const Window& window = patch.window;
  const auto place_of = [&](std::size_t node) {
    return glm::ivec2(node % window.size.x, node / window.size.x);
  };
  const auto surface = [&](std::size_t node) { return std::max(patch.ground[node], patch.water[node]); };
  const std::size_t start = patch.index((from - window.first) / window.step);
  const std::size_t goal = patch.index((to - window.first) / window.step);
  std::vector<double> costs(patch.cells.size(), infinity);
  std::vector<std::size_t> before(patch.cells.size(), start);
  using Open = std::pair<double, std::size_t>;
  std::priority_queue<Open, std::vector<Open>, std::greater<>> open;
  open.emplace(costs[start] = 0, start);
  while (open.top().second != goal) {
    const auto [cost, node] = open.top();
    open.pop();
    if (cost > costs[node]) continue;
    for (std::size_t each = 0; each < 2 * moves.size(); ++each) {
      const glm::ivec2 move = moves[each / 2] * (each % 2 == 0 ? 1 : -1);
      const glm::ivec2 place = place_of(node) + move;
      if (place != glm::clamp(place, glm::ivec2(0), window.size - 1)) continue;
      const std::size_t next = patch.index(place);
      const double metres = metres_between({0, 0}, move * window.step);
      const bool is_wet = patch.is_wet(next) || patch.is_wet(patch.index(place - move / 2));
      const double total = cost + metres * toll(surface(node), surface(next), metres, is_wet);
      if (total >= costs[next]) continue;
      before[next] = node;
      open.emplace(costs[next] = total, next);
    }
  }
  std::vector<Coordinate> way{to};
  for (std::size_t node = before[goal]; node != start; node = before[node]) {
    way.push_back(window.first + place_of(node) * window.step);
  }
  std::ranges::reverse(way);
  return way;
}

Bearing bearing_of(Coordinate cell, const std::vector<const Station*>& stations, double reach) {
  Bearing bearing;
  double least = infinity;
  double weights = 0;
  for (const Station* station : stations) {
    const Vec2 offset = (station->at - Vec2(cell)) * cell_metres;
    const double squared = glm::dot(offset, offset);
    if (squared > reach * reach) continue;
    const double weight = 1 / ((squared + 4) * (squared + 4) * (squared + 4));
    bearing.level += station->level * weight;
    weights += weight;
    if (squared < least) {
      least = squared;
      bearing.nearest = station;
    }
  }
  if (bearing.nearest == nullptr) return bearing;
  return {bearing.nearest, std::sqrt(least) - bearing.nearest->width / 2, bearing.level / weights};
}

}  // namespace

Course course_through(const std::vector<Coordinate>& points) {
  Course course{{points.front()}};
  for (std::size_t leg = 1; leg < points.size(); ++leg) {
    const Vec2 from = points[leg - 1];
    const Vec2 to = points[leg];
    const int steps = static_cast<int>(std::ceil(glm::distance(from, to)));
    for (int step = 1; step <= steps; ++step) course.push_back({glm::mix(from, to, 1.0 * step / steps)});
  }
  return course;
}

Course find_course(const Terrain& terrain, const std::vector<Coordinate>& points, const Toll& toll) {
  std::vector<Coordinate> way{points.front()};
  Patch patch;
  for (std::size_t leg = 1; leg < points.size(); ++leg) {
    terrain.read(window_around(points[leg - 1], points[leg]), patch);
    std::ranges::copy(cheapest_way(patch, points[leg - 1], points[leg], toll), std::back_inserter(way));
  }
  return course_through(way);
}

void work_along(Terrain& terrain, const Course& course, double reach,
                const std::function<void(Spot&, const Bearing&)>& change) {
  constexpr int side = 8;
  const double from_middle = reach + std::ranges::max(course, {}, &Station::width).width / 2;
  const int cells = static_cast<int>(from_middle / cell_metres) + 1;
  std::map<std::pair<int, int>, std::vector<const Station*>> squares;
  for (const Station& station : course) {
    const glm::ivec2 first = (station.cell() - cells) / side;
    const glm::ivec2 last = (station.cell() + cells) / side;
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) squares[{y, x}].push_back(&station);
    }
  }
  for (const auto& [square, stations] : squares) {
    for (int each = 0; each < side * side; ++each) {
      const Coordinate cell(square.second * side + each % side, square.first * side + each / side);
      const Bearing bearing = bearing_of(cell, stations, from_middle);
      if (bearing.distance < reach && Terrain::is_workable(cell)) change(terrain.work(cell), bearing);
    }
  }
}

}  // namespace sheaf::wild
