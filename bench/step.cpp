// A runner's step at 60 frames a second, on rolling floors of 500 and of 500,000 triangles.
#include <random>

#include "bench/workloads.h"
#include "system/loop.h"
#include "world/error.h"
#include "world/floor_baking.h"
#include "world/walking.h"

namespace sheaf {
namespace {

/// `columns` by `rows` squares of two triangles, each `size` metres wide.
Floor hills(int columns, int rows, double size) {
  const auto at = [&](int column, int row) {
    const Vec2 place = Vec2(column, row) * size;
    return Vec3(place.x, std::sin(place.x / 5) + std::cos(place.y / 7), place.y);
  };
  FloorPart part;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      part.triangles.push_back({at(column, row), at(column, row + 1), at(column + 1, row + 1)});
      part.triangles.push_back({at(column, row), at(column + 1, row + 1), at(column + 1, row)});
    }
  }
  return join_floor(cut_floor({part}, {}));
}

/// Nanoseconds, in the best of a few rounds. Each run is two seconds long, and starts somewhere new.
double cost_of_a_step(const Floor& floor) {
  constexpr int runs = 2000;
  constexpr int steps = 120;
  const OpenZones open(floor.zones.size(), true);
  std::mt19937 random(floor.cells.size());
  std::vector<Crossing> crossings;
  double least = infinity;
  for (int round = 0; round < 5; ++round) {
    double metres = 0;
    const Instant start = Loop::now();
    for (int run = 0; run < runs; ++run) {
      const Footing first = floor.centre(random() % floor.cells.size());
      const Vec2 step = direction_of(run) * running_speed / 60.0;
      Footing here = first;
      for (int count = 0; count < steps; ++count) here = walk(floor, open, here, step, crossings);
      metres += glm::distance(first.point, here.point);
    }
    least = std::min(least, (Loop::now() - start).count() * 1e9 / (runs * steps));
    if (metres < runs * running_speed) fail("the runner got nowhere");
  }
  return least;
}

}  // namespace

std::vector<Measure> measure_step() {
  const double small = cost_of_a_step(hills(25, 10, 4));
  const Instant start = Loop::now();
  const Floor wide = hills(500, 500, 4);
  const Seconds baking = Loop::now() - start;
  const double large = cost_of_a_step(wide);
  const double fine = cost_of_a_step(hills(500, 500, 0.125));
  return {{"on 500 floor triangles, ns", small},        {"on 500,000 of the same size, ns", large},
          {"the second over the first", large / small}, {"on 500,000 in the area of the 500, ns", fine},
          {"that over the first", fine / small},        {"baking 500,000, s", baking.count()}};
}

}  // namespace sheaf
