#pragma once

#include <array>

#include "client/view/graphics.h"
#include "world/geometry.h"

namespace sheaf::client {

/// The sun's depth maps: a sharp one near the eye and a coarse one beyond, side by side in one texture.
/// Only what is out of date is drawn again: without a GPU, a whole map costs as much as the picture.
class Shadows {
 public:
  explicit Shadows(Graphics& graphics);

  const Ogre::TexturePtr& texture() const { return texture_.get(); }
  /// Something that casts shadows in `passes` has come to `bounds`, or has left them.
  void touch(const Ogre::AxisAlignedBox& bounds, Ogre::uint32 passes);
  /// The whole world has changed.
  void forget() { axes_ = glm::dmat3(0); }
  void update(Vec3 eye, Vec3 to_sun);

 private:
  struct Map {
    double radius = 0;  ///< Metres.
    DrawnIn pass{};
    Ogre::Viewport* viewport = nullptr;
    Vec3 centre{infinity};  ///< Along the sun's axes, as is `stale`.
    Box stale;
    int frames_stale = 0;
  };

  void refresh(Map& map, int half, bool at_once);

  Graphics& graphics_;
  Owned<Ogre::Texture> texture_;
  std::array<Map, 2> maps_;
  glm::dmat3 axes_{0};  ///< The sun's right, its up, and the way to it.
};

}  // namespace sheaf::client
