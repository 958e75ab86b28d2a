// The uniforms that every shader shares. shaders/light.glsl names their parts.
#pragma once

#include "client/stage/lighting.h"
#include "client/view/graphics.h"

namespace sheaf::client {

/// A camera, as shaders need it.
struct Sight {
  glm::vec3 eye{0};
  /// From the eye to the middle of the picture, and from there to its edges.
  glm::vec3 forward{0};
  glm::vec3 right{0};
  glm::vec3 down{0};
  glm::vec2 pixels{1};
  float mirror_level = 0;  ///< The height of the water whose reflection has been drawn.
};

Ogre::GpuSharedParametersPtr declare_light();
/// `clock` moves the ripples and makes the stars twinkle.
void share_light(Graphics& graphics, const Lighting& light, const Sight& sight, Seconds clock);

}  // namespace sheaf::client
