#include "client/stage/sections.h"

#include <ranges>
#include <utility>

namespace sheaf::client {

Sections::Sections(const Scene& scene, const std::vector<Meaning>& meanings) : section_of_(meanings.size()) {
  std::vector<Box> meshes(scene.meshes.size());
  for (std::size_t node = 0; node < meanings.size(); ++node) {
    const std::optional<std::size_t> head = meanings[node].section;
    if (!head) continue;
    const Scene::Node& source = scene.nodes[node];
    if (head == node) {
      section_of_[node] = sections_.size();
      sections_.push_back(
          {source.parent ? section_of_[*source.parent] : std::nullopt, meanings[node].section_range});
    }
    section_of_[node] = section_of_[*head];
    if (source.light) members_.emplace_back(node, Box{Vec3(0), Vec3(0)});
    if (!source.mesh) continue;
    if (Box& bounds = meshes[*source.mesh]; bounds.empty()) {
      for (const Scene::Primitive& primitive : scene.meshes[*source.mesh].primitives) {
        for (const glm::vec3& corner : primitive.positions) bounds.add(Vec3(corner));
      }
    }
    if (!meshes[*source.mesh].empty()) members_.emplace_back(node, meshes[*source.mesh]);
  }
}

void Sections::place(const std::vector<glm::dmat4>& to_world) {
  for (Section& section : sections_) section.bounds = {};
  for (const auto& [node, bounds] : members_) {
    const glm::dmat4& place = to_world[node];
    const Vec3 middle(place * glm::dvec4(bounds.centre(), 1));
    const glm::dmat3 spans(glm::abs(Vec3(place[0])), glm::abs(Vec3(place[1])), glm::abs(Vec3(place[2])));
    sections_[*section_of_[node]].bounds.add(
        Box{middle, middle}.grown(spans * (bounds.high - bounds.centre())));
  }
  for (const Section& section : std::views::reverse(sections_)) {
    if (section.within && !section.bounds.empty()) sections_[*section.within].bounds.add(section.bounds);
  }
}

bool Sections::look_from(Vec3 eye) {
  bool changed = false;
  for (Section& section : sections_) {
    const double distance =
        glm::distance(eye, glm::min(glm::max(eye, section.bounds.low), section.bounds.high));
    // It stays a little further than it comes, so that it does not flicker for someone on the line.
    const bool near = distance <= section.range * (section.near ? 1.05 : 1) &&
                      (!section.within || sections_[*section.within].near);
    changed = std::exchange(section.near, near) != near || changed;
  }
  return changed;
}

}  // namespace sheaf::client
