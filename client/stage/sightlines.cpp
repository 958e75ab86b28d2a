#include "client/stage/sightlines.h"

#include <algorithm>

namespace sheaf::client {
namespace {

constexpr std::size_t indices_in_a_run = 3 * 96;
constexpr double small_thing = 2;  ///< Metres from corner to corner.

Triangle triangle_at(const Scene::Primitive& primitive, std::size_t first) {
  const auto corner = [&](std::size_t i) { return Vec3(primitive.positions[primitive.indices[first + i]]); };
  return {corner(0), corner(1), corner(2)};
}

}  // namespace

Sightlines::Sightlines(const Scenery& scenery) : scenery_(scenery) {
  const Scene& scene = scenery.scene();
  for (const Scene::Mesh& mesh : scene.meshes) {
    Shape& shape = shapes_.emplace_back();
    for (const Scene::Primitive& primitive : mesh.primitives) {
      const bool solid =
          !primitive.material || scene.materials[*primitive.material].alpha == Scene::Material::Alpha::opaque;
      for (std::size_t first = 0; first < primitive.indices.size(); first += indices_in_a_run) {
        Run run{&primitive, first, std::min(first + indices_in_a_run, primitive.indices.size()), solid};
        for (std::size_t i = run.first; i < run.end; i += 3)
          run.bounds.add(bounds_of(triangle_at(primitive, i)));
        shape.bounds.add(run.bounds);
        shape.runs.push_back(run);
      }
    }
  }
}

std::optional<double> Sightlines::hit(std::size_t node, Vec3 from, Vec3 along, Against against,
                                      double nearer_than) const {
  const std::optional<std::size_t> mesh = scenery_.scene().nodes[node].mesh;
  const glm::dmat4& to_world = scenery_.to_world()[node];
  if (!mesh || shapes_[*mesh].runs.empty() || !std::isnormal(glm::determinant(to_world))) return std::nullopt;
  const Shape& shape = shapes_[*mesh];
  const glm::dmat4 to_node = glm::inverse(to_world);
  from = to_node * glm::dvec4(from, 1);
  along = to_node * glm::dvec4(along, 0);
  const double to_box = ray_hit(from, along, shape.bounds).value_or(infinity);
  if (to_box >= nearer_than) return std::nullopt;
  if (against == Against::box) {
    const double size = glm::length(glm::dmat3(to_world) * (shape.bounds.high - shape.bounds.low));
    return size < small_thing && to_box > 0 ? std::optional(to_box) : std::nullopt;
  }
  double nearest = nearer_than;
  for (const Run& run : shape.runs) {
    if (!run.solid && against == Against::solids) continue;
    if (ray_hit(from, along, run.bounds).value_or(infinity) >= nearest) continue;
    for (std::size_t i = run.first; i < run.end; i += 3) {
      nearest = std::min(nearest, ray_hit(from, along, triangle_at(*run.primitive, i)).value_or(infinity));
    }
  }
  return nearest < nearer_than ? std::optional(nearest) : std::nullopt;
}

std::optional<Sightlines::Hit> Sightlines::surface(Vec3 from, Vec3 along) const {
  std::optional<Hit> best;
  for (std::size_t node = 0; node < scenery_.shown().size(); ++node) {
    if (!scenery_.shown()[node]) continue;
    if (const auto distance = hit(node, from, along, Against::solids, best ? best->distance : infinity)) {
      best = Hit{node, *distance};
    }
  }
  return best;
}

std::optional<Sightlines::Hit> Sightlines::pointed_at(Vec3 from, Vec3 along) const {
  std::optional<Hit> best = surface(from, along);
  for (const Against against : {Against::everything, Against::box}) {
    if (against == Against::box && best && scenery_.meanings()[best->node].thing) break;
    // A hidden thing counts: it is how a writer marks the part of a larger mesh that can be used.
    for (std::size_t node = 0; node < scenery_.present().size(); ++node) {
      if (!scenery_.present()[node] || !scenery_.meanings()[node].thing) continue;
      if (const auto distance = hit(node, from, along, against, best ? best->distance : infinity)) {
        best = Hit{node, *distance};
      }
    }
  }
  return best;
}

}  // namespace sheaf::client
