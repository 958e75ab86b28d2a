#pragma once

#include <array>
#include <glm/glm.hpp>
#include <limits>
#include <optional>

namespace sheaf {

/// Metres, Y up. Doubles keep millimetres apart far from the origin.
using Vec3 = glm::dvec3;
/// A place or direction seen from above: a Vec3's x and z.
using Vec2 = glm::dvec2;
using Triangle = std::array<Vec3, 3>;

inline constexpr double infinity = std::numeric_limits<double>::infinity();

inline Vec2 flat(Vec3 point) {
  return {point.x, point.z};
}

inline double cross(Vec2 a, Vec2 b) {
  return a.x * b.y - a.y * b.x;
}

/// Headings are radians about Y, counter-clockwise from above. 0 faces -Z, as a glTF camera does.
double heading_of(Vec2 direction);
Vec2 direction_of(double heading);

struct Box {
  Vec3 low{infinity};
  Vec3 high{-infinity};

  bool empty() const { return low.x > high.x; }
  Vec3 centre() const { return (low + high) / 2.0; }
  Vec3 nearest(Vec3 point) const { return glm::clamp(point, low, high); }
  Box grown(Vec3 margin) const { return {low - margin, high + margin}; }
  bool overlaps(const Box& other) const;
  void add(Vec3 point);
  void add(const Box& other);

  static void fields(auto& self, auto& field) {
    field("low", self.low);
    field("high", self.high);
  }
};

Box bounds_of(const Triangle& triangle);
Vec2 nearest_on_segment(Vec2 a, Vec2 b, Vec2 point);

/// The least t >= 0 at which `from + t * along` meets the shape. Triangles have two sides.
std::optional<double> ray_hit(Vec3 from, Vec3 along, const Triangle& triangle);
std::optional<double> ray_hit(Vec3 from, Vec3 along, const Box& box);

}  // namespace sheaf
