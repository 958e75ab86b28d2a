#pragma once

#include <map>
#include <vector>

#include "client/view/graphics.h"
#include "package/images.h"
#include "package/scene.h"

namespace sheaf::client {

/// The custom parameter of a renderable that holds its tint (RGB) and its highlight (A).
inline constexpr std::size_t finish_parameter = 0;

/// A scene's materials and textures, on the GPU.
class Surfaces {
 public:
  /// Throws an Error for an image that is too large or cannot be decoded.
  Surfaces(Graphics& graphics, const Scene& scene, const Ogre::TexturePtr& shadows, std::size_t lamps);

  /// With no index, the material for primitives that have none.
  const Ogre::MaterialPtr& material(std::optional<std::size_t> index) const {
    return materials_[index.value_or(materials_.size() - 1)].get();
  }

 private:
  void load_image(const Scene& scene, std::size_t image);
  void add_texture(Ogre::Pass& pass, const Scene::Material& source, int use) const;
  void shade(Ogre::Pass& pass, const Scene::Material& source, const Ogre::TexturePtr& shadows) const;
  void draw_depth(Ogre::Pass& pass, const Scene::Material& source) const;
  void add_material(const Scene::Material& source, const Ogre::TexturePtr& shadows);

  Graphics& graphics_;
  int lamps_;
  std::map<std::size_t, Owned<Ogre::Texture>> textures_;
  std::vector<Owned<Ogre::Material>> materials_;
  TextureAllowance allowance_;
};

}  // namespace sheaf::client
