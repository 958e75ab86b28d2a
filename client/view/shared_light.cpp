#include "client/view/shared_light.h"

namespace sheaf::client {
namespace {

// Each uniform costs a call to the driver for each material, so they go four to a matrix. One array would not
// do: Ogre aborts if a shader leaves the end of an array unused.
constexpr std::array<const char*, 4> fact_names{"light_facts", "air_facts", "sky_facts", "view_facts"};
constexpr std::size_t lamp_vectors = std::size_t{3} * Quality::high().lamps;

}  // namespace

Ogre::GpuSharedParametersPtr declare_light() {
  auto light = Ogre::GpuProgramManager::getSingleton().createSharedParameters("light");
  for (const char* name : fact_names) light->addConstantDefinition(name, Ogre::GCT_MATRIX_4X4);
  light->addConstantDefinition("lamps", Ogre::GCT_FLOAT4, lamp_vectors);
  light->addConstantDefinition("shadow_rows", Ogre::GCT_FLOAT4, 6);
  return light;
}

void share_light(Graphics& graphics, const Lighting& light, const Sight& sight, Seconds clock) {
  constexpr double clock_round = 600;
  const Daylight& sky = light.sky;
  const std::array<glm::vec4, 16> facts{{
      {sight.eye, glm::fract(clock.count() / clock_round)},
      {sky.to_key, light.lamps.size()},
      {sky.key, sky.fog},
      {sky.above, 0},
      {sky.below, 0},
      {sky.zenith, sky.stars},
      {sky.horizon, 0},
      {sky.glow, 0},
      {sky.to_sun, 0},
      {sky.to_moon, sky.moon},
      {sky.cloud_lit, sky.cloud_cover},
      {sky.cloud_shade, sky.cloud_drift},
      {sight.forward, sight.mirror_level},
      {sight.right, 1 / sight.pixels.x},
      {sight.down, 1 / sight.pixels.y},
  }};
  for (std::size_t i = 0; i < fact_names.size(); ++i) {
    graphics.light().setNamedConstant(fact_names.at(i),
                                      to_ogre(glm::dmat4(glm::make_mat4(&facts.at(4 * i).x))));
  }

  std::array<glm::vec4, lamp_vectors> lamps{};
  for (std::size_t i = 0; const Lighting::Lamp& lamp : light.lamps) {
    lamps.at(i++) = {lamp.position, 1 / (lamp.range * lamp.range)};
    lamps.at(i++) = {lamp.colour, 0};
    lamps.at(i++) = lamp.cone;
  }
  graphics.light().setNamedConstant("lamps", &lamps[0].x, 4 * lamps.size());
}

}  // namespace sheaf::client
