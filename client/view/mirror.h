#pragma once

#include <set>

#include "client/view/shared_light.h"

namespace sheaf::client {

/// What level water reflects: the world drawn again from below its surface. Of several waters, the one that
/// fills most of the view gets it, and the others reflect only the sky.
class Mirror {
 public:
  explicit Mirror(Graphics& graphics);

  /// Makes a new texture, for the quality that is now wanted.
  void restyle();
  /// Null for a quality that has no reflections.
  const Ogre::TexturePtr& texture() const { return texture_.get(); }
  void add(const Ogre::MovableObject& water) { waters_.insert(&water); }
  void remove(const Ogre::MovableObject& water) { waters_.erase(&water); }
  /// Draws what `camera` would see in the water, and sets the sight's `mirror_level`.
  void update(const Ogre::Camera& camera, const Lighting& light, Sight& sight, Seconds clock);

 private:
  std::optional<float> level_seen_by(const Ogre::Camera& camera) const;

  Graphics& graphics_;
  Ogre::Camera& camera_;
  Owned<Ogre::Texture> texture_;
  std::set<const Ogre::MovableObject*> waters_;
};

}  // namespace sheaf::client
