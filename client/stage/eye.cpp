#include "client/stage/eye.h"

#include <glm/gtx/euler_angles.hpp>

namespace sheaf::client {
namespace {

/// From the middle of the screen to its bottom right corner, a metre ahead.
Vec2 half_screen(double aspect) {
  return Vec2(aspect, -1) * std::tan(Eye::field_of_view / 2);
}

}  // namespace

Eye Eye::looking(Vec3 from, Vec3 at) {
  const Vec3 along = at - from;
  return {from, heading_of(flat(along)), std::atan2(along.y, glm::length(flat(along)))};
}

glm::dmat3 Eye::axes() const {
  return glm::eulerAngleYX(heading, pitch);
}

Vec3 Eye::ray_through(Vec2 screen) const {
  return glm::normalize(axes() * Vec3((screen * 2.0 - 1.0) * half_screen(aspect), -1));
}

std::optional<Vec2> Eye::on_screen(Vec3 point) const {
  const Vec3 seen = (point - position) * axes();
  if (seen.z > -0.05) return std::nullopt;
  return (Vec2(seen) / -seen.z / half_screen(aspect) + 1.0) / 2.0;
}

}  // namespace sheaf::client
