#pragma once

#include <vector>

#include "client/stage/scenery.h"

namespace sheaf::client {

/// All the light of one frame. Colours are linear, and exposed: a sun of 3 is full daylight.
struct Lighting {
  struct Lamp {
    glm::vec3 position{0};
    glm::vec3 colour{0};  ///< Times its intensity.
    float range = 0;      ///< Metres.
    /// Its strength along a direction is the dot product with that, plus w, up to 1.
    glm::vec4 cone{0, 0, 0, 1};
  };

  static constexpr std::size_t most_lamps = 8;

  glm::vec3 to_sun{0, 1, 0};
  glm::vec3 sun{0};
  glm::vec3 zenith{0};
  glm::vec3 horizon{0};
  glm::vec3 glow{0};   ///< Added to the sky on the sun's side.
  glm::vec3 above{0};  ///< Ambient light on what faces up.
  glm::vec3 below{0};  ///< And on what faces down.
  std::vector<Lamp> lamps;
};

/// The light of the nodes that are shown, with the lamps that matter most at `eye`, and a sky to suit the
/// sun.
Lighting light_of(const Scenery& scenery, Vec3 eye);

/// The most lamps that light_of can give for the scene.
std::size_t lamps_of(const Scene& scene);

}  // namespace sheaf::client
