#pragma once

#include <map>

#include "client/stage/batches.h"
#include "client/view/fixtures.h"

namespace sheaf::client {

/// The custom parameter of a renderable that holds its tint (RGB) and its highlight (A).
inline constexpr std::size_t finish_parameter = 0;
/// The one that says where its figure's bones and tints are in the palettes.
inline constexpr std::size_t palette_parameter = 1;

/// A scene's images, by their places among them.
using Textures = std::map<std::size_t, Owned<Ogre::Texture>>;

/// Replaces the material's techniques with those that draw the surface and its shadow at the present quality.
void style_surface(Fixtures& fixtures, Ogre::Material& material, Batches::Surface surface,
                   const Textures& textures);

}  // namespace sheaf::client
