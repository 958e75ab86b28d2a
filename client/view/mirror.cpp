#include "client/view/mirror.h"

namespace sheaf::client {

Mirror::Mirror(Graphics& graphics) : graphics_(graphics), camera_(graphics.new_camera()) {
  restyle();
}

void Mirror::restyle() {
  const int width = graphics_.quality().mirror_width;
  texture_ = {};
  if (width == 0) return;
  texture_ = graphics_.new_target({width, width * 9 / 16}, graphics_.light_format(), 0);
  target_of(texture_).addViewport(&camera_)->setVisibilityMask(in_mirror);
}

std::optional<float> Mirror::level_seen_by(const Ogre::Camera& camera) const {
  constexpr float flattest_slope = 0.1F;
  const Ogre::Vector3 eye = camera.getDerivedPosition();
  std::optional<float> level;
  float largest = 0;
  for (const Ogre::MovableObject* water : waters_) {
    const Ogre::AxisAlignedBox& bounds = water->getBoundingBox();
    if (!water->getVisible() || bounds.getSize().y > flattest_slope || !camera.isVisible(bounds)) continue;
    const float size = bounds.getSize().x * bounds.getSize().z / (1 + bounds.squaredDistance(eye));
    if (size <= largest || bounds.getMaximum().y + 0.05F > eye.y) continue;
    largest = size;
    level = bounds.getCenter().y;
  }
  return level;
}

void Mirror::update(const Ogre::Camera& camera, const Lighting& light, Sight& sight, Seconds clock) {
  const std::optional<float> level = texture() ? level_seen_by(camera) : std::nullopt;
  sight.mirror_level = level.value_or(-1e9F);
  if (!level) return;
  camera_.setFOVy(camera.getFOVy());
  camera_.setAspectRatio(camera.getAspectRatio());
  camera_.setNearClipDistance(camera.getNearClipDistance());
  camera_.setFarClipDistance(camera.getFarClipDistance());
  camera_.getParentSceneNode()->setPosition(camera.getDerivedPosition());
  camera_.getParentSceneNode()->setOrientation(camera.getDerivedOrientation());
  const Ogre::Plane surface(Ogre::Vector3::UNIT_Y, *level);
  camera_.enableReflection(surface);
  camera_.enableCustomNearClipPlane(surface);

  Sight below = sight;
  for (glm::vec3* vector : {&below.eye, &below.forward, &below.right, &below.down}) vector->y = -vector->y;
  below.eye.y += 2 * *level;
  below.pixels = {texture_->getWidth(), texture_->getHeight()};
  share_light(graphics_, light, below, clock);
  target_of(texture_).update();
}

}  // namespace sheaf::client
