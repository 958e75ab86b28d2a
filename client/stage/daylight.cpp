#include "client/stage/daylight.h"

#include <algorithm>
#include <array>
#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtx/component_wise.hpp>

namespace sheaf::client {
namespace {

using glm::vec3;

constexpr vec3 upward{0, 1, 0};

/// The sky's colours while the sun is at one height.
struct Mood {
  float height;  ///< The sine of the sun's elevation.
  vec3 zenith, horizon, glow, above, below, cloud_lit, cloud_shade;
  vec3 passed;  ///< How much of the sun's light gets through the air.
};

// clang-format off
constexpr std::array<Mood, 6> moods{{
    {-0.30F, {0.004, 0.010, 0.034}, {0.020, 0.040, 0.092}, {0, 0, 0},          {0.055, 0.090, 0.205},
             {0.022, 0.032, 0.064}, {0.070, 0.098, 0.170}, {0.012, 0.020, 0.046}, {0, 0, 0}},
    {-0.14F, {0.008, 0.026, 0.110}, {0.060, 0.080, 0.210}, {0.50, 0.16, 0.04}, {0.085, 0.120, 0.280},
             {0.034, 0.040, 0.078}, {0.170, 0.100, 0.190}, {0.028, 0.038, 0.105}, {0, 0, 0}},
    {-0.04F, {0.020, 0.062, 0.220}, {0.270, 0.180, 0.260}, {1.90, 0.46, 0.03}, {0.170, 0.180, 0.330},
             {0.085, 0.060, 0.075}, {1.150, 0.300, 0.200}, {0.095, 0.075, 0.170}, {0, 0, 0}},
    { 0.05F, {0.030, 0.115, 0.320}, {0.440, 0.300, 0.240}, {1.90, 0.62, 0.03}, {0.250, 0.250, 0.380},
             {0.200, 0.125, 0.090}, {1.750, 0.700, 0.260}, {0.190, 0.140, 0.220}, {1.05, 0.42, 0.11}},
    { 0.22F, {0.045, 0.170, 0.500}, {0.560, 0.540, 0.540}, {1.05, 0.58, 0.14}, {0.250, 0.300, 0.450},
             {0.230, 0.165, 0.110}, {1.550, 1.150, 0.780}, {0.340, 0.350, 0.470}, {1, 0.72, 0.42}},
    { 0.55F, {0.055, 0.190, 0.620}, {0.450, 0.640, 0.920}, {0.40, 0.36, 0.28}, {0.250, 0.330, 0.500},
             {0.230, 0.195, 0.145}, {1.900, 1.850, 1.750}, {0.440, 0.520, 0.700}, {1, 1, 1}},
}};
// clang-format on

Mood mood_at(float height) {
  const auto* next = std::ranges::upper_bound(moods.begin() + 1, moods.end() - 1, height, {}, &Mood::height);
  Mood mood = *(next - 1);
  const float part = std::clamp((height - mood.height) / (next->height - mood.height), 0.0F, 1.0F);
  for (vec3 Mood::* colour : {&Mood::zenith, &Mood::horizon, &Mood::glow, &Mood::above, &Mood::below,
                              &Mood::cloud_lit, &Mood::cloud_shade, &Mood::passed}) {
    mood.*colour = glm::mix(mood.*colour, next->*colour, part);
  }
  return mood;
}

/// From -1 to 1, once in each `period`.
float wave(double time, double period) {
  return static_cast<float>(std::sin(glm::two_pi<double>() * glm::fract(time / period)));
}

/// A light on the horizon would throw shadows longer than any map.
vec3 raised(vec3 direction) {
  return glm::normalize(vec3(direction.x, std::max(direction.y, 0.07F), direction.z));
}

void add_weather(Daylight& sky, SkyTime time) {
  sky.cloud_cover =
      0.41F + 0.08F * wave(time.day, 3) + 0.06F * wave(time.day, 360.0 / 43) - 0.08F * sky.stars;
  sky.cloud_drift = static_cast<float>(glm::fract(time.day * 3));
  const auto from_dawn = static_cast<float>(std::abs(time.hour - 6.3));
  sky.fog = (1 + 2.4F * glm::smoothstep(2.5F, 0.0F, from_dawn)) / 950;
}

/// The moon is up all night and never new, so that there is always light to play by.
void add_moon(Daylight& sky, vec3 west, SkyTime time, float height) {
  constexpr float elevation = 0.62F;
  const vec3 at_midnight = glm::cross(upward, west) * std::cos(elevation) + upward * std::sin(elevation);
  const auto turn = static_cast<float>(std::remainder(time.hour, 24.0) * 0.19);
  sky.to_moon = at_midnight * std::cos(turn) + west * std::sin(turn);
  sky.moon = glm::smoothstep(0.1F, -0.1F, height);
  sky.moon_phase = 2.1F * wave(time.day, 30);
  if (height > moods[2].height) return;
  const float strength =
      glm::smoothstep(moods[2].height, -0.2F, height) * (0.85F + 0.15F * std::cos(sky.moon_phase));
  sky.to_key = raised(sky.to_moon);
  sky.key = vec3(0.38, 0.58, 1.10) * strength;
}

}  // namespace

Daylight daylight_at(const std::optional<NoonSun>& noon, SkyTime time) {
  const vec3 highest = noon ? noon->direction : -upward;
  const vec3 aside = glm::cross(highest, upward);
  const vec3 west = glm::length(aside) > 1e-3F ? glm::normalize(aside) : vec3(1, 0, 0);
  const auto turn = static_cast<float>((time.hour - 12) * glm::pi<double>() / 12);

  Daylight sky;
  // One that is down even at noon stays where it is.
  sky.to_sun = highest.y > 0 ? highest * std::cos(turn) + west * std::sin(turn) : highest;
  // Night is dark however low the sun keeps, and a feeble sun makes no day.
  const float strength = noon ? glm::compMax(noon->colour) : 0;
  const float height = std::min({sky.to_sun.y, std::cos(turn) * (std::cos(turn) < 0 ? 0.7F : 1),
                                 std::lerp(moods.front().height, 1.0F, strength)});
  const Mood mood = mood_at(height);
  sky.zenith = mood.zenith;
  sky.horizon = mood.horizon;
  sky.glow = mood.glow;
  sky.above = mood.above;
  sky.below = mood.below;
  sky.cloud_lit = mood.cloud_lit;
  sky.cloud_shade = mood.cloud_shade;
  sky.stars = glm::smoothstep(-0.05F, -0.24F, height);
  sky.star_turn = glm::rotate(glm::mat4(1), turn, glm::normalize(glm::cross(upward, west) - upward));
  add_weather(sky, time);
  if (!noon) return sky;

  // The writer chose the colour for noon, so only what the air takes beyond that is taken.
  const vec3 passed = mood_at(std::min(sky.to_sun.y, height)).passed;
  const vec3 passed_at_noon = glm::max(mood_at(highest.y).passed, 1e-3F);
  sky.to_key = raised(sky.to_sun);
  sky.key = noon->colour * glm::min(passed / passed_at_noon, 1.0F);
  sky.sun = mood_at(std::max(height, 0.04F)).passed * glm::smoothstep(-0.08F, -0.03F, height);
  add_moon(sky, west, time, height);
  return sky;
}

}  // namespace sheaf::client
