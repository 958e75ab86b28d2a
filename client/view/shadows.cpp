#include "client/view/shadows.h"

namespace sheaf::client {
namespace {

/// Metres along the sun's rays that a map covers. shaders/surface.vert is given it in `shadow_axes`.
constexpr double depth = 600;

glm::dmat3 axes_of(Vec3 to_sun) {
  const Vec3 right =
      glm::normalize(glm::cross(std::abs(to_sun.y) < 0.99 ? Vec3(0, 1, 0) : Vec3(0, 0, 1), to_sun));
  return {right, glm::cross(to_sun, right), to_sun};
}

}  // namespace

Shadows::Shadows(Graphics& graphics)
    : graphics_(graphics),
      texture_(graphics.new_target(glm::ivec2(2, 1) * graphics.quality().shadow_size, Ogre::PF_DEPTH32F, 0)),
      maps_{Map{14, in_near_shadows}, Map{80, in_far_shadows}} {
  for (int i = 0; i < 2; ++i) {
    Map& map = maps_[i];
    Ogre::Camera& camera = graphics.new_camera();
    camera.setProjectionType(Ogre::PT_ORTHOGRAPHIC);
    camera.setNearClipDistance(1);
    camera.setFarClipDistance(1 + depth);
    map.viewport = texture_->getBuffer()->getRenderTarget()->addViewport(&camera, i);
    map.viewport->setMaterialScheme(shadow_scheme);
    map.viewport->setVisibilityMask(map.pass);
    map.viewport->setClearEveryFrame(true, Ogre::FBT_DEPTH);
  }
}

void Shadows::touch(const Ogre::AxisAlignedBox& bounds, Ogre::uint32 passes) {
  const Vec3 middle = Vec3(glm::make_vec3(bounds.getCenter().ptr())) * axes_;
  const glm::dmat3 spans(glm::abs(axes_[0]), glm::abs(axes_[1]), glm::abs(axes_[2]));
  const Box seen = Box{middle, middle}.grown(Vec3(glm::make_vec3(bounds.getHalfSize().ptr())) * spans);
  for (Map& map : maps_) {
    const Box covered = Box{map.centre, map.centre}.grown({map.radius, map.radius, depth / 2});
    if ((passes & map.pass) != 0 && covered.overlaps(seen)) map.stale.add(seen);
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
  Ogre::Camera& camera = *map.viewport->getCamera();
  camera.setOrthoWindow(static_cast<float>(size.x * texel), static_cast<float>(size.y * texel));
  aim(camera, axes_ * Vec3(corner + (low + size / 2.0) * texel, map.centre.z + 1 + depth / 2), axes_);
  Ogre::RenderTarget& target = *map.viewport->getTarget();
  target._beginUpdate();
  target._updateViewport(map.viewport, false);
  target._endUpdate();
}

void Shadows::update(Vec3 eye, Vec3 to_sun) {
  const bool sun_moved = axes_[2] != to_sun;
  axes_ = axes_of(to_sun);
  const Vec3 wanted = eye * axes_;
  std::array<Ogre::Vector4, 2> places;
  for (int i = 0; i < 2; ++i) {
    Map& map = maps_[i];
    const bool strayed = sun_moved || glm::distance(wanted, map.centre) > map.radius / 3;
    if (strayed) {
      // Moving by whole texels keeps the edges of shadows from crawling.
      const double texel = 2 * map.radius / graphics_.quality().shadow_size;
      map.centre = glm::round(wanted / texel) * texel;
      map.stale = Box{map.centre, map.centre}.grown(Vec3(map.radius));
    }
    refresh(map, i, strayed);
    places[i] = to_ogre(map.centre, static_cast<float>(map.radius));
  }
  const std::array rows{to_ogre(axes_[0], 0), to_ogre(axes_[1], 0), to_ogre(axes_[2], depth)};
  graphics_.light().setNamedConstant("shadow_axes", rows[0].ptr(), 12);
  graphics_.light().setNamedConstant("shadow_maps", places[0].ptr(), 8);
}

}  // namespace sheaf::client
