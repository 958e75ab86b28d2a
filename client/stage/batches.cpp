#include "client/stage/batches.h"

#include <algorithm>
#include <map>
#include <span>

#include "package/meaning.h"
#include "world/error.h"

namespace sheaf::client {
namespace {

using Batch = Batches::Batch;
using Part = Batches::Part;

void add_vertices(Batch& batch, const Scene::Primitive& primitive, bool unbent, glm::vec4 colour) {
  const auto& positions = unbent ? primitive.rigging.positions : primitive.positions;
  const auto& normals = unbent ? primitive.rigging.normals : primitive.normals;
  for (std::size_t i = 0; i < positions.size(); ++i) {
    const auto uv = [&](int set) {
      return primitive.uvs[set].empty() ? glm::vec2(0) : primitive.uvs[set][i];
    };
    batch.vertices.push_back({positions[i],
                              normals[i],
                              {uv(0), uv(1)},
                              primitive.colours.empty() ? colour : primitive.colours[i] * colour});
  }
}

/// Halves the triangles of `whole` across their longest side until each part is small enough.
void cut_up(Batch& batch, Part whole, std::size_t part_triangles, std::vector<Part>& parts) {
  using Corners = std::array<std::uint32_t, 3>;
  const std::span triangles(reinterpret_cast<Corners*>(&batch.indices[whole.first]), whole.count / 3);
  glm::vec3 low(std::numeric_limits<float>::max());
  glm::vec3 high = -low;
  glm::dvec3 sum(0);
  glm::dvec3 squares(0);
  for (const Corners& corners : triangles) {
    for (const std::uint32_t corner : corners) {
      low = glm::min(low, batch.vertices[corner].position);
      high = glm::max(high, batch.vertices[corner].position);
    }
    const glm::dvec3 point = batch.vertices[corners[0]].position;
    sum += point;
    squares += point * point;
  }
  whole.bounds = {low, high};
  if (triangles.size() <= part_triangles) return parts.push_back(whole);

  const glm::dvec3 spread = squares - sum * sum / static_cast<double>(triangles.size());
  const int axis = spread.x >= std::max(spread.y, spread.z) ? 0 : (spread.y > spread.z ? 1 : 2);
  const auto place_of = [&](const Corners& corners) { return batch.vertices[corners[0]].position[axis]; };
  std::vector<float> places(triangles.size());
  std::ranges::transform(triangles, places.begin(), place_of);
  const auto middle = places.begin() + std::ssize(places) / 2;
  std::ranges::nth_element(places, middle);
  // Stable, since neighbours in the mesh share vertices, which are then shaded once.
  const auto rest = std::ranges::stable_partition(
      triangles, [&](const Corners& corners) { return place_of(corners) < *middle; });
  const std::size_t lower = 3 * std::max(triangles.size() - rest.size(), triangles.size() / 4 + 1);
  Part upper = whole;
  upper.first += lower;
  upper.count -= lower;
  whole.count = lower;
  cut_up(batch, whole, part_triangles, parts);
  cut_up(batch, upper, part_triangles, parts);
}

void find_reaches(Batch& batch) {
  std::map<std::size_t, Box> boxes;
  for (std::size_t i = 0; i < batch.bindings.size(); ++i) {
    for (int k = 0; k < 4; ++k) {
      const Batches::Binding& binding = batch.bindings[i];
      if (binding.weights[k] == 0) continue;
      boxes[static_cast<std::size_t>(binding.bones[k])].add(Vec3(batch.vertices[i].position));
    }
  }
  for (const auto& [bone, box] : boxes) {
    batch.reaches.push_back({bone, box.centre(), static_cast<float>(glm::distance(box.low, box.high) / 2)});
  }
}

bool draw_alike(const Scene::Material& a, const Scene::Material& b) {
  const auto essence = [](const Scene::Material& each) {
    return std::tie(each.colour.a, each.emission, each.maps, each.alpha, each.alpha_cutoff, each.double_sided,
                    each.unlit);
  };
  return essence(a) == essence(b);
}

class Batcher {
 public:
  explicit Batcher(const Scene& scene) : scene_(scene) {}

  /// Calls `add(part, primitive)` for each primitive of each node, with the part's node and material.
  void each_primitive(const auto& add) const {
    for (std::size_t node = 0; node < scene_.nodes.size(); ++node) {
      if (!scene_.nodes[node].mesh) continue;
      for (const Scene::Primitive& primitive : scene_.meshes[*scene_.nodes[node].mesh].primitives) {
        if (primitive.indices.empty()) continue;
        add(Part{.node = node, .material = primitive.material.value_or(scene_.materials.size())}, primitive);
      }
    }
  }

  const Scene::Material& material(std::size_t index) const {
    // glTF's own default is rough metal, which makes a model that nobody painted look broken.
    static const Scene::Material unpainted{.colour = {0.6, 0.6, 0.6, 1}, .metallic = 0};
    return index < scene_.materials.size() ? scene_.materials[index] : unpainted;
  }

  std::size_t surface_for(std::size_t index, bool bent, bool water) {
    const auto [found, is_new] = surfaces_.try_emplace({index, bent, water}, made_.surfaces.size());
    if (is_new) made_.surfaces.push_back({material(index), bent, water});
    return found->second;
  }

  /// Gives the place of the part.
  std::size_t start_bent_part(Part part) {
    part.surface = surface_for(part.material, true, false);
    part.batch = made_.batches.size();
    made_.batches.emplace_back();
    made_.parts.push_back(part);
    return made_.parts.size() - 1;
  }

  void add_bent(std::size_t to_part, const Part& source, const Scene::Primitive& primitive) {
    Part& part = made_.parts[to_part];
    Batch& batch = made_.batches[part.batch];
    const Scene::Node& node = scene_.nodes[source.node];
    const Scene::Material& paint = material(source.material);
    const bool skinned = !primitive.rigging.joints.empty();
    const auto offset = static_cast<std::uint32_t>(batch.vertices.size());
    add_vertices(batch, primitive, skinned, {glm::vec3(paint.colour), 1});
    std::map<std::size_t, float> bones;
    const auto bone = [&](std::size_t joint) {
      const auto [found, is_new] = bones.try_emplace(joint);
      if (is_new) found->second = bone_for(skinned ? node.skin[joint] : Scene::Joint{source.node});
      return found->second;
    };
    for (std::size_t i = 0; i < primitive.positions.size(); ++i) {
      Batches::Binding binding{.weights = skinned ? primitive.rigging.weights[i] : glm::vec4(1, 0, 0, 0),
                               .finish = {paint.roughness, paint.metallic, source.material}};
      for (int k = 0; k < 4; ++k) {
        binding.bones[k] = binding.weights[k] > 0 ? bone(skinned ? primitive.rigging.joints[i][k] : 0) : 0;
      }
      batch.bindings.push_back(binding);
    }
    batch.runs.push_back({source.node, batch.indices.size(), primitive.indices.size()});
    for (const std::uint32_t index : primitive.indices) batch.indices.push_back(offset + index);
    if (!skinned && glm::determinant(node.to_world) < 0) {
      std::reverse(batch.indices.end() - std::ssize(primitive.indices), batch.indices.end());
    }
    part.count = batch.indices.size();
  }

  void add_rigid(Part part, const Scene::Primitive& primitive, bool water, std::size_t part_triangles) {
    const auto [known, is_new] = rigid_.try_emplace(&primitive);
    if (is_new) {
      part.batch = made_.batches.size();
      part.count = primitive.indices.size();
      Batch& batch = made_.batches.emplace_back(Batch{.indices = primitive.indices});
      batch.vertices.reserve(primitive.positions.size());
      add_vertices(batch, primitive, false, glm::vec4(1));
      batch.shape_keys = primitive.shape_keys;
      cut_up(batch, part, batch.shape_keys.empty() ? part_triangles : part.count, known->second);
    }
    for (Part each : known->second) {
      each.node = part.node;
      each.surface = surface_for(part.material, false, water);
      made_.parts.push_back(each);
    }
  }

  Batch& last_batch() { return made_.batches.back(); }

  Batches finish() {
    std::ranges::for_each(made_.batches, find_reaches);
    return std::move(made_);
  }

 private:
  float bone_for(const Scene::Joint& joint) {
    constexpr std::size_t most_bones = 100'000;
    std::array<double, 16> matrix{};
    std::copy_n(&joint.from_mesh[0][0], matrix.size(), matrix.begin());
    const auto [found, is_new] = bones_.try_emplace({joint.node, matrix}, made_.bones.size());
    if (is_new) made_.bones.push_back(joint);
    if (made_.bones.size() > most_bones) fail("its skins have more than {} joints", most_bones);
    return static_cast<float>(found->second);
  }

  const Scene& scene_;
  Batches made_;
  std::map<std::tuple<std::size_t, bool, bool>, std::size_t> surfaces_;
  std::map<std::pair<std::size_t, std::array<double, 16>>, std::size_t> bones_;
  std::map<const Scene::Primitive*, std::vector<Part>>
      rigid_;  ///< Nodes that share a mesh share its batches.
};

}  // namespace

Batches batch_scenery(const Scene& scene, std::size_t part_triangles) {
  const std::vector<Meaning> meanings = read_meanings(scene);
  Batcher batcher(scene);
  // Each part costs a draw call, so a large scene has larger ones.
  constexpr std::size_t most_cuts = 400;
  std::size_t triangles = 0;
  batcher.each_primitive(
      [&](const Part&, const Scene::Primitive& each) { triangles += each.indices.size() / 3; });
  part_triangles = std::max({part_triangles, triangles / most_cuts, std::size_t{4}});

  batcher.each_primitive([&](const Part& part, const Scene::Primitive& primitive) {
    const Meaning& meaning = meanings[part.node];
    if (meaning.hidden) return;
    if (primitive.rigging.joints.empty()) {
      const bool water = meaning.water || meaning.floor == Meaning::Floor::water;
      return batcher.add_rigid(part, primitive, water, part_triangles);
    }
    batcher.add_bent(batcher.start_bent_part(part), part, primitive);
    batcher.last_batch().shape_keys = primitive.shape_keys;
  });
  return batcher.finish();
}

Batches batch_avatar(const Scene& scene) {
  Batcher batcher(scene);
  std::vector<std::size_t> materials;  // One for each part.
  batcher.each_primitive([&](const Part& part, const Scene::Primitive& primitive) {
    const auto alike = std::ranges::find_if(materials, [&](std::size_t each) {
      return draw_alike(batcher.material(each), batcher.material(part.material));
    });
    const std::size_t place = alike - materials.begin();
    if (place == materials.size()) {
      materials.push_back(part.material);
      batcher.start_bent_part(part);
    }
    batcher.add_bent(place, part, primitive);
  });
  return batcher.finish();
}

}  // namespace sheaf::client
