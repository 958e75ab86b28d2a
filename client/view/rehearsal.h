#pragma once

#include "client/view/graphics.h"

namespace sheaf::client {

/// Draws one triangle where nobody sees it, unless the material's shaders have drawn before. A driver
/// finishes compiling a shader only when it first draws, so an age's first frame would otherwise wait for
/// them all.
void rehearse(Graphics& graphics, const Ogre::MaterialPtr& material, Lamps lamps, Ogre::VertexData& vertices,
              const Ogre::HardwareIndexBufferSharedPtr& indices);

}  // namespace sheaf::client
