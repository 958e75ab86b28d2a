#pragma once

#include "client/view/mirror.h"
#include "client/view/palettes.h"
#include "client/view/shadows.h"

namespace sheaf::client {

/// What lasts as long as the Renderer, and every model and figure uses.
struct Fixtures {
  Fixtures(const Window& window, Quality quality);

  /// Gives the pass the noise of stage/mipmaps.h, as `noise_map`.
  void add_noise(Ogre::Pass& pass) const;

  Graphics graphics;
  Shadows shadows;
  Palettes palettes;
  Mirror mirror;
  Owned<Ogre::Texture> noise;
  std::vector<Ogre::Sphere> lamplight;  ///< How far each lamp of this frame reaches.
};

}  // namespace sheaf::client
