#include "client/stage/lighting.h"

#include <algorithm>
#include <glm/gtx/component_wise.hpp>
#include <glm/gtx/norm.hpp>

#include "package/skinning.h"

namespace sheaf::client {
namespace {

using Kind = Scene::Light::Kind;

constexpr float daylight = 3;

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

void paint_sky(Lighting& light) {
  const float strength = glm::compMax(light.sun);
  const glm::vec3 tint = strength > 0 ? light.sun / strength : glm::vec3(1);
  const float high = glm::smoothstep(0.05F, 0.6F, light.to_sun.y);
  const float day = glm::smoothstep(-0.2F, 0.05F, light.to_sun.y) * glm::smoothstep(0.0F, 2.0F, strength);
  const auto at_this_hour = [&](glm::vec3 night, glm::vec3 evening, glm::vec3 noon) {
    return glm::mix(night, glm::mix(evening, noon, high), day);
  };
  const glm::vec3 faint_tint = glm::mix(glm::vec3(1), tint, 0.3F);
  light.zenith = at_this_hour({0.006, 0.010, 0.028}, {0.04, 0.105, 0.24}, {0.075, 0.19, 0.56});
  light.horizon = at_this_hour({0.025, 0.035, 0.065}, {0.56, 0.47, 0.40}, {0.52, 0.66, 0.86}) * faint_tint;
  light.glow = tint * at_this_hour(glm::vec3(0.15F * strength), {1.7, 1.35, 0.6}, {0.5, 0.46, 0.36});
  light.above = at_this_hour({0.05, 0.06, 0.10}, {0.21, 0.23, 0.34}, {0.27, 0.33, 0.44});
  light.below = at_this_hour({0.035, 0.03, 0.03}, {0.16, 0.12, 0.09}, {0.20, 0.17, 0.13}) * faint_tint;
  light.sun *= glm::smoothstep(-0.05F, 0.0F, light.to_sun.y);
}

}  // namespace

Lighting light_of(const Scenery& scenery, Vec3 eye) {
  // Where a lamp with no range of its own has faded to nothing that can be seen.
  constexpr float faintest = 0.01F;
  const Scene& scene = scenery.scene();
  const float exposure = exposure_of(scene);
  Lighting light;
  if (scene.lights.empty()) {
    light.to_sun = glm::normalize(glm::vec3(0.5, 0.62, 0.6));
    light.sun = glm::vec3(1, 0.94, 0.84) * daylight;
  }
  for (std::size_t node = 0; node < scene.nodes.size(); ++node) {
    if (!scene.nodes[node].light || !scenery.shown()[node]) continue;
    const Scene::Light& source = scene.lights[*scene.nodes[node].light];
    const glm::dmat4& place = scenery.to_world()[node];
    const glm::vec3 colour = source.colour * source.intensity * exposure;
    if (source.kind != Kind::directional) {
      const float range = source.range > 0 ? source.range : std::sqrt(glm::compMax(colour) / faintest);
      if (range > 0) light.lamps.push_back({place[3], colour, range, cone_of(source, place)});
    } else if (glm::compMax(colour) > glm::compMax(light.sun) && glm::length(place[2]) > 0) {
      light.to_sun = glm::normalize(place[2]);
      light.sun = colour;
    }
  }
  if (light.lamps.size() > Lighting::most_lamps) {
    std::ranges::stable_sort(light.lamps, {}, [&](const Lighting::Lamp& lamp) {
      return -glm::compMax(lamp.colour) / (1 + glm::distance2(lamp.position, glm::vec3(eye)));
    });
    light.lamps.resize(Lighting::most_lamps);
  }
  paint_sky(light);
  return light;
}

std::size_t lamps_of(const Scene& scene) {
  const auto is_lamp = [&](const Scene::Node& node) {
    return node.light && scene.lights[*node.light].kind != Kind::directional;
  };
  return std::min<std::size_t>(std::ranges::count_if(scene.nodes, is_lamp), Lighting::most_lamps);
}

}  // namespace sheaf::client
