#include "package/sound_plan.h"

#include "package/animation.h"
#include "world/error.h"
#include "world/text.h"

namespace sheaf {
namespace {

constexpr std::size_t most_placed_sounds = 1000;

/// As it was typed, whatever the case of its key. Empty if the node has none.
std::string typed_extra(const Scene::Node& node, std::string_view key) {
  for (const auto& [name, value] : node.extras) {
    if (folded(trimmed(name)) == key) return one_line(trimmed(to_display(value)));
  }
  return {};
}

double number_extra(const Scene::Node& node, std::string_view key, double otherwise, double most) {
  const std::string text = typed_extra(node, key);
  if (text.empty()) return otherwise;
  const auto number = attempt([&] { return parse_json(text).number(); });
  if (!number || *number <= 0 || *number > most) {
    fail("{} = {}: expected a number above 0, and up to {}", key, text, most);
  }
  return *number;
}

bool flag_extra(const Scene::Node& node, std::string_view key) {
  const std::string word = folded(typed_extra(node, key));
  if (word == "true" || word == "1" || word == "1.0") return true;
  if (word == "false" || word == "0" || word == "0.0" || word.empty()) return false;
  fail("{} = {}: expected true or false", key, word);
}

std::optional<Tread> tread_extra(const Scene::Node& node) {
  const std::string word = folded(typed_extra(node, "footsteps"));
  if (word.empty()) return std::nullopt;
  const auto* found = std::ranges::find(tread_names, word);
  if (found == tread_names.end())
    fail("footsteps = \"{}\": expected {}", word, fmt::join(tread_names, " or "));
  return static_cast<Tread>(found - tread_names.begin());
}

std::vector<Vec3> middles_of_meshes(const Scene& scene) {
  std::vector<Vec3> middles;
  for (const Scene::Mesh& mesh : scene.meshes) {
    Box bounds;
    for (const Scene::Primitive& primitive : mesh.primitives) {
      for (const glm::vec3& position : primitive.positions) bounds.add(position);
    }
    middles.push_back(bounds.empty() ? Vec3(0) : bounds.centre());
  }
  return middles;
}

SoundPlan::Placed read_placed(const Scene::Node& node, const Meaning& meaning,
                              const SoundPlan::Anchor& anchor) {
  const bool is_region = meaning.region != Meaning::Region::none && meaning.region_node == anchor.node;
  const bool ambient = is_region || flag_extra(node, "ambient");
  return {.anchor = anchor,
          .file = typed_extra(node, "sound"),
          .caption = typed_extra(node, "caption"),
          .when = meaning.when,
          .volume = number_extra(node, "volume", 1, 1),
          .range = number_extra(node, "range", ambient ? infinity : 20, 100'000),
          .ambient = ambient,
          .region = is_region ? node.name : ""};
}

}  // namespace

Tread SoundPlan::tread_at(Vec3 feet) const {
  constexpr Vec3 up(0, 0.5, 0);
  Tread tread = Tread::stone;
  double nearest = 1;
  for (const std::uint32_t index : patch_boxes.overlapping({feet - up, feet + up})) {
    const double gap = std::abs(ray_hit(feet + up, -up, patches[index].face).value_or(infinity) - 1);
    if (gap > nearest) continue;
    nearest = gap;
    tread = patches[index].tread;
  }
  return tread;
}

SoundPlan plan_sounds(const Scene& scene) {
  const std::vector<Meaning> meanings = read_meanings(scene);
  const std::vector<Vec3> middles = middles_of_meshes(scene);
  SoundPlan plan;
  std::vector<std::optional<Tread>> treads;
  std::vector<Box> boxes;
  for (std::size_t index = 0; index < scene.nodes.size(); ++index) {
    const Scene::Node& node = scene.nodes[index];
    const Vec3 middle = node.mesh ? middles[*node.mesh] : Vec3(0);
    const SoundPlan::Anchor anchor{index, middle, node.to_world * glm::dvec4(middle, 1)};
    if (!node.name.empty()) plan.anchors.emplace(node.name, anchor);
    at_place(fmt::format("node \"{}\"", node.name), [&] {
      if (!typed_extra(node, "sound").empty())
        plan.placed.push_back(read_placed(node, meanings[index], anchor));
      const std::optional<Tread> own = tread_extra(node);
      treads.push_back(own || !node.parent ? own : treads[*node.parent]);
    });
    if (!treads.back() || !node.mesh) continue;
    for (const Triangle& face : triangles_of(scene, index, node.to_world)) {
      plan.patches.push_back({face, *treads.back()});
      boxes.push_back(bounds_of(face));
    }
  }
  if (plan.placed.size() > most_placed_sounds) fail("at most {} nodes may have a sound", most_placed_sounds);
  plan.patch_boxes = BoxTree(std::move(boxes));
  return plan;
}

}  // namespace sheaf
