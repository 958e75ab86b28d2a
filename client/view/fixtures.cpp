#include "client/view/fixtures.h"

#include "client/stage/mipmaps.h"

namespace sheaf::client {

Fixtures::Fixtures(const Window& window, Quality quality)
    : graphics(window, quality), shadows(graphics), palettes(graphics), mirror(graphics) {
  const Mipmaps levels = mipmaps_of(noise_tile());
  noise = graphics.new_texture(levels[0].size, Ogre::PF_BYTE_RGBA, static_cast<int>(levels.size()) - 1);
  for (int level = 0; const Pixels& image : levels) write_rows(*noise.get(), level++, image, 0, image.size.y);
}

void Fixtures::add_noise(Ogre::Pass& pass) const {
  add_sampler(pass, "noise_map", noise.get(), Ogre::TAM_WRAP)
      .setTextureFiltering(graphics.quality().fine ? Ogre::TFO_TRILINEAR : Ogre::TFO_BILINEAR);
}

}  // namespace sheaf::client
