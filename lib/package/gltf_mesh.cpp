#include <numeric>

#include "package/gltf_file.h"
#include "package/skinning.h"
#include "world/limits.h"

namespace sheaf::gltf {
namespace {

using Indices = std::vector<std::uint32_t>;

enum Mode : std::size_t { triangle_list = 4, triangle_strip, triangle_fan };

Indices as_triangles(Indices corners, std::size_t mode) {
  if (mode == triangle_list) {
    corners.resize(corners.size() / 3 * 3);
    return corners;
  }
  if (corners.size() > limits::scene_triangles + 2)
    fail("it has more than {} triangles", limits::scene_triangles);
  Indices triangles;
  for (std::size_t i = 0; i + 2 < corners.size(); ++i) {
    if (mode == triangle_fan) {
      triangles.insert(triangles.end(), {corners[i + 1], corners[i + 2], corners[0]});
    } else {
      triangles.insert(triangles.end(), {corners[i], corners[i + 1 + i % 2], corners[i + 2 - i % 2]});
    }
  }
  return triangles;
}

template <class T>
void spread(File& file, std::vector<T>& attribute, const Indices& indices) {
  if (attribute.empty()) return;
  file.spend(indices.size() * sizeof(T));
  std::vector<T> corners;
  corners.reserve(indices.size());
  for (const std::uint32_t index : indices) corners.push_back(attribute[index]);
  attribute = std::move(corners);
}

/// glTF asks for flat shading where normals are missing, so each triangle gets corners of its own.
void add_flat_normals(File& file, Scene::Primitive& primitive) {
  const auto spread_each = [&](auto&... attributes) { (spread(file, attributes, primitive.indices), ...); };
  spread_each(primitive.positions, primitive.uvs[0], primitive.uvs[1], primitive.colours,
              primitive.rigging.joints, primitive.rigging.weights);
  for (Scene::ShapeKey& key : primitive.shape_keys) spread_each(key.positions, key.normals);
  std::iota(primitive.indices.begin(), primitive.indices.end(), 0);
  file.spend(primitive.positions.size() * sizeof(glm::vec3));
  primitive.normals.reserve(primitive.positions.size());
  for (std::size_t i = 0; i < primitive.positions.size(); i += 3) {
    const glm::dvec3 a = primitive.positions[i];
    const glm::dvec3 b = primitive.positions[i + 1];
    const glm::dvec3 c = primitive.positions[i + 2];
    primitive.normals.insert(primitive.normals.end(), 3, unit_or_up(glm::cross(b - a, c - a)));
  }
}

template <class T>
std::vector<T> attribute(File& file, const Value& attributes, const std::string& name,
                         std::optional<std::size_t> count, int fewest = T::length()) {
  if (part(attributes, name).is_null()) return {};
  return at_place(name, [&] {
    std::vector<T> values = file.elements<T>(attributes[name], fewest);
    if (count && values.size() != *count) fail("{} values for {} positions", values.size(), *count);
    return values;
  });
}

/// The primitive takes its shape at rest. A key is kept only if `animated`, since each is as large as the
/// mesh.
void add_shape_keys(File& file, const List& targets, const std::vector<float>& weights, bool animated,
                    Scene::Primitive& primitive) {
  for (std::size_t key = 0; key < std::min(targets.size(), weights.size()); ++key) {
    const auto add = [&](const char* name, std::vector<glm::vec3>& values) {
      if ((weights[key] == 0 && !animated) || values.empty()) return std::vector<glm::vec3>();
      auto shifts = attribute<glm::vec3>(file, targets[key], name, values.size());
      for (std::size_t i = 0; i < shifts.size(); ++i) values[i] += shifts[i] * weights[key];
      return shifts;
    };
    Scene::ShapeKey shape{add("POSITION", primitive.positions), add("NORMAL", primitive.normals)};
    if (animated) primitive.shape_keys.push_back(std::move(shape));
  }
  if (primitive.shape_keys.empty()) return;
  file.spend(weights.size() * sizeof(Scene::ShapeKey));
  primitive.shape_keys.resize(weights.size());
}

/// One for each of the mesh's shape keys.
std::vector<float> weights_at_rest(const Value& mesh) {
  std::vector<float> weights;
  for (const Value& primitive : list_in(mesh, "primitives")) {
    weights.resize(std::max(weights.size(), list_in(primitive, "targets").size()));
  }
  const List& given = list_in(mesh, "weights");
  for (std::size_t key = 0; key < std::min(given.size(), weights.size()); ++key) {
    weights[key] =
        static_cast<float>(std::clamp(as_number(given[key], "weights"), -heaviest_key, heaviest_key));
  }
  return weights;
}

void read_weights(File& file, const Value& attributes, std::size_t count, Scene::Rigging& rigging) {
  const auto joints = attribute<glm::vec4>(file, attributes, "JOINTS_0", count);
  if (joints.empty()) return;
  rigging.weights = attribute<glm::vec4>(file, attributes, "WEIGHTS_0", count);
  if (rigging.weights.empty()) fail("it has JOINTS_0 and no WEIGHTS_0");
  for (const glm::vec4& four : joints) rigging.joints.emplace_back(glm::clamp(four, 0.0F, 65535.0F));
  for (glm::vec4& four : rigging.weights) {
    four = glm::max(four, 0.0F);
    const float sum = four.x + four.y + four.z + four.w;
    four = sum > 1e-6F ? four / sum : glm::vec4(1, 0, 0, 0);
  }
}

Scene::Primitive read_primitive(File& file, const Value& source, std::size_t mode,
                                const std::vector<float>& shape_weights, bool animated,
                                const std::vector<Scene::Material>& materials) {
  const Value& attributes = part(source, "attributes");
  Scene::Primitive primitive{.positions = attribute<glm::vec3>(file, attributes, "POSITION", {}),
                             .material = index_in(source, "material", materials)};
  const std::size_t count = primitive.positions.size();
  if (count == 0) return {};
  primitive.normals = attribute<glm::vec3>(file, attributes, "NORMAL", count);
  primitive.colours = attribute<glm::vec4>(file, attributes, "COLOR_0", count, 3);
  const auto sets = primitive.material ? materials[*primitive.material].uv_sets : std::vector<std::size_t>();
  for (std::size_t i = 0; i < sets.size(); ++i) {
    primitive.uvs.at(i) = attribute<glm::vec2>(file, attributes, fmt::format("TEXCOORD_{}", sets[i]), count);
  }
  read_weights(file, attributes, count, primitive.rigging);
  add_shape_keys(file, list_in(source, "targets"), shape_weights, animated, primitive);

  Indices corners(source["indices"].is_null() ? count : 0);
  std::iota(corners.begin(), corners.end(), 0);
  if (corners.empty()) corners = file.indices(source["indices"]);
  for (const std::uint32_t index : corners) {
    if (index >= count) fail("index {} is past its {} vertices", index, count);
  }
  primitive.indices = as_triangles(std::move(corners), mode);
  file.spend(primitive.indices.size() * sizeof(std::uint32_t));

  for (glm::vec3& normal : primitive.normals) normal = unit_or_up(normal);
  if (primitive.normals.empty()) add_flat_normals(file, primitive);
  return primitive;
}

std::vector<Scene::Joint> read_skin(File& file, const Value& source, const NodePlaces& places) {
  std::vector<Scene::Joint> skin;
  file.spend(list_in(source, "joints").size() * sizeof(Scene::Joint));
  for (const Value& joint : list_in(source, "joints")) {
    const std::optional<std::size_t> node = item_at(places, as_whole(joint, "node"), "node");
    if (!node) fail("its joint {} is not in the scene", to_json(joint));
    skin.push_back({*node});
  }
  if (part(source, "inverseBindMatrices").is_null()) return skin;
  const std::vector<glm::mat4> matrices = file.elements<glm::mat4>(source["inverseBindMatrices"]);
  if (matrices.size() < skin.size()) fail("it has {} matrices for {} joints", matrices.size(), skin.size());
  for (std::size_t i = 0; i < skin.size(); ++i) skin[i].from_mesh = glm::dmat4(glm::dmat4x3(matrices[i]));
  return skin;
}

void bend_to_rest(Scene::Primitive& primitive, std::span<const glm::mat4> joints) {
  Scene::Rigging& rigging = primitive.rigging;
  if (rigging.joints.empty()) return;
  for (std::size_t i = 0; i < rigging.joints.size() * 4; ++i) {
    const auto k = static_cast<int>(i % 4);
    if (rigging.weights[i / 4][k] > 0 && rigging.joints[i / 4][k] >= joints.size()) {
      fail("its skin has no joint {}", rigging.joints[i / 4][k]);
    }
  }
  rigging.positions = primitive.positions;
  rigging.normals = primitive.normals;
  bend(rigging, joints, primitive.positions, primitive.normals);
}

}  // namespace

Scene::Mesh read_mesh(File& file, const Value& source, const std::vector<Scene::Material>& materials,
                      bool animated) {
  Scene::Mesh mesh{.weights = weights_at_rest(source)};
  for (const Value& each : list_in(source, "primitives")) {
    const std::size_t mode = whole_in(each, "mode").value_or(triangle_list);
    if (mode > triangle_fan) fail("{} is not a primitive mode", mode);
    if (mode < triangle_list) continue;
    file.spend(sizeof(Scene::Primitive));
    Scene::Primitive primitive = read_primitive(file, each, mode, mesh.weights, animated, materials);
    if (!primitive.indices.empty()) mesh.primitives.push_back(std::move(primitive));
  }
  return mesh;
}

void read_skins(File& file, const NodePlaces& places, Scene& scene) {
  constexpr std::size_t bytes_of_a_vertex = 128;
  const std::size_t unskinned = scene.meshes.size();
  std::vector<glm::dmat4> to_world;
  to_world.reserve(scene.nodes.size());
  for (const Scene::Node& node : scene.nodes) to_world.push_back(node.to_world);
  for (std::size_t index = 0; index < places.size(); ++index) {
    if (!places[index] || !scene.nodes[*places[index]].mesh) continue;
    const Value& source = file.all("nodes")[index];
    Scene::Node& node = scene.nodes[*places[index]];
    at_place(place_of("node", index, source), [&] {
      const std::optional<std::size_t> skin = index_in(source, "skin", file.all("skins"));
      if (!skin) return;
      node.skin = at_place("its skin", [&] { return read_skin(file, file.all("skins")[*skin], places); });
      for (const Scene::Primitive& each : scene.meshes[*node.mesh].primitives) {
        const std::size_t bytes = bytes_of_a_vertex + each.shape_keys.size() * 2 * sizeof(glm::vec3);
        file.spend(sizeof each + (each.positions.size() + 2) * bytes + each.indices.size() * 4);
      }
      Scene::Mesh mesh = scene.meshes[*node.mesh];
      const std::vector<glm::mat4> joints = joint_matrices(node.skin, *places[index], to_world);
      for (Scene::Primitive& primitive : mesh.primitives) bend_to_rest(primitive, joints);
      node.mesh = scene.meshes.size();
      scene.meshes.push_back(std::move(mesh));
    });
  }
  for (Scene::Mesh& mesh : std::span(scene.meshes).first(unskinned)) {
    for (Scene::Primitive& primitive : mesh.primitives) primitive.rigging = {};
  }
}

}  // namespace sheaf::gltf
