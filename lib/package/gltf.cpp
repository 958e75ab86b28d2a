#include "package/gltf.h"

#include <glm/gtc/matrix_transform.hpp>

#include "package/gltf_file.h"
#include "world/limits.h"

namespace sheaf {
namespace gltf {
namespace {

constexpr std::size_t most_of_a_kind = 500'000;

Scene::Light read_light(const Value& source) {
  using Kind = Scene::Light::Kind;
  static const std::map<std::string, Kind> kinds{
      {"directional", Kind::directional}, {"point", Kind::point}, {"spot", Kind::spot}};
  const auto kind = kinds.find(text_in(source, "type"));
  if (kind == kinds.end()) fail("its type is not directional, point or spot");
  const float outer =
      number_in(source["spot"], "outerConeAngle", glm::quarter_pi<double>(), 0, glm::half_pi<double>());
  return {
      .kind = kind->second,
      .colour = glm::clamp(vector_in(source, "color", glm::vec3(1)), 0.0F, 1.0F),
      .intensity = number_in(source, "intensity", 1, 0, largest_number),
      .range = number_in(source, "range", 0, 0, largest_number),
      .inner_cone = number_in(source["spot"], "innerConeAngle", 0, 0, outer),
      .outer_cone = outer,
  };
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
glm::dmat4 read_transform(const Value& source, Scene::Node& node) {
  if (const List& numbers = list_in(source, "matrix"); !numbers.empty()) {
    if (numbers.size() != 16) fail("its matrix has {} numbers, not 16", numbers.size());
    glm::dmat4 matrix(1);
    for (int i = 0; i < 12; ++i) matrix[i / 3][i % 3] = as_number(numbers[i / 3 * 4 + i % 3], "matrix");
    decompose(matrix, node);
    return matrix;
  }
  const glm::dvec4 rotation = unit_rotation(vector_in(source, "rotation", glm::dvec4(0, 0, 0, 1)));
  node.translation = vector_in(source, "translation", Vec3(0));
  node.rotation = glm::dquat(rotation.w, rotation.x, rotation.y, rotation.z);
  node.scale = vector_in(source, "scale", Vec3(1));
  return glm::scale(glm::translate(glm::dmat4(1), node.translation) * glm::mat4_cast(node.rotation),
                    node.scale);
}

Scene::Node read_node(const Value& source, std::optional<std::size_t> parent, const Scene& scene) {
  Scene::Node node{.name = name_in(source), .parent = parent};
  node.to_world = read_transform(source, node);
  if (parent) node.to_world = scene.nodes[*parent].to_world * node.to_world;
  for (int column = 0; column < 4; ++column) {
    if (glm::length(node.to_world[column]) > largest_number) fail("it is too large or too far away");
  }
  node.mesh = index_in(source, "mesh", scene.meshes);
  node.light = index_in(extension(source, "KHR_lights_punctual"), "light", scene.lights);
  if (const Dict* extras = part(source, "extras").get_if<Dict>()) node.extras = *extras;
  return node;
}

/// The default scene's roots. A file with no scene gives all the nodes that are nobody's child.
List roots_of(const File& file) {
  const std::optional<std::size_t> chosen = whole_in(file.json(), "scene");
  if (chosen || !file.all("scenes").empty()) {
    return list_in(item_at(file.all("scenes"), chosen.value_or(0), "scene"), "nodes");
  }
  std::set<std::size_t> children;
  for (const Value& node : file.all("nodes")) {
    for (const Value& child : list_in(node, "children")) children.insert(as_whole(child, "node"));
  }
  List roots;
  for (std::size_t i = 0; i < file.all("nodes").size(); ++i) {
    if (!children.contains(i)) roots.emplace_back(i);
  }
  return roots;
}

NodePlaces read_nodes(const File& file, Scene& scene) {
  constexpr int deepest = 256;
  struct Waiting {
    std::size_t index;
    std::optional<std::size_t> parent;
    int depth;
  };
  std::vector<Waiting> waiting;
  const auto add = [&](const List& nodes, std::optional<std::size_t> parent, int depth) {
    for (std::size_t i = nodes.size(); i-- > 0;)
      waiting.push_back({as_whole(nodes[i], "node"), parent, depth});
  };
  NodePlaces places(file.all("nodes").size());
  add(roots_of(file), std::nullopt, 1);
  while (!waiting.empty()) {
    const Waiting next = waiting.back();
    waiting.pop_back();
    const Value& source = item_at(file.all("nodes"), next.index, "node");
    at_place(place_of("node", next.index, source), [&] {
      if (places[next.index]) fail("it is its own ancestor, or has two parents");
      if (next.depth > deepest) fail("nodes nest deeper than {}", deepest);
      places[next.index] = scene.nodes.size();
      scene.nodes.push_back(read_node(source, next.parent, scene));
      add(list_in(source, "children"), places[next.index], next.depth + 1);
    });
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
  if (total > limits::scene_triangles)
    fail("the scene has {} triangles, and the limit is {}", total, limits::scene_triangles);
}

bool animates_shape_keys(const File& file) {
  return std::ranges::any_of(file.all("animations"), [](const Value& animation) {
    return std::ranges::any_of(list_in(animation, "channels"), [](const Value& channel) {
      return part(part(channel, "target"), "path") == "weights";
    });
  });
}

std::vector<std::string> remarks_on(const File& file) {
  std::vector<std::string> remarks;
  if (std::ranges::count(file.all("extensionsUsed"), Value("EXT_mesh_gpu_instancing")) > 0) {
    remarks.emplace_back("each instanced mesh is drawn once: in Blender's exporter, turn off GPU Instances");
  }
  return remarks;
}

Scene read_scene(File& file) {
  const List& lights = list_in(extension(file.json(), "KHR_lights_punctual"), "lights");
  for (const char* kind : {"nodes", "meshes", "materials", "images", "animations"}) {
    if (file.all(kind).size() > most_of_a_kind) fail("it has more than {} {}", most_of_a_kind, kind);
  }
  Scene scene;
  scene.images = read_each("image", file.all("images"), [&](const Value& each) { return file.image(each); });
  scene.materials = read_each("material", file.all("materials"),
                              [&](const Value& each) { return read_material(file, each); });
  scene.lights = read_each("light", lights, read_light);
  const bool animated = animates_shape_keys(file);
  scene.meshes = read_each("mesh", file.all("meshes"), [&](const Value& each) {
    return read_mesh(file, each, scene.materials, animated);
  });
  const NodePlaces places = read_nodes(file, scene);
  check_triangle_count(scene);
  read_skins(file, places, scene);
  scene.animations = read_each("animation", file.all("animations"),
                               [&](const Value& each) { return read_animation(file, each, places, scene); });
  scene.remarks = remarks_on(file);
  return scene;
}

}  // namespace
}  // namespace gltf

Scene read_gltf(const std::string& path, const FileReader& files) {
  return at_place(path, [&] {
    gltf::File file(path, files);
    return gltf::read_scene(file);
  });
}

}  // namespace sheaf
