#pragma once

#include <OgreRectangle2D.h>

#include "client/view/graphics.h"

namespace sheaf::client {

/// What the world is drawn on, and all that is done to it on its way to the window: bloom, shade in creases,
/// tone mapping and the smoothing of edges. At a quality that is not `fine`, the world's own shaders give the
/// final picture.
class Film {
 public:
  Film(Graphics& graphics, Ogre::Camera& camera);
  Film(const Film&) = delete;
  Film& operator=(const Film&) = delete;
  ~Film();

  /// Draws what the camera sees, in `size` pixels.
  void expose(glm::ivec2 size);
  /// Stretches the picture over a window of `size` pixels.
  void present(glm::ivec2 size);
  Pixels pixels() const;

 private:
  /// A shader that covers its target.
  struct Step {
    Owned<Ogre::Material> material;
    Ogre::RenderTarget* target = nullptr;
  };

  void fit(glm::ivec2 size);
  Ogre::TexturePtr add_target(glm::ivec2 size, Ogre::PixelFormat format);
  Step step(const Shader& shader, const Ogre::TexturePtr& source, Ogre::RenderTarget& target);
  /// Each gives the texture that holds it.
  Ogre::TexturePtr add_bloom(const Ogre::TexturePtr& world);
  Ogre::TexturePtr add_creases(const Ogre::TexturePtr& world);
  void take(const Step& step);

  Graphics& graphics_;
  Ogre::Camera& camera_;
  Ogre::SceneManager& flat_;  ///< It has only the quad, so that a step does not search the world.
  Ogre::Camera& flat_camera_;
  Ogre::Rectangle2D quad_;
  Owned<Ogre::Texture> world_;
  std::vector<Owned<Ogre::Texture>> targets_;
  Ogre::TexturePtr picture_;
  std::vector<Step> steps_;
  Step copy_;
};

}  // namespace sheaf::client
