#include "wilderness/land.h"

#include <cmath>

namespace sheaf::wild {

double metres_of(double height) {
  const double steps = height - sea_level;
  return steps * (metres_a_step + std::max(steps, 0.0) * metres_a_step_squared);
}

double height_of(double metres) {
  constexpr double a = metres_a_step_squared;
  constexpr double b = metres_a_step;
  return sea_level + (metres <= 0 ? metres / b : (std::sqrt(b * b + 4 * a * metres) - b) / (2 * a));
}

float scatter(Coordinate cell) {
  std::uint32_t hash = (cell.x * 0x9e3779b1U) ^ (cell.y * 0x85ebca77U);
  hash = (hash ^ (hash >> 15)) * 0x846ca68bU;
  return static_cast<float>(hash >> 16) / 0xffff;
}

double Patch::ground_at(Vec2 place) const {
  const glm::ivec2 last = window.size - 1;
  const Vec2 within = glm::clamp(
      (place / cell_metres - Vec2(window.first)) / static_cast<double>(window.step), Vec2(0), Vec2(last));
  const glm::ivec2 near(within);
  const glm::ivec2 far = glm::min(near + 1, last);
  const Vec2 part = within - Vec2(near);
  const double first = ground[index(near)];
  const double middle =
      ground[index(part.x > part.y ? glm::ivec2(far.x, near.y) : glm::ivec2(near.x, far.y))];
  return first + (middle - first) * std::max(part.x, part.y) +
         (ground[index(far)] - middle) * std::min(part.x, part.y);
}

}  // namespace sheaf::wild
