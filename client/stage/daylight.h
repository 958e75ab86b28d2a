#pragma once

#include <glm/glm.hpp>
#include <optional>

namespace sheaf::client {

struct SkyTime {
  double hour = 12;  ///< Of the age's own day, from 0 to 24.
  double day = 0;    ///< Since the calendar began. It moves the clouds and turns the moon.
};

/// A scene's sun, as it stands at noon.
struct NoonSun {
  glm::vec3 direction{0, 1, 0};  ///< Towards it.
  glm::vec3 colour{0};           ///< Times its strength.
};

/// The sky at one moment, and the light that it gives.
struct Daylight {
  /// The key is the light that casts shadows: the sun by day, and the moon by night.
  glm::vec3 to_key{0, 1, 0};
  glm::vec3 key{0};
  glm::vec3 above{0};  ///< Ambient light on what faces up.
  glm::vec3 below{0};  ///< And on what faces down.

  glm::vec3 zenith{0};
  glm::vec3 horizon{0};
  glm::vec3 glow{0};  ///< Added to the sky on the sun's side.
  glm::vec3 cloud_lit{0};
  glm::vec3 cloud_shade{0};
  float cloud_cover = 0;  ///< From 0 to 1.
  float cloud_drift = 0;  ///< From 0 to 1, and round again.
  float fog = 0;          ///< One over the metres at which half of a colour is lost.

  glm::vec3 to_sun{0, -1, 0};
  glm::vec3 sun{0};  ///< The colour of its disc.
  glm::vec3 to_moon{0, 1, 0};
  float moon = 0;        ///< How much of its brightness shows, from 0 to 1.
  float moon_phase = 0;  ///< Radians from full.
  float stars = 0;       ///< From 0 to 1.
  glm::mat3 star_turn{1};
};

/// The sun rises at 6 and sets at 18, a quarter turn to the left and to the right of where it is at noon.
/// With no sun, it is always a night with no moon.
Daylight daylight_at(const std::optional<NoonSun>& noon, SkyTime time);

}  // namespace sheaf::client
