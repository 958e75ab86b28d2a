#include "fuzz/entry.h"
#include "package/animation.h"
#include "package/gltf.h"
#include "package/images.h"
#include "package/skinning.h"
#include "tests/support/recordings.h"
#include "tests/support/sample_ages.h"

namespace sheaf::fuzz {
namespace {

/// Larger ones are decoded just the same, and would take all of the time.
constexpr int largest_side = 512;

void check_image(std::string_view bytes) {
  const glm::ivec2 size = measure_image(bytes);
  if (std::max(size.x, size.y) > largest_side) return;
  require(std::ssize(decode_image(bytes).colours) == size.x * size.y, "an image has its pixels");
}

void check_primitive(const Scene& scene, const Scene::Primitive& primitive) {
  const std::size_t count = primitive.positions.size();
  const auto fits = [&](const auto&... lists) { return ((lists.empty() || lists.size() == count) && ...); };
  require(primitive.normals.size() == count && primitive.indices.size() % 3 == 0, "triangles are whole");
  require(fits(primitive.uvs[0], primitive.uvs[1], primitive.colours, primitive.rigging.joints),
          "lists match");
  require(std::ranges::max(primitive.indices) < count, "indices are in range");
  require(primitive.material.value_or(0) < scene.materials.size() || !primitive.material,
          "a material is there");
  for (const glm::vec3& point : primitive.positions) {
    require(std::isfinite(point.x) && std::isfinite(point.y) && std::isfinite(point.z), "points are finite");
  }
}

/// As the client does for each frame.
void play(const Scene& scene) {
  const std::vector<Meaning> meanings = read_meanings(scene);
  Posture posture(scene);
  for (std::size_t node = 0; node < meanings.size(); ++node) {
    if (!meanings[node].animate.empty()) posture.apply(clip_of(scene, meanings, node), 0.4);
  }
  std::vector<glm::dmat4> to_world;
  posture.place(glm::dmat4(1), to_world);
  std::vector<glm::vec3> positions;
  std::vector<glm::vec3> normals;
  for (std::size_t node = 0; node < scene.nodes.size(); ++node) {
    if (scene.nodes[node].skin.empty()) continue;
    for (const Scene::Primitive& primitive : scene.meshes.at(scene.nodes[node].mesh.value()).primitives) {
      bend(primitive.rigging, joint_matrices(scene.nodes[node].skin, node, to_world), positions, normals);
    }
  }
}

}  // namespace

std::vector<std::string> seeds() {
  const Pixels pixels{{2, 2}, {{255, 0, 0, 255}, {0, 255, 0, 128}, {0, 0, 255, 0}, {9, 9, 9, 255}}};
  std::vector<std::string> seeds = files_named("everything.gltf", "tests/package");
  seeds.insert(seeds.end(), {gatehouse().scene.glb(), yard().glb(), encode_png(pixels), photograph(pixels)});
  return seeds;
}

void read(std::string_view bytes) {
  if (bytes.starts_with("\x89") || bytes.starts_with("\xFF")) return check_image(bytes);
  const Scene scene = read_gltf("scene", [bytes](const std::string& /*path*/) { return std::string(bytes); });
  for (const Scene::Mesh& mesh : scene.meshes) {
    for (const Scene::Primitive& primitive : mesh.primitives) check_primitive(scene, primitive);
  }
  for (const Scene::Material& material : scene.materials) {
    for (const std::optional<Scene::Map>& map : material.maps) {
      require(!map || (map->image < scene.images.size() && map->uvs < 2), "a map's image is there");
    }
  }
  play(scene);
  for (const Scene::Image& image : scene.images) check_image(image.read());
}

}  // namespace sheaf::fuzz
