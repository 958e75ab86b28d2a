#pragma once

#include <map>
#include <vector>

#include "client/stage/batches.h"
#include "client/view/graphics.h"
#include "package/images.h"
#include "package/scene.h"

namespace sheaf::client {

/// The custom parameter of a renderable that holds its tint (RGB) and its highlight (A).
inline constexpr std::size_t finish_parameter = 0;
/// The one that says where its figure's bones and tints are in the palettes.
inline constexpr std::size_t palette_parameter = 1;

/// The textures that every scene's materials read.
struct Backing {
  Ogre::TexturePtr shadows;
  Ogre::TexturePtr palettes;
};

/// A scene's materials and textures, on the GPU.
class Surfaces {
 public:
  /// Throws an Error for an image that is too large or cannot be decoded.
  Surfaces(Graphics& graphics, const Scene& scene, const std::vector<Batches::Surface>& surfaces,
           Backing backing, std::size_t lamps);

  const Ogre::MaterialPtr& material(std::size_t surface) const { return materials_[surface].get(); }

 private:
  void load_image(const Scene& scene, std::size_t image);
  void add_texture(Ogre::Pass& pass, const Scene::Material& source, int use) const;
  void shade(Ogre::Pass& pass, const Batches::Surface& surface) const;
  void draw_depth(Ogre::Pass& pass, const Batches::Surface& surface) const;
  void add_bones(Ogre::Pass& pass) const;
  void add_material(const Batches::Surface& surface);

  Graphics& graphics_;
  Backing backing_;
  int lamps_;
  std::map<std::size_t, Owned<Ogre::Texture>> textures_;
  std::vector<Owned<Ogre::Material>> materials_;
  TextureAllowance allowance_;
};

}  // namespace sheaf::client
