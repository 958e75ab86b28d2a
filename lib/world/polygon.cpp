#include "world/polygon.h"

#include <algorithm>

namespace sheaf {

Incline height_of(const Triangle& triangle) {
  const Vec3 normal = glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
  return {flat(triangle[0]), triangle[0].y, -flat(normal) / normal.y};
}

Incline inside_of(Vec2 a, Vec2 b) {
  const double length = glm::distance(a, b);
  return {a, 0, length > 0 ? Vec2(a.y - b.y, b.x - a.x) / length : Vec2(0)};
}

Polygon intersect(Polygon polygon, const std::vector<Incline>& sides) {
  for (const Incline& side : sides) polygon = clip(polygon, [&](Vec3 point) { return side.at(flat(point)); });
  return polygon;
}

std::vector<Polygon> subtract(Polygon polygon, const std::vector<Incline>& sides) {
  std::vector<Polygon> pieces;
  for (const Incline& side : sides) {
    if (std::ranges::all_of(polygon, [&](Vec3 point) { return side.at(flat(point)) >= -1e-7; })) continue;
    Polygon outside = intersect(polygon, {-side});
    if (!is_sliver(outside)) pieces.push_back(std::move(outside));
    polygon = intersect(polygon, {side});
  }
  return pieces;
}

std::vector<Incline> footprint(const Polygon& polygon, double margin) {
  // A side faces each edge both ways and each end of the longest, which also suits a polygon seen edge-on.
  std::vector<Vec2> directions;
  Vec2 longest{1e-6, 0};
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vec2 edge = flat(polygon[(i + 1) % polygon.size()] - polygon[i]);
    if (glm::length(edge) > 1e-4) directions.push_back(inside_of({0, 0}, edge).slope);
    if (glm::length(edge) > glm::length(longest)) longest = edge;
  }
  directions.push_back(inside_of({0, 0}, longest).slope);
  directions.push_back(glm::normalize(longest));

  std::vector<Incline> sides;
  for (const Vec2 direction : directions) {
    for (const Vec2 inward : {direction, -direction}) {
      const Vec3 outermost = std::ranges::min(polygon, {}, [&](Vec3 p) { return glm::dot(inward, flat(p)); });
      sides.push_back({flat(outermost), margin, inward});
    }
  }
  return sides;
}

double area(const Polygon& polygon) {
  double twice = 0;
  for (std::size_t i = 2; i < polygon.size(); ++i) {
    twice += cross(flat(polygon[i - 1] - polygon[0]), flat(polygon[i] - polygon[0]));
  }
  return twice / 2;
}

bool is_sliver(const Polygon& polygon) {
  if (polygon.size() < 3) return true;
  const Box box = bounds_of(polygon);
  return area(polygon) <= 5e-5 * glm::length(flat(box.high - box.low));
}

Box bounds_of(const Polygon& polygon) {
  Box box;
  for (const Vec3& corner : polygon) box.add(corner);
  return box;
}

}  // namespace sheaf
