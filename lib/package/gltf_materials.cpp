#include <algorithm>

#include "package/gltf_file.h"

namespace sheaf::gltf {
namespace {

using Material = Scene::Material;

Scene::Map::Wrap wrap_in(const Value& sampler, std::string_view key) {
  using Wrap = Scene::Map::Wrap;
  constexpr std::size_t clamp_to_edge = 33071;
  constexpr std::size_t mirrored_repeat = 33648;
  const std::optional<std::size_t> code = whole_in(sampler, key);
  return code == clamp_to_edge ? Wrap::clamp : code == mirrored_repeat ? Wrap::mirror : Wrap::repeat;
}

glm::mat3x2 read_uv_transform(const Value& source) {
  const glm::vec2 scale = vector_in(source, "scale", glm::vec2(1));
  const float turn = number_in(source, "rotation", 0, -largest_number, largest_number);
  return {glm::vec2(std::cos(turn), -std::sin(turn)) * scale.x,
          glm::vec2(std::sin(turn), std::cos(turn)) * scale.y, vector_in(source, "offset", glm::vec2(0))};
}

std::size_t place_of_uvs(std::size_t set, std::vector<std::size_t>& sets) {
  if (std::ranges::find(sets, set) == sets.end()) sets.push_back(set);
  if (sets.size() > 2) fail("it uses more than two UV maps");
  return std::ranges::find(sets, set) - sets.begin();
}

std::optional<Scene::Map> read_map(const File& file, const Value& use, Material& material) {
  constexpr std::size_t nearest = 9728;
  if (use.is_null()) return std::nullopt;
  const Value& texture = item_at(file.all("textures"), as_whole(use["index"], "texture"), "texture");
  const std::optional<std::size_t> image = whole_in(texture, "source");
  if (!image) return std::nullopt;
  item_at(file.all("images"), *image, "image");
  const auto sampler_index = index_in(texture, "sampler", file.all("samplers"));
  const Value sampler = sampler_index ? file.all("samplers")[*sampler_index] : Value();
  const Value& transform = extension(use, "KHR_texture_transform");
  const std::size_t set = whole_in(transform, "texCoord").value_or(whole_in(use, "texCoord").value_or(0));
  return Scene::Map{
      .image = *image,
      .uvs = place_of_uvs(set, material.uv_sets),
      .transform = read_uv_transform(transform),
      .wrap = {wrap_in(sampler, "wrapS"), wrap_in(sampler, "wrapT")},
      .blocky = whole_in(sampler, "magFilter") == nearest,
      .strength = number_in(use, "scale", 1, -100, 100) * number_in(use, "strength", 1, 0, 1),
  };
}

}  // namespace

Material read_material(const File& file, const Value& source) {
  using Alpha = Material::Alpha;
  const Value& pbr = part(source, "pbrMetallicRoughness");
  const std::string alpha = text_in(source, "alphaMode");
  const float glow =
      number_in(extension(source, "KHR_materials_emissive_strength"), "emissiveStrength", 1, 0, 1e6);
  Material material{
      .colour = glm::clamp(vector_in(pbr, "baseColorFactor", glm::vec4(1)), 0.0F, 1.0F),
      .emission = glm::max(vector_in(source, "emissiveFactor", glm::vec3(0)), 0.0F) * glow,
      .metallic = number_in(pbr, "metallicFactor", 1, 0, 1),
      .roughness = number_in(pbr, "roughnessFactor", 1, 0, 1),
      .alpha = alpha == "BLEND" ? Alpha::blend : (alpha == "MASK" ? Alpha::mask : Alpha::opaque),
      .alpha_cutoff = number_in(source, "alphaCutoff", 0.5, 0, 2),
      .double_sided = part(source, "doubleSided").truthy(),
      .unlit = !extension(source, "KHR_materials_unlit").is_null(),
      .name = name_in(source),
  };
  material.maps = {read_map(file, part(pbr, "baseColorTexture"), material),
                   read_map(file, part(source, "normalTexture"), material),
                   read_map(file, part(source, "emissiveTexture"), material),
                   read_map(file, part(pbr, "metallicRoughnessTexture"), material),
                   read_map(file, part(source, "occlusionTexture"), material)};
  // Glass is drawn as see-through, without bending what lies behind it.
  const float clear =
      number_in(extension(source, "KHR_materials_transmission"), "transmissionFactor", 0, 0, 1);
  if (clear > 0) {
    material.colour.a = (material.alpha == Alpha::blend ? material.colour.a : 1) * (1 - 0.8F * clear);
    material.alpha = Alpha::blend;
  }
  return material;
}

}  // namespace sheaf::gltf
