#pragma once

#include <array>

#include "client/view/graphics.h"
#include "world/geometry.h"

namespace sheaf {

/// The sun's depth maps: a sharp one near the eye and a coarse one beyond, side by side in one texture.
/// Each is drawn again only when it is out of date, which without a GPU saves a third of most frames.
class Shadows {
 public:
  explicit Shadows(Graphics& graphics);

  const Ogre::TexturePtr& texture() const { return texture_.get(); }
  /// Something that casts shadows in `passes` has come to `bounds`, or has left them.
  void touch(const Ogre::AxisAlignedBox& bounds, Ogre::uint32 passes);
  void update(Vec3 eye, Vec3 to_sun);

 private:
  struct Map {
    double radius = 0;  ///< Metres.
    DrawnIn pass{};
    int least_age = 0;  ///< The frames for which it may lag behind things that move.
    Ogre::Viewport* viewport = nullptr;
    Vec3 centre{infinity};  ///< Along the sun's axes.
    bool touched = false;
    int age = 0;
  };

  Graphics& graphics_;
  Owned<Ogre::Texture> texture_;
  std::array<Map, 2> maps_;
  Vec3 to_sun_{0};
};

}  // namespace sheaf
