#pragma once

#include <vector>

#include "client/stage/daylight.h"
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

  Daylight sky;
  std::vector<Lamp> lamps;
};

/// The light of the nodes that are drawn, under the sky of that time. Of more than `most_lamps`, those that
/// matter most at `eye` are kept, and each fades out before another takes its place.
Lighting light_of(const Scenery& scenery, Vec3 eye, SkyTime time = {}, std::size_t most_lamps = 4);

}  // namespace sheaf::client
