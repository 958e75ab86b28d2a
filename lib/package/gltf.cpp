#include "package/gltf.h"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <map>
#include <set>

#include "package/gltf_file.h"
#include "world/text.h"

namespace sheaf {
namespace {

/// Far past any real scene, and small enough that products of such numbers fit a float.
constexpr double largest_number = 1e12;

/// For each of the file's nodes, its place in Scene::nodes if the default scene has it.
using NodePlaces = std::vector<std::optional<std::size_t>>;

std::string place_of(std::string_view kind, std::size_t index, const std::string& name) {
  if (name.empty()) return fmt::format("{} {}", kind, index);
  return fmt::format("{} \"{}\"", kind, one_line(name.substr(0, 100)));
}

/// Converts each of `sources`, and names the one that fails.
template <class Source, class Read>
auto read_each(std::string_view kind, const std::vector<Source>& sources, Read read) {
  std::vector<std::invoke_result_t<Read, const Source&>> results;
  results.reserve(sources.size());
  for (const Source& source : sources) {
    results.push_back(at_place(place_of(kind, results.size(), source.name), [&] { return read(source); }));
  }
  return results;
}

float bounded(double number, double most = largest_number) {
  return static_cast<float>(std::clamp(number, 0.0, most));
}

template <class Vector>
Vector vector_or(const std::vector<double>& numbers, std::string_view what, Vector otherwise) {
  if (numbers.empty()) return otherwise;
  if (std::ssize(numbers) != Vector::length()) {
    fail("its {} has {} numbers, not {}", what, numbers.size(), Vector::length());
  }
  for (int i = 0; i < Vector::length(); ++i) {
    if (std::abs(numbers[i]) > largest_number) fail("its {} is too large", what);
    otherwise[i] = static_cast<typename Vector::value_type>(numbers[i]);
  }
  return otherwise;
}

const tinygltf::Value& extension_field(const tinygltf::ExtensionMap& extensions, const std::string& name,
                                       const std::string& field) {
  static const tinygltf::Value none;
  const auto found = extensions.find(name);
  return found != extensions.end() && found->second.Has(field) ? found->second.Get(field) : none;
}

std::optional<std::size_t> image_of(const tinygltf::Model& model, int texture) {
  if (texture == -1) return std::nullopt;
  const int image = item_at(model.textures, texture, "texture").source;
  if (image == -1) return std::nullopt;
  item_at(model.images, image, "image");
  return image;
}

Scene::Material read_material(const tinygltf::Model& model, const tinygltf::Material& source) {
  using Alpha = Scene::Material::Alpha;
  const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
  const auto& strength =
      extension_field(source.extensions, "KHR_materials_emissive_strength", "emissiveStrength");
  // Without its texture, the factor would light up the whole surface.
  const float glow = source.emissiveTexture.index != -1 ? 0
                     : strength.IsNumber()              ? bounded(strength.GetNumberAsDouble(), 1e6)
                                                        : 1;
  return {
      .colour = glm::clamp(vector_or(pbr.baseColorFactor, "colour", glm::vec4(1)), 0.0F, 1.0F),
      .emission = glm::max(vector_or(source.emissiveFactor, "emission", glm::vec3(0)), 0.0F) * glow,
      .metallic = bounded(pbr.metallicFactor, 1),
      .roughness = bounded(pbr.roughnessFactor, 1),
      .colour_image = image_of(model, pbr.baseColorTexture.index),
      .normal_image = image_of(model, source.normalTexture.index),
      .alpha = source.alphaMode == "BLEND"  ? Alpha::blend
               : source.alphaMode == "MASK" ? Alpha::mask
                                            : Alpha::opaque,
      .alpha_cutoff = bounded(source.alphaCutoff),
      .double_sided = source.doubleSided,
  };
}

Scene::Light read_light(const tinygltf::Light& source) {
  using Kind = Scene::Light::Kind;
  if (source.type != "directional" && source.type != "point" && source.type != "spot") {
    fail("its type is not directional, point or spot");
  }
  return {
      .kind = source.type == "directional" ? Kind::directional
              : source.type == "spot"      ? Kind::spot
                                           : Kind::point,
      .colour = glm::clamp(vector_or(source.color, "colour", glm::vec3(1)), 0.0F, 1.0F),
      .intensity = bounded(source.intensity),
      .range = bounded(source.range),
  };
}

glm::dvec4 unit_rotation(glm::dvec4 xyzw) {
  const double length = glm::length(xyzw);
  return length > 0 ? xyzw / length : glm::dvec4(0, 0, 0, 1);
}

/// A mirror becomes a negative scale along X.
void decompose(const glm::dmat4& matrix, Scene::Node& node) {
  glm::dmat3 axes(matrix);
  node.translation = matrix[3];
  node.scale = {glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
  if (glm::determinant(axes) < 0) node.scale.x = -node.scale.x;
  for (int i = 0; i < 3; ++i) axes[i] = node.scale[i] != 0 ? axes[i] / node.scale[i] : Vec3(0);
  // An axis that is scaled to nothing still has a direction, which the other two give.
  for (int i = 0; i < 3; ++i) {
    if (node.scale[i] == 0) axes[i] = glm::cross(axes[(i + 1) % 3], axes[(i + 2) % 3]);
  }
  node.rotation = glm::normalize(glm::quat_cast(axes));
}

/// Fills in the node's transform, and returns it as a matrix.
glm::dmat4 read_transform(const tinygltf::Node& source, Scene::Node& node) {
  if (!source.matrix.empty()) {
    if (source.matrix.size() != 16) fail("its matrix has {} numbers, not 16", source.matrix.size());
    if (std::ranges::any_of(source.matrix, [](double n) { return std::abs(n) > largest_number; })) {
      fail("its matrix is too large");
    }
    const glm::dmat4 matrix(glm::dmat4x3(glm::make_mat4(source.matrix.data())));
    decompose(matrix, node);
    return matrix;
  }
  const glm::dvec4 rotation = unit_rotation(vector_or(source.rotation, "rotation", glm::dvec4(0, 0, 0, 1)));
  node.translation = vector_or(source.translation, "translation", Vec3(0));
  node.rotation = glm::dquat(rotation.w, rotation.x, rotation.y, rotation.z);
  node.scale = vector_or(source.scale, "scale", Vec3(1));
  return glm::scale(glm::translate(glm::dmat4(1), node.translation) * glm::mat4_cast(node.rotation),
                    node.scale);
}

Scene::Node read_node(const GltfFile& file, int index, std::optional<std::size_t> parent,
                      const Scene& scene) {
  const tinygltf::Node& source = file.model().nodes[index];
  Scene::Node node{.name = one_line(source.name), .parent = parent};
  node.to_world = read_transform(source, node);
  if (parent) node.to_world = scene.nodes[*parent].to_world * node.to_world;
  for (int column = 0; column < 4; ++column) {
    if (glm::length(node.to_world[column]) > largest_number) fail("it is too large or too far away");
  }
  if (source.mesh != -1) {
    item_at(scene.meshes, source.mesh, "mesh");
    node.mesh = source.mesh;
  }
  if (const auto& light = extension_field(source.extensions, "KHR_lights_punctual", "light"); light.IsInt()) {
    item_at(scene.lights, light.GetNumberAsInt(), "light");
    node.light = light.GetNumberAsInt();
  }
  if (const Dict* extras = file.json()["nodes"].list()[index]["extras"].get_if<Dict>()) node.extras = *extras;
  return node;
}

/// The default scene's roots. A file with no scene gives all the nodes that are nobody's child.
std::vector<int> roots_of(const tinygltf::Model& model) {
  if (!model.scenes.empty() || model.defaultScene != -1) {
    return item_at(model.scenes, model.defaultScene == -1 ? 0 : model.defaultScene, "scene").nodes;
  }
  std::set<int> children;
  for (const tinygltf::Node& node : model.nodes) children.insert(node.children.begin(), node.children.end());
  std::vector<int> roots;
  for (int i = 0; i < std::ssize(model.nodes); ++i) {
    if (!children.contains(i)) roots.push_back(i);
  }
  return roots;
}

NodePlaces read_nodes(const GltfFile& file, Scene& scene) {
  constexpr int deepest = 256;
  struct Waiting {
    int index;
    std::optional<std::size_t> parent;
    int depth;
  };
  std::vector<Waiting> waiting;
  const auto add = [&](const std::vector<int>& nodes, std::optional<std::size_t> parent, int depth) {
    for (std::size_t i = nodes.size(); i-- > 0;) waiting.push_back({nodes[i], parent, depth});
  };
  NodePlaces places(file.model().nodes.size());
  add(roots_of(file.model()), std::nullopt, 1);
  while (!waiting.empty()) {
    const Waiting next = waiting.back();
    waiting.pop_back();
    const tinygltf::Node& source = item_at(file.model().nodes, next.index, "node");
    at_place(place_of("node", next.index, source.name), [&] {
      if (places[next.index]) fail("it is its own ancestor, or has two parents");
      if (next.depth > deepest) fail("nodes nest deeper than {}", deepest);
      places[next.index] = scene.nodes.size();
      scene.nodes.push_back(read_node(file, next.index, next.parent, scene));
    });
    add(source.children, places[next.index], next.depth + 1);
  }
  return places;
}

void check_triangle_count(const Scene& scene) {
  std::vector<std::size_t> counts;
  for (const Scene::Mesh& mesh : scene.meshes) {
    counts.push_back(0);
    for (const Scene::Primitive& primitive : mesh.primitives) counts.back() += primitive.indices.size() / 3;
  }
  std::size_t total = 0;
  for (const Scene::Node& node : scene.nodes) total += node.mesh ? counts[*node.mesh] : 0;
  if (total > most_triangles) fail("the scene has {} triangles, and the limit is {}", total, most_triangles);
}

void read_keys(GltfFile& file, const tinygltf::AnimationSampler& sampler, Scene::Channel& channel) {
  const bool turns = channel.path == Scene::Channel::Path::rotation;
  const std::vector<glm::vec4> times = file.vectors(sampler.input, 1, 1);
  const std::vector<glm::vec4> values = file.vectors(sampler.output, turns ? 4 : 3, turns ? 4 : 3);
  // A cubic spline's key is a tangent, a value and another tangent.
  const std::size_t per_key = sampler.interpolation == "CUBICSPLINE" ? 3 : 1;
  if (times.empty() || values.size() != times.size() * per_key) {
    fail("a channel has {} times and {} values", times.size(), values.size());
  }
  channel.stepped = sampler.interpolation == "STEP";
  for (std::size_t i = 0; i < times.size(); ++i) {
    if (i > 0 && times[i].x < times[i - 1].x) fail("a channel's times go backwards");
    if (i > 0 && times[i].x == times[i - 1].x) continue;
    const glm::vec4 value = values[i * per_key + per_key / 2];
    if (glm::length(glm::dvec4(value)) > largest_number) fail("a channel's value is too large");
    channel.times.push_back(times[i].x);
    channel.values.push_back(turns ? glm::vec4(unit_rotation(value)) : value);
  }
}

Scene::Animation read_animation(GltfFile& file, const tinygltf::Animation& source, const NodePlaces& places) {
  using Path = Scene::Channel::Path;
  static const std::map<std::string, Path> paths{
      {"translation", Path::translation}, {"rotation", Path::rotation}, {"scale", Path::scale}};
  Scene::Animation animation{.name = one_line(source.name)};
  for (const tinygltf::AnimationChannel& channel : source.channels) {
    const auto path = paths.find(channel.target_path);
    if (path == paths.end()) continue;
    const std::optional<std::size_t> node = item_at(places, channel.target_node, "node");
    if (!node) continue;
    animation.channels.push_back({.node = *node, .path = path->second});
    read_keys(file, item_at(source.samplers, channel.sampler, "sampler"), animation.channels.back());
  }
  return animation;
}

Scene read_scene(GltfFile& file) {
  const tinygltf::Model& model = file.model();
  Scene scene;
  scene.images = read_each("image", model.images, [&](const tinygltf::Image& image) {
    return Scene::Image{file.image(static_cast<int>(&image - model.images.data()))};
  });
  scene.materials = read_each("material", model.materials,
                              [&](const auto& source) { return read_material(model, source); });
  scene.lights = read_each("light", model.lights, read_light);
  scene.meshes =
      read_each("mesh", model.meshes, [&](const auto& mesh) { return read_gltf_mesh(file, mesh); });
  const NodePlaces places = read_nodes(file, scene);
  check_triangle_count(scene);
  scene.animations = read_each("animation", model.animations,
                               [&](const auto& source) { return read_animation(file, source, places); });
  return scene;
}

}  // namespace

Scene read_gltf(const std::string& path, const FileReader& files) {
  return at_place(path, [&] {
    GltfFile file(path, files);
    return read_scene(file);
  });
}

}  // namespace sheaf
