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

Ogre::TextureUnitState& add_unit(Ogre::Pass& pass, const char* uniform, const Ogre::TexturePtr& texture) {
  pass.getFragmentProgramParameters()->setNamedConstant(uniform,
                                                        static_cast<int>(pass.getNumTextureUnitStates()));
  Ogre::TextureUnitState& unit = *pass.createTextureUnitState();
  unit.setTexture(texture);
  return unit;
}

/// Ogre draws all first passes before any second one, so with depth first each pixel is shaded once. That
/// pass also cuts the holes of a mask. What is bent has few pixels, and vertices that cost too much to place
/// twice.
bool has_depth_first(const Batches::Surface& surface) {
  return surface.material.alpha == Alpha::mask || (surface.material.alpha == Alpha::opaque && !surface.bent);
}

}  // namespace

Surfaces::Surfaces(Graphics& graphics, const Scene& scene, const std::vector<Batches::Surface>& surfaces,
                   Backing backing, std::size_t lamps)
    : graphics_(graphics), backing_(std::move(backing)), lamps_(static_cast<int>(lamps)) {
  for (Batches::Surface surface : surfaces) {
    if (!graphics.quality().fine_surfaces) surface.material.maps[Use::normal_map].reset();
    for (const std::optional<Scene::Map>& map : surface.material.maps) {
      if (map) load_image(scene, map->image);
    }
    add_material(surface);
  }
}

void Surfaces::add_bones(Ogre::Pass& pass) const {
  Parameters& vertex = *pass.getVertexProgramParameters();
  vertex.setNamedAutoConstant("palette", Parameters::ACT_CUSTOM, palette_parameter);
  vertex.setNamedConstant("palettes", static_cast<int>(pass.getNumTextureUnitStates()));
  Ogre::TextureUnitState& unit = *pass.createTextureUnitState();
  unit.setTexture(backing_.palettes);
  unit.setTextureFiltering(Ogre::TFO_NONE);
}

void Surfaces::load_image(const Scene& scene, std::size_t image) {
  if (textures_.contains(image)) return;
  at_place(scene.images[image].place, [&] {
    const std::string bytes = scene.images[image].read();
    allowance_.spend(measure_image(bytes));
    Pixels pixels = decode_image(bytes);
    Ogre::Image borrowed;
    borrowed.loadDynamicImage(&pixels.colours[0].r, pixels.size.x, pixels.size.y, Ogre::PF_BYTE_RGBA);
    textures_[image] = Owned(graphics_.root().getTextureManager()->loadImage(
        graphics_.new_name(), Ogre::ResourceGroupManager::DEFAULT_RESOURCE_GROUP_NAME, borrowed));
  });
}

void Surfaces::add_texture(Ogre::Pass& pass, const Scene::Material& source, int use) const {
  const std::optional<Scene::Map>& map = source.maps.at(use);
  if (!map) return;
  const std::string name = samplers.at(use);
  const glm::mat3x2& form = map->transform;
  Parameters& fragment = *pass.getFragmentProgramParameters();
  fragment.setNamedConstant(name + "_turn", Ogre::Vector4(form[0].x, form[0].y, form[1].x, form[1].y));
  fragment.setNamedConstant(name + "_shift", to_ogre({form[2], map->uvs}, map->strength));
  Ogre::TextureUnitState& unit = add_unit(pass, name.c_str(), textures_.at(map->image).get());
  unit.setTextureAddressingMode(addressing(map->wrap[0]), addressing(map->wrap[1]), Ogre::TAM_WRAP);
  if (map->blocky) return unit.setTextureFiltering(Ogre::FO_LINEAR, Ogre::FO_POINT, Ogre::FO_LINEAR);
  const Quality& quality = graphics_.quality();
  unit.setTextureFiltering(quality.anisotropy > 1  ? Ogre::TFO_ANISOTROPIC
                           : quality.fine_surfaces ? Ogre::TFO_TRILINEAR
                                                   : Ogre::TFO_BILINEAR);
  unit.setTextureAnisotropy(quality.anisotropy);
  // Without anisotropy, floors blur long before they would shimmer.
  if (quality.anisotropy == 1) unit.setTextureMipmapBias(-0.6F);
}

void Surfaces::shade(Ogre::Pass& pass, const Batches::Surface& surface) const {
  const Scene::Material& source = surface.material;
  const bool shiny = graphics_.quality().fine_surfaces || surface.bent || source.roughness < 0.55F ||
                     source.metallic > 0.3F || source.maps[Use::finish_map];
  std::string defines = define("BLENDED", source.alpha == Alpha::blend) +
                        define("TWO_SIDED", source.double_sided) + define("SHINY", shiny) +
                        define("UNLIT", source.unlit) + define("LAMPS", lamps_) +
                        define("BENT", surface.bent);
  for (int use = 0; use < Use::uses; ++use) defines += define_map(source, use);
  graphics_.set_shaders(pass, "surface.vert", "surface.frag", defines, define("BENT", surface.bent));
  if (surface.bent) add_bones(pass);
  Parameters& vertex = *pass.getVertexProgramParameters();
  vertex.setNamedAutoConstant("to_screen", Parameters::ACT_WORLDVIEWPROJ_MATRIX);
  vertex.setNamedAutoConstant("to_world", Parameters::ACT_WORLD_MATRIX);
  vertex.setNamedAutoConstant("normal_to_world", Parameters::ACT_INVERSE_TRANSPOSE_WORLD_MATRIX);
  Parameters& fragment = *pass.getFragmentProgramParameters();
  fragment.setNamedAutoConstant("finish", Parameters::ACT_CUSTOM, finish_parameter);
  fragment.setNamedConstant("base_colour",
                            to_ogre(surface.bent ? glm::vec4(1) : source.colour, source.colour.a));
  fragment.setNamedConstant("emission", to_ogre(source.emission));
  fragment.setNamedConstant("metallic", source.metallic);
  fragment.setNamedConstant("roughness", source.roughness);

  Ogre::TextureUnitState& unit = add_unit(pass, "shadow_map", backing_.shadows);
  unit.setTextureFiltering(Ogre::FO_LINEAR, Ogre::FO_LINEAR, Ogre::FO_NONE);
  unit.setTextureAddressingMode(Ogre::TAM_CLAMP);
  unit.setTextureCompareEnabled(true);
  unit.setTextureCompareFunction(Ogre::CMPF_LESS_EQUAL);
  for (int use = 0; use < Use::uses; ++use) add_texture(pass, source, use);
  if (source.alpha == Alpha::blend) pass.setSceneBlending(Ogre::SBT_TRANSPARENT_ALPHA);
  pass.setDepthWriteEnabled(source.alpha != Alpha::blend && !has_depth_first(surface));
  pass.setDepthFunction(has_depth_first(surface) ? Ogre::CMPF_EQUAL : Ogre::CMPF_LESS_EQUAL);
}

void Surfaces::draw_depth(Ogre::Pass& pass, const Batches::Surface& surface) const {
  const Scene::Material& source = surface.material;
  const bool masked = source.alpha == Alpha::mask;
  graphics_.set_shaders(
      pass, "depth.vert", "depth.frag",
      define("MASKED", masked) + define_map(masked ? source : Scene::Material(), Use::colour_map),
      define("BENT", surface.bent));
  if (surface.bent) add_bones(pass);
  pass.getVertexProgramParameters()->setNamedAutoConstant("to_screen", Parameters::ACT_WORLDVIEWPROJ_MATRIX);
  pass.setColourWriteEnabled(false);
  if (!masked) return;
  pass.getFragmentProgramParameters()->setNamedConstant(
      "alpha_cutoff", source.alpha_cutoff / std::max(source.colour.a, 1e-3F));
  add_texture(pass, source, Use::colour_map);
}

void Surfaces::add_material(const Batches::Surface& surface) {
  const Scene::Material& source = surface.material;
  Owned<Ogre::Material> material = graphics_.new_material();
  Ogre::Technique& seen = *material->getTechnique(0);
  const bool depth_first = has_depth_first(surface);
  if (depth_first) draw_depth(*seen.getPass(0), surface);
  shade(depth_first ? *seen.createPass() : *seen.getPass(0), surface);
  seen.setCullingMode(source.double_sided ? Ogre::CULL_NONE : Ogre::CULL_CLOCKWISE);

  Ogre::Technique& casting = *material->createTechnique();
  casting.setSchemeName(shadow_scheme);
  draw_depth(*casting.createPass(), surface);
  casting.setCullingMode(Ogre::CULL_NONE);
  material->setLightingEnabled(false);
  material->load();
  materials_.push_back(std::move(material));
}

}  // namespace sheaf::client
