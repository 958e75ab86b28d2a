#pragma once

#include <array>

#include "client/view/graphics.h"
#include "world/geometry.h"

namespace sheaf::client {

/// The depth maps of the sun or the moon: a sharp one near the eye and a coarse one beyond, side by side in
/// one texture. Only what is out of date is drawn again: without a GPU, a whole map costs as much as the
/// picture.
class Shadows {
 public:
  explicit Shadows(Graphics& graphics);

  /// Makes a new texture, for the quality that is now wanted.
  void restyle();
  const Ogre::TexturePtr& texture() const { return texture_.get(); }
  /// Something that casts shadows in `passes` has come to `bounds`, or has left them.
  void touch(const Ogre::AxisAlignedBox& bounds, Ogre::uint32 passes);
  /// The whole world has changed.
  void forget();
  void update(Vec3 eye, Vec3 to_light);

 private:
  struct Map {
    double radius = 0;  ///< Metres. shaders/surface.vert has it too.
    DrawnIn pass{};
    Ogre::Camera* camera = nullptr;
    Ogre::Viewport* viewport = nullptr;
    glm::dmat3 axes{0};  ///< The light's right, its up, and the way to it.
    Vec3 centre{0};      ///< Along those axes, as is `stale`.
    Box stale;
    int frames_stale = 0;
  };

  void refresh(Map& map, int half, bool at_once);

  Graphics& graphics_;
  Owned<Ogre::Texture> texture_;
  std::array<Map, 2> maps_;
};

}  // namespace sheaf::client
