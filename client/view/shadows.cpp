#include "client/view/shadows.h"

namespace sheaf::client {
namespace {

/// Metres along the sun's rays that a map covers.
constexpr double depth = 600;

glm::dmat3 axes_of(Vec3 to_sun) {
  const Vec3 right =
      glm::normalize(glm::cross(std::abs(to_sun.y) < 0.99 ? Vec3(0, 1, 0) : Vec3(0, 0, 1), to_sun));
  return {right, glm::cross(to_sun, right), to_sun};
}

}  // namespace

Shadows::Shadows(Graphics& graphics)
    : graphics_(graphics), maps_{Map{14, in_near_shadows}, Map{80, in_far_shadows}} {
  for (Map& map : maps_) {
    map.camera = &graphics.new_camera();
    map.camera->setProjectionType(Ogre::PT_ORTHOGRAPHIC);
    map.camera->setNearClipDistance(1);
    map.camera->setFarClipDistance(1 + depth);
  }
  restyle();
}

void Shadows::restyle() {
  texture_ = graphics_.new_target(glm::ivec2(2, 1) * graphics_.quality().shadow_size, shadow_format, 0);
  for (int half = 0; Map & map : maps_) {
    map.viewport = target_of(texture_).addViewport(map.camera, half++);
    map.viewport->setMaterialScheme(shadow_scheme);
    map.viewport->setVisibilityMask(map.pass);
    map.viewport->setClearEveryFrame(true, Ogre::FBT_DEPTH);
  }
  forget();
}

void Shadows::forget() {
  for (Map& map : maps_) map.axes = glm::dmat3(0);
}

void Shadows::touch(const Ogre::AxisAlignedBox& bounds, Ogre::uint32 passes) {
  for (Map& map : maps_) {
    if ((passes & map.pass) == 0) continue;
    const Vec3 middle = Vec3(glm::make_vec3(bounds.getCenter().ptr())) * map.axes;
    const glm::dmat3 spans(glm::abs(map.axes[0]), glm::abs(map.axes[1]), glm::abs(map.axes[2]));
    const Box seen = Box{middle, middle}.grown(Vec3(glm::make_vec3(bounds.getHalfSize().ptr())) * spans);
    const Box covered = Box{map.centre, map.centre}.grown({map.radius, map.radius, depth / 2});
    if (covered.overlaps(seen)) map.stale.add(seen);
  }
}

/// Draws the stale part of a map, which lies in the left or the right `half` of the texture.
void Shadows::refresh(Map& map, int half, bool at_once) {
  if (map.stale.empty()) return;
  const double side = graphics_.quality().shadow_size;
  const double texel = 2 * map.radius / side;
  const Vec2 corner = Vec2(map.centre) - map.radius;
  const Vec2 low = glm::clamp(glm::floor((Vec2(map.stale.low) - corner) / texel) - 1.0, 0.0, side - 1);
  const Vec2 size = glm::clamp(glm::ceil((Vec2(map.stale.high) - corner) / texel) + 1.0, 1.0, side) - low;
  // The larger the part, the further its shadows may lag. Nobody sees the far ones lag a little more.
  const double budget = 1.0 * ++map.frames_stale * graphics_.quality().shadow_budget;
  if (!at_once && (size.x * size.y > budget || map.frames_stale <= 8 * half)) return;
  map.stale = {};
  map.frames_stale = 0;

  // Ogre rounds these fractions down to whole texels.
  const glm::vec2 place = (Vec2(half * side + low.x, side - low.y - size.y) + 0.25) / Vec2(2 * side, side);
  const glm::vec2 extent = (size + 0.25) / Vec2(2 * side, side);
  map.viewport->setDimensions(place.x, place.y, extent.x, extent.y);
  map.camera->setOrthoWindow(static_cast<float>(size.x * texel), static_cast<float>(size.y * texel));
  aim(*map.camera, map.axes * Vec3(corner + (low + size / 2.0) * texel, map.centre.z + 1 + depth / 2),
      map.axes);
  Ogre::RenderTarget& target = *map.viewport->getTarget();
  target._beginUpdate();
  target._updateViewport(map.viewport, false);
  target._endUpdate();
}

void Shadows::update(Vec3 eye, Vec3 to_light) {
  std::array<glm::vec4, 6> rows{};
  bool has_redrawn = false;
  for (int half = 0; half < 2; ++half) {
    Map& map = maps_[half];
    const double turned = glm::distance(map.axes[2], to_light);
    const double strayed = glm::distance(eye * map.axes, map.centre) / map.radius;
    // The two take turns, unless the second is too far out to wait.
    const bool is_due = turned > graphics_.quality().sun_step * (1 + half) || strayed > 1.0 / 3;
    const bool redraws = is_due && (!has_redrawn || turned > 0.1 || strayed > 0.5);
    if (redraws) {
      has_redrawn = true;
      // Keeping the grid of texels fixed near the eye keeps the edges of shadows from crawling.
      const Vec3 anchor = map.axes * map.centre;
      map.axes = axes_of(to_light);
      const double texel = 2 * map.radius / graphics_.quality().shadow_size;
      map.centre = anchor * map.axes + glm::round((eye - anchor) * map.axes / texel) * texel;
      map.stale = Box{map.centre, map.centre}.grown(Vec3(map.radius));
    }
    refresh(map, half, redraws);
    // From the world to between -1 and 1 across the map, and to a depth from 0 to 1.
    for (int axis = 0; axis < 3; ++axis) {
      rows.at(3 * half + axis) =
          glm::dvec4(map.axes[axis], -map.centre[axis]) / (axis < 2 ? map.radius : -depth);
    }
    rows.at(3 * half + 2).w += 0.5F;
  }
  graphics_.light().setNamedConstant("shadow_rows", &rows[0].x, 4 * rows.size());
}

}  // namespace sheaf::client
