#include "world/geometry.h"

#include <algorithm>
#include <cmath>
#include <glm/gtx/intersect.hpp>

namespace sheaf {

double heading_of(Vec2 direction) {
  return std::atan2(-direction.x, -direction.y);
}

Vec2 direction_of(double heading) {
  return {-std::sin(heading), -std::cos(heading)};
}

bool Box::overlaps(const Box& other) const {
  return glm::all(glm::lessThanEqual(low, other.high)) && glm::all(glm::lessThanEqual(other.low, high));
}

void Box::add(Vec3 point) {
  add(Box{point, point});
}

void Box::add(const Box& other) {
  low = glm::min(low, other.low);
  high = glm::max(high, other.high);
}

Box bounds_of(const Triangle& triangle) {
  Box box;
  for (const Vec3& corner : triangle) box.add(corner);
  return box;
}

Vec2 nearest_on_segment(Vec2 a, Vec2 b, Vec2 point) {
  const Vec2 along = b - a;
  const double squared = glm::dot(along, along);
  return squared == 0 ? a : a + along * std::clamp(glm::dot(point - a, along) / squared, 0.0, 1.0);
}

std::optional<double> ray_hit(Vec3 from, Vec3 along, const Triangle& triangle) {
  Vec2 where;
  double t = 0;
  if (glm::intersectRayTriangle(from, along, triangle[0], triangle[1], triangle[2], where, t) && t >= 0) {
    return t;
  }
  return std::nullopt;
}

std::optional<double> ray_hit(Vec3 from, Vec3 along, const Box& box) {
  double enter = 0;
  double leave = infinity;
  for (int axis = 0; axis < 3; ++axis) {
    if (along[axis] == 0) {
      if (from[axis] < box.low[axis] || from[axis] > box.high[axis]) return std::nullopt;
      continue;
    }
    const double a = (box.low[axis] - from[axis]) / along[axis];
    const double b = (box.high[axis] - from[axis]) / along[axis];
    enter = std::max(enter, std::min(a, b));
    leave = std::min(leave, std::max(a, b));
  }
  return enter <= leave ? std::optional(enter) : std::nullopt;
}

}  // namespace sheaf
