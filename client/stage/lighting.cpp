#include "client/stage/lighting.h"

#include <algorithm>
#include <glm/gtx/component_wise.hpp>
#include <glm/gtx/norm.hpp>

#include "package/skinning.h"

namespace sheaf::client {
namespace {

using Kind = Scene::Light::Kind;

constexpr float full_daylight = 3;

/// Blender turns watts into lux and candela at 683 lumens a watt, where other tools write numbers near 1.
/// It is judged on all of the scene's lights, so that switching one on does not dim the others.
float exposure_of(const Scene& scene) {
  constexpr float lumens_per_watt = 683;
  constexpr float brightest_sun = 5;
  constexpr float brightest_lamp = 200;
  float sun = 0;
  float lamp = 0;
  for (const Scene::Light& light : scene.lights) {
    float& brightest = light.kind == Kind::directional ? sun : lamp;
    brightest = std::max(brightest, light.intensity);
  }
  const float unit = sun > 100 || lamp > 1000 ? lumens_per_watt : 1;
  return 1 / std::max(unit, sun > 0 ? sun / brightest_sun : lamp / brightest_lamp);
}

glm::vec4 cone_of(const Scene::Light& light, const glm::dmat4& place) {
  if (light.kind != Kind::spot) return Lighting::Lamp().cone;
  const float edge = std::cos(light.outer_cone);
  return glm::vec4(-unit_or_up(place[2]), -edge) / std::max(std::cos(light.inner_cone) - edge, 0.001F);
}

/// Keeps the `most` that are brightest at `eye`.
void keep_brightest(std::vector<Lighting::Lamp>& lamps, Vec3 eye, std::size_t most) {
  if (lamps.size() <= most) return;
  const auto brightness = [&](const Lighting::Lamp& lamp) {
    return glm::compMax(lamp.colour) / (1 + glm::distance2(lamp.position, glm::vec3(eye)));
  };
  std::ranges::partial_sort(lamps, lamps.begin() + static_cast<std::ptrdiff_t>(most) + 1, std::greater(),
                            brightness);
  const float left_out = brightness(lamps[most]);
  lamps.resize(most);
  for (Lighting::Lamp& lamp : lamps) {
    if (left_out > 0) lamp.colour *= glm::smoothstep(left_out, 1.5F * left_out, brightness(lamp));
  }
}

}  // namespace

Lighting light_of(const Scenery& scenery, Vec3 eye, SkyTime time, std::size_t most_lamps) {
  // Where a lamp with no range of its own has faded to nothing that can be seen.
  constexpr float faintest = 0.01F;
  const Scene& scene = scenery.scene();
  const float exposure = exposure_of(scene);
  Lighting light;
  std::optional<NoonSun> sun;
  if (scene.lights.empty())
    sun = {glm::normalize(glm::vec3(0.5, 0.62, 0.6)), glm::vec3(1, 0.94, 0.84) * full_daylight};
  for (std::size_t node = 0; node < scene.nodes.size(); ++node) {
    if (!scene.nodes[node].light || !scenery.drawn()[node]) continue;
    const Scene::Light& source = scene.lights[*scene.nodes[node].light];
    const glm::dmat4& place = scenery.to_world()[node];
    const glm::vec3 colour = source.colour * source.intensity * exposure;
    if (source.kind != Kind::directional) {
      const float range = source.range > 0 ? source.range : std::sqrt(glm::compMax(colour) / faintest);
      if (range > 0) light.lamps.push_back({place[3], colour, range, cone_of(source, place)});
    } else if (glm::compMax(colour) > (sun ? glm::compMax(sun->colour) : 0)) {
      sun = {unit_or_up(place[2]), colour};
    }
  }
  keep_brightest(light.lamps, eye, most_lamps);
  light.sky = daylight_at(sun, time);
  return light;
}

}  // namespace sheaf::client
