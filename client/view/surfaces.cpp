#include "client/view/surfaces.h"

#include "world/error.h"

namespace sheaf::client {
namespace {

using Alpha = Scene::Material::Alpha;
using Parameters = Ogre::GpuProgramParameters;
using Use = Scene::Material::Use;

constexpr std::array<const char*, Use::uses> samplers{"colour_map", "normal_map", "emission_map",
                                                      "finish_map", "occlusion_map"};
constexpr std::array<const char*, Use::uses> switches{"COLOUR", "NORMAL", "EMISSION", "FINISH", "OCCLUSION"};

/// Declares a map to a shader, with whether the material has it, and where in it to look.
std::string define_map(const Scene::Material& source, int use) {
  const std::optional<Scene::Map>& map = source.maps.at(use);
  const bool plain = !map || (map->uvs == 0 && map->transform == glm::mat3x2(1));
  return fmt::format(
      "uniform sampler2D {0};\nuniform vec4 {0}_turn;\nuniform vec4 {0}_shift;\n"
      "#define {1}_MAP {2:d}\n#define {1}_UV {3}\n",
      samplers.at(use), switches.at(use), map.has_value(),
      plain ? "uv.xy" : fmt::format("mapped(uv, {0}_turn, {0}_shift)", samplers.at(use)));
}

Ogre::TextureAddressingMode addressing(Scene::Map::Wrap wrap) {
  using Wrap = Scene::Map::Wrap;
  return wrap == Wrap::clamp ? Ogre::TAM_CLAMP : (wrap == Wrap::mirror ? Ogre::TAM_MIRROR : Ogre::TAM_WRAP);
}

/// Ogre draws all first passes before any second one, so with depth first each pixel is shaded once. That
/// pass also cuts the holes of a mask. What is bent has few pixels, and vertices that cost too much to place
/// twice.
bool has_depth_first(const Batches::Surface& surface) {
  return surface.material.alpha == Alpha::mask || (surface.material.alpha == Alpha::opaque && !surface.bent);
}

/// Makes the passes of one surface.
struct Stylist {
  Fixtures& fixtures;
  const Batches::Surface& surface;
  const Textures& textures;
  const Scene::Material& source = surface.material;
  const Quality& quality = fixtures.graphics.quality();
  bool plain = !quality.fine && !surface.water;

  void set_shaders(Ogre::Pass& pass, const Shader& vertex, const Shader& fragment) const {
    fixtures.graphics.set_shaders(pass,
                                  {vertex.file, vertex.defines + define("BENT", surface.bent) +
                                                    define("TWO_SIDED", source.double_sided)},
                                  fragment);
    Parameters& parameters = *pass.getVertexProgramParameters();
    parameters.setNamedAutoConstant(
        "to_screen", surface.bent ? Parameters::ACT_VIEWPROJ_MATRIX : Parameters::ACT_WORLDVIEWPROJ_MATRIX);
    if (!surface.bent) return;
    parameters.setNamedAutoConstant("palette", Parameters::ACT_CUSTOM, palette_parameter);
    add_sampler(pass, "palettes", fixtures.palettes.texture(), Ogre::TAM_CLAMP)
        .setTextureFiltering(Ogre::TFO_NONE);
  }

  void add_map(Ogre::Pass& pass, int use) const {
    const std::optional<Scene::Map>& map = source.maps.at(use);
    if (!map) return;
    const std::string name = samplers.at(use);
    const glm::mat3x2& form = map->transform;
    Parameters& fragment = *pass.getFragmentProgramParameters();
    fragment.setNamedConstant(name + "_turn", Ogre::Vector4(form[0].x, form[0].y, form[1].x, form[1].y));
    fragment.setNamedConstant(name + "_shift", to_ogre({form[2], map->uvs}, map->strength));
    Ogre::TextureUnitState& unit = add_sampler(pass, name, textures.at(map->image).get(), Ogre::TAM_WRAP);
    unit.setTextureAddressingMode(addressing(map->wrap[0]), addressing(map->wrap[1]), Ogre::TAM_WRAP);
    if (map->blocky) return unit.setTextureFiltering(Ogre::FO_LINEAR, Ogre::FO_POINT, Ogre::FO_LINEAR);
    // On the CPU, anisotropic filtering alone takes ten seconds a frame.
    const int anisotropy = fixtures.graphics.in_software() ? 1 : quality.anisotropy;
    unit.setTextureFiltering(anisotropy > 1 ? Ogre::TFO_ANISOTROPIC
                             : quality.fine ? Ogre::TFO_TRILINEAR
                                            : Ogre::TFO_BILINEAR);
    unit.setTextureAnisotropy(anisotropy);
    // Without anisotropy, floors blur long before they would shimmer.
    if (anisotropy == 1) unit.setTextureMipmapBias(-0.6F);
  }

  std::string defines() const {
    std::string lines = define("BLENDED", source.alpha == Alpha::blend) +
                        define("TWO_SIDED", source.double_sided) + define("UNLIT", source.unlit) +
                        define("BENT", surface.bent) + define("MIRROR", quality.mirror_width > 0);
    for (int use = 0; use < Use::uses; ++use) lines += define_map(source, use);
    return lines;
  }

  void shade(Ogre::Pass& pass, Lamps lamps) const {
    const std::string lit_by = define("LAMPLIT", lamps == lamplit && !surface.bent);
    set_shaders(pass, {plain ? "plain.vert" : "surface.vert", lit_by},
                {plain ? "plain.frag" : (surface.water ? "water.frag" : "surface.frag"), lit_by + defines()});
    if (!surface.bent) {
      Parameters& vertex = *pass.getVertexProgramParameters();
      vertex.setNamedAutoConstant("to_world", Parameters::ACT_WORLD_MATRIX);
      vertex.setNamedAutoConstant("normal_to_world", Parameters::ACT_INVERSE_TRANSPOSE_WORLD_MATRIX);
    }
    Parameters& lit = *(plain ? pass.getVertexProgramParameters() : pass.getFragmentProgramParameters());
    lit.setNamedAutoConstant("finish", Parameters::ACT_CUSTOM, finish_parameter);
    lit.setNamedConstant("base_colour",
                         to_ogre(surface.bent ? glm::vec4(1) : source.colour, source.colour.a));
    lit.setNamedConstant("emission", to_ogre(source.emission));
    // Without its map, a material that has one is best taken for a rough non-metal.
    const bool lacks_map = plain && source.maps[Use::finish_map];
    lit.setNamedConstant("metallic", lacks_map ? 0 : source.metallic);
    lit.setNamedConstant("roughness", source.roughness * (lacks_map ? 0.7F : 1));

    Ogre::TextureUnitState& unit =
        add_sampler(pass, "shadow_map", fixtures.shadows.texture(), Ogre::TAM_CLAMP);
    unit.setTextureCompareEnabled(true);
    unit.setTextureCompareFunction(Ogre::CMPF_LESS_EQUAL);
    if (quality.fine || surface.water) fixtures.add_noise(pass);
    if (surface.water && fixtures.mirror.texture()) {
      add_sampler(pass, "mirror_map", fixtures.mirror.texture(), Ogre::TAM_CLAMP);
    }
    for (int use = 0; use < Use::uses; ++use) add_map(pass, use);
    // The picture's alpha holds the depth of what is solid.
    if (source.alpha == Alpha::blend) {
      pass.setSeparateSceneBlending(Ogre::SBF_SOURCE_ALPHA, Ogre::SBF_ONE_MINUS_SOURCE_ALPHA, Ogre::SBF_ZERO,
                                    Ogre::SBF_ONE);
    }
    pass.setDepthWriteEnabled(source.alpha != Alpha::blend && !has_depth_first(surface));
    pass.setDepthFunction(has_depth_first(surface) ? Ogre::CMPF_EQUAL : Ogre::CMPF_LESS_EQUAL);
  }

  void draw_depth(Ogre::Pass& pass) const {
    const bool masked = source.alpha == Alpha::mask;
    set_shaders(pass, {"depth.vert"},
                {"depth.frag", define("MASKED", masked) +
                                   define_map(masked ? source : Scene::Material(), Use::colour_map)});
    pass.setColourWriteEnabled(false);
    if (!masked) return;
    pass.getFragmentProgramParameters()->setNamedConstant(
        "alpha_cutoff", source.alpha_cutoff / std::max(source.colour.a, 1e-3F));
    add_map(pass, Use::colour_map);
  }
};

}  // namespace

void style_surface(Fixtures& fixtures, Ogre::Material& material, Batches::Surface surface,
                   const Textures& textures) {
  if (!fixtures.graphics.quality().fine) surface.material.maps[Use::normal_map].reset();
  if (surface.water) surface.material.maps = {};
  const Stylist stylist{fixtures, surface, textures};
  material.unload();
  material.removeAllTechniques();

  for (const Lamps lamps : {lamplit, beyond_lamps}) {
    // Ogre falls back on the level before.
    if (lamps == beyond_lamps && (!stylist.plain || surface.bent)) break;
    Ogre::Technique& seen = *material.createTechnique();
    seen.setLodIndex(lamps);
    if (has_depth_first(surface)) stylist.draw_depth(*seen.createPass());
    stylist.shade(*seen.createPass(), lamps);
    seen.setCullingMode(surface.material.double_sided ? Ogre::CULL_NONE : Ogre::CULL_CLOCKWISE);
  }

  Ogre::Technique& casting = *material.createTechnique();
  casting.setSchemeName(shadow_scheme);
  stylist.draw_depth(*casting.createPass());
  casting.setCullingMode(Ogre::CULL_NONE);
  material.setLightingEnabled(false);
  material.load();
}

}  // namespace sheaf::client
