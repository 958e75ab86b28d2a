#pragma once

#include <vector>

#include "world/geometry.h"

namespace sheaf {

/// A convex polygon in space whose corners, seen from above, turn so that `cross` is positive.
using Polygon = std::vector<Vec3>;

/// A value that varies linearly over the ground: the height of a plane, or the distance from a line.
struct Incline {
  Vec2 origin{0};
  double base = 0;
  Vec2 slope{0};

  double at(Vec2 point) const { return base + glm::dot(slope, point - origin); }
  Incline operator-() const { return {origin, -base, -slope}; }
};

/// The height of the triangle's plane. The triangle must not be upright.
Incline height_of(const Triangle& triangle);
/// The distance from the line through `a` and `b`, positive on the side of a polygon with that edge.
Incline inside_of(Vec2 a, Vec2 b);

/// The part of `polygon` where `side`, a linear function of a point, is not negative.
template <class Side>
Polygon clip(const Polygon& polygon, Side side) {
  constexpr double on_the_line = 1e-7;
  Polygon kept;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vec3& a = polygon[i];
    const Vec3& b = polygon[(i + 1) % polygon.size()];
    const double at_a = side(a);
    const double at_b = side(b);
    if (at_a >= -on_the_line) kept.push_back(a);
    if (std::min(at_a, at_b) < -on_the_line && std::max(at_a, at_b) > on_the_line) {
      kept.push_back(glm::mix(a, b, at_a / (at_a - at_b)));
    }
  }
  return kept;
}

/// The part of `polygon` where none of `sides` is negative.
Polygon intersect(Polygon polygon, const std::vector<Incline>& sides);
/// The rest of it, as convex pieces.
std::vector<Polygon> subtract(Polygon polygon, const std::vector<Incline>& sides);

/// The sides of the shape that covers `polygon` from above, with `margin` metres to spare.
std::vector<Incline> footprint(const Polygon& polygon, double margin);

double area(const Polygon& polygon);
/// Whether it is too thin to matter: under about a tenth of a millimetre.
bool is_sliver(const Polygon& polygon);
Box bounds_of(const Polygon& polygon);

}  // namespace sheaf
