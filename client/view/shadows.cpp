#include "client/view/shadows.h"

namespace sheaf {
namespace {

/// Metres along the sun's rays that a map covers. shaders/surface.frag is given it in `shadow_axes`.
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
      maps_{Map{14, in_near_shadows, 0}, Map{80, in_far_shadows, 8}} {
  for (int i = 0; i < 2; ++i) {
    Map& map = maps_[i];
    Ogre::Camera& camera = graphics.new_camera();
    camera.setProjectionType(Ogre::PT_ORTHOGRAPHIC);
    camera.setOrthoWindow(static_cast<float>(2 * map.radius), static_cast<float>(2 * map.radius));
    camera.setNearClipDistance(1);
    camera.setFarClipDistance(1 + depth);
    map.viewport =
        texture_->getBuffer()->getRenderTarget()->addViewport(&camera, i, i == 0 ? 0 : 0.5F, 0, 0.5F, 1);
    map.viewport->setMaterialScheme(shadow_scheme);
    map.viewport->setVisibilityMask(map.pass);
    map.viewport->setClearEveryFrame(true, Ogre::FBT_DEPTH);
  }
}

void Shadows::touch(const Ogre::AxisAlignedBox& bounds, Ogre::uint32 passes) {
  for (Map& map : maps_) {
    map.touched = map.touched || ((passes & map.pass) != 0 && map.viewport->getCamera()->isVisible(bounds));
  }
}

void Shadows::update(Vec3 eye, Vec3 to_sun) {
  const bool sun_moved = std::exchange(to_sun_, to_sun) != to_sun;
  const glm::dmat3 axes = axes_of(to_sun);
  const Vec3 wanted = eye * axes;
  std::array<Ogre::Vector4, 2> places;
  bool any = false;
  for (int i = 0; i < 2; ++i) {
    Map& map = maps_[i];
    const bool strayed = sun_moved || glm::distance(wanted, map.centre) > map.radius / 6;
    if (strayed) {
      // Moving by whole texels keeps the edges of shadows from crawling.
      const double texel = 2 * map.radius / graphics_.quality().shadow_size;
      map.centre = glm::round(wanted / texel) * texel;
      aim(*map.viewport->getCamera(), axes * map.centre + to_sun * (1 + depth / 2), axes);
    }
    const bool redraw = strayed || (map.touched && map.age >= map.least_age);
    map.viewport->setAutoUpdated(redraw);
    map.touched = map.touched && !redraw;
    map.age = redraw ? 0 : std::min(map.age + 1, map.least_age);
    any = any || redraw;
    places[i] = to_ogre(map.centre, static_cast<float>(map.radius));
  }
  if (any) texture_->getBuffer()->getRenderTarget()->update();
  const std::array rows{to_ogre(axes[0], 0), to_ogre(axes[1], 0), to_ogre(axes[2], depth)};
  graphics_.light().setNamedConstant("shadow_axes", rows[0].ptr(), 12);
  graphics_.light().setNamedConstant("shadow_maps", places[0].ptr(), 8);
}

}  // namespace sheaf
