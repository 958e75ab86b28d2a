#include "client/view/surfaces.h"

#include <stb/stb_image.h>

#include "world/error.h"

namespace sheaf::client {
namespace {

using Alpha = Scene::Material::Alpha;
using Parameters = Ogre::GpuProgramParameters;

constexpr int largest_side = 8192;
constexpr std::size_t most_texels = std::size_t{8} * largest_side * largest_side;

/// Read from the header alone: a few kilobytes of PNG can unpack to gigabytes.
std::size_t texels_of(const std::string& bytes) {
  int width = 0;
  int height = 0;
  int channels = 0;
  if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                            &width, &height, &channels) == 0) {
    fail("it is damaged, or far larger than {0}x{0}", largest_side);
  }
  if (width > largest_side || height > largest_side) {
    fail("it is {0}x{1}, and the limit is {2}x{2}", width, height, largest_side);
  }
  return static_cast<std::size_t>(width) * height;
}

Ogre::Image decode(const std::string& bytes) {
  const Ogre::DataStreamPtr stream =
      std::make_shared<Ogre::MemoryDataStream>(const_cast<char*>(bytes.data()), bytes.size(), false, true);
  Ogre::Image image;
  if (!attempt([&] { image.load(stream, bytes.starts_with("\x89PNG") ? "png" : "jpg"); }))
    fail("it is damaged");
  return image;
}

Ogre::TextureUnitState& add_unit(Ogre::Pass& pass, const char* uniform, const Ogre::TexturePtr& texture) {
  pass.getFragmentProgramParameters()->setNamedConstant(uniform,
                                                        static_cast<int>(pass.getNumTextureUnitStates()));
  Ogre::TextureUnitState& unit = *pass.createTextureUnitState();
  unit.setTexture(texture);
  return unit;
}

}  // namespace

Surfaces::Surfaces(Graphics& graphics, const Scene& scene, const Ogre::TexturePtr& shadows, std::size_t lamps)
    : graphics_(graphics), lamps_(static_cast<int>(lamps)) {
  for (Scene::Material source : scene.materials) {
    if (!graphics.quality().fine_surfaces) source.normal_image.reset();
    load_image(scene, source.colour_image);
    load_image(scene, source.normal_image);
    add_material(source, shadows);
  }
  // glTF's own default is rough metal, which makes a model that nobody painted look broken.
  add_material({.colour = {0.6, 0.6, 0.6, 1}, .metallic = 0}, shadows);
}

void Surfaces::load_image(const Scene& scene, std::optional<std::size_t> image) {
  if (!image || textures_.contains(*image)) return;
  at_place(fmt::format("image {}", *image), [&] {
    const std::string& bytes = scene.images[*image].bytes;
    texels_ += texels_of(bytes);
    if (texels_ > most_texels) fail("the scene's images would take more than {} GiB", most_texels * 4 >> 30);
    textures_[*image] = Owned(graphics_.root().getTextureManager()->loadImage(
        graphics_.new_name(), Ogre::ResourceGroupManager::DEFAULT_RESOURCE_GROUP_NAME, decode(bytes)));
  });
}

void Surfaces::add_texture(Ogre::Pass& pass, const char* uniform, std::size_t image) const {
  Ogre::TextureUnitState& unit = add_unit(pass, uniform, textures_.at(image).get());
  const Quality& quality = graphics_.quality();
  unit.setTextureFiltering(quality.anisotropy > 1  ? Ogre::TFO_ANISOTROPIC
                           : quality.fine_surfaces ? Ogre::TFO_TRILINEAR
                                                   : Ogre::TFO_BILINEAR);
  unit.setTextureAnisotropy(quality.anisotropy);
  // Without anisotropy, floors blur long before they would shimmer.
  if (quality.anisotropy == 1) unit.setTextureMipmapBias(-0.6F);
}

void Surfaces::shade(Ogre::Pass& pass, const Scene::Material& source, const Ogre::TexturePtr& shadows) const {
  const bool shiny = graphics_.quality().fine_surfaces || source.roughness < 0.55F || source.metallic > 0.3F;
  graphics_.set_shaders(pass, "surface.vert", "surface.frag",
                        define("COLOUR_MAP", source.colour_image.has_value()) +
                            define("NORMAL_MAP", source.normal_image.has_value()) +

                            define("BLENDED", source.alpha == Alpha::blend) +
                            define("TWO_SIDED", source.double_sided) + define("SHINY", shiny) +
                            define("LAMPS", lamps_));
  Parameters& vertex = *pass.getVertexProgramParameters();
  vertex.setNamedAutoConstant("to_screen", Parameters::ACT_WORLDVIEWPROJ_MATRIX);
  vertex.setNamedAutoConstant("to_world", Parameters::ACT_WORLD_MATRIX);
  vertex.setNamedAutoConstant("normal_to_world", Parameters::ACT_INVERSE_TRANSPOSE_WORLD_MATRIX);
  Parameters& fragment = *pass.getFragmentProgramParameters();
  fragment.setNamedAutoConstant("finish", Parameters::ACT_CUSTOM, finish_parameter);
  fragment.setNamedConstant("base_colour", to_ogre(source.colour, source.colour.a));
  fragment.setNamedConstant("emission", to_ogre(source.emission));
  fragment.setNamedConstant("metallic", source.metallic);
  fragment.setNamedConstant("roughness", std::max(source.roughness, 0.08F));

  Ogre::TextureUnitState& unit = add_unit(pass, "shadow_map", shadows);
  unit.setTextureFiltering(Ogre::FO_LINEAR, Ogre::FO_LINEAR, Ogre::FO_NONE);
  unit.setTextureAddressingMode(Ogre::TAM_CLAMP);
  unit.setTextureCompareEnabled(true);
  unit.setTextureCompareFunction(Ogre::CMPF_LESS_EQUAL);
  if (source.colour_image) add_texture(pass, "colour_map", *source.colour_image);
  if (source.normal_image) add_texture(pass, "normal_map", *source.normal_image);
  if (source.alpha == Alpha::blend) pass.setSceneBlending(Ogre::SBT_TRANSPARENT_ALPHA);
  pass.setDepthWriteEnabled(false);
  pass.setDepthFunction(source.alpha == Alpha::blend ? Ogre::CMPF_LESS_EQUAL : Ogre::CMPF_EQUAL);
}

void Surfaces::draw_depth(Ogre::Pass& pass, const Scene::Material& source) const {
  const bool masked = source.alpha == Alpha::mask;
  graphics_.set_shaders(pass, "depth.vert", "depth.frag",
                        define("MASKED", masked) + define("COLOUR_MAP", masked && source.colour_image));
  pass.getVertexProgramParameters()->setNamedAutoConstant("to_screen", Parameters::ACT_WORLDVIEWPROJ_MATRIX);
  pass.setColourWriteEnabled(false);
  if (!masked) return;
  pass.getFragmentProgramParameters()->setNamedConstant(
      "alpha_cutoff", source.alpha_cutoff / std::max(source.colour.a, 1e-3F));
  if (source.colour_image) add_texture(pass, "colour_map", *source.colour_image);
}

void Surfaces::add_material(const Scene::Material& source, const Ogre::TexturePtr& shadows) {
  Owned<Ogre::Material> material = graphics_.new_material();
  Ogre::Technique& seen = *material->getTechnique(0);
  // Ogre draws all first passes before any second one, so with depth first each pixel is shaded once.
  // The first pass also cuts the holes of a mask.
  const bool depth_first = source.alpha != Alpha::blend;
  if (depth_first) draw_depth(*seen.getPass(0), source);
  shade(depth_first ? *seen.createPass() : *seen.getPass(0), source, shadows);
  seen.setCullingMode(source.double_sided ? Ogre::CULL_NONE : Ogre::CULL_CLOCKWISE);

  Ogre::Technique& casting = *material->createTechnique();
  casting.setSchemeName(shadow_scheme);
  draw_depth(*casting.createPass(), source);
  casting.setCullingMode(Ogre::CULL_NONE);
  material->setLightingEnabled(false);
  material->load();
  materials_.push_back(std::move(material));
}

}  // namespace sheaf::client
