#include "package/baking.h"

#include <map>
#include <set>

#include "package/meaning.h"
#include "world/box_tree.h"
#include "world/error.h"
#include "world/floor_baking.h"
#include "world/limits.h"
#include "world/text.h"
#include "world/things.h"

namespace sheaf {
namespace {

/// How far a spawn may be from the floor that it means, in metres.
constexpr double spawn_range = 2;

class Baker {
 public:
  explicit Baker(const Scene& scene) : scene_(scene), meanings_(read_meanings(scene)) {
    for (const Scene::Node& node : scene.nodes) triangles_.push_back(triangles_of(node));
  }

  Layout bake() {
    bake_floor();
    add_spawns();
    add_things();
    std::set<std::string> shown;
    for (const Meaning& meaning : meanings_) {
      shown.merge(meaning.when.names());
      if (!meaning.animate.empty()) shown.insert(meaning.animate);
    }
    layout_.shown_values.assign(shown.begin(), shown.end());
    return std::move(layout_);
  }

 private:
  const std::string& name(std::size_t node) const { return scene_.nodes[node].name; }

  std::vector<Triangle> triangles_of(const Scene::Node& node) const {
    std::vector<Triangle> triangles;
    if (!node.mesh) return triangles;
    for (const Scene::Primitive& primitive : scene_.meshes[*node.mesh].primitives) {
      const auto corner = [&](std::size_t i) {
        const Vec3 point(node.to_world * glm::dvec4(primitive.positions[primitive.indices[i]], 1));
        if (!(glm::length(point) < 1e5)) fail("node \"{}\" is more than 100 km from the origin", node.name);
        return point;
      };
      for (std::size_t i = 0; i + 2 < primitive.indices.size(); i += 3) {
        triangles.push_back({corner(i), corner(i + 1), corner(i + 2)});
      }
    }
    return triangles;
  }

  void bake_floor() {
    std::vector<FloorPart> parts;
    std::vector<Blocker> blockers;
    std::size_t count = 0;
    for (std::size_t node = 0; node < meanings_.size(); ++node) {
      const Meaning& meaning = meanings_[node];
      if (meaning.blocker) {
        blockers.push_back({meaning.when, triangles_[node]});
      } else if (meaning.floor) {
        const std::string region = meaning.region == Meaning::Region::sticky ? name(meaning.region_node) : "";
        parts.push_back({{region, meaning.when, meaning.fallback}, triangles_[node]});
        count += triangles_[node].size();
      }
    }
    if (count == 0) fail("the scene has no floor: give a mesh the extra floor = \"ground\"");
    if (count > limits::floor_triangles) {
      fail("the scene has {} triangles of floor, and the limit is {}", count, limits::floor_triangles);
    }
    layout_.floor = join_floor(cut_floor(parts, blockers));
  }

  void add_spawns() {
    const OpenZones all(layout_.floor.zones.size(), true);
    for (std::size_t node = 0; node < meanings_.size(); ++node) {
      if (!meanings_[node].spawn) continue;
      if (layout_.spawn(name(node)) != nullptr) fail("two spawns are named \"{}\"", name(node));
      const glm::dmat4& place = scene_.nodes[node].to_world;
      const auto footing = locate(layout_.floor, all, Vec3(place[3]), spawn_range);
      if (!footing) fail("node \"{}\": this spawn is not within {} m of any floor", name(node), spawn_range);
      layout_.spawns.push_back({name(node), *footing, heading_of(-flat(Vec3(place[2])))});
    }
    if (layout_.spawn(default_spawn) == nullptr) {
      fail("the scene needs a node named \"{}\" with the extra spawn = true", default_spawn);
    }
    for (std::size_t node = 0; node < meanings_.size(); ++node) {
      for (const std::string& spawn : {meanings_[node].stand, meanings_[node].fallback}) {
        if (spawn.empty() || layout_.spawn(spawn) != nullptr) continue;
        fail("node \"{}\": there is no spawn named \"{}\".{}", name(node), spawn,
             suggestion(spawn, all_names(layout_.spawns)));
      }
    }
  }

  void add_things() {
    std::map<std::size_t, Box> bounds;
    std::vector<Box> boxes;
    for (std::size_t node = 0; node < meanings_.size(); ++node) {
      const Meaning& meaning = meanings_[node];
      // What moves is not always where it was baked, so it hides nothing.
      const bool screens = !meaning.moves && (!meaning.hidden || meaning.blocker);
      if (meaning.thing) bounds.try_emplace(*meaning.thing);
      for (const Triangle& triangle : triangles_[node]) {
        if (meaning.thing) bounds[*meaning.thing].add(bounds_of(triangle));
        if (!screens) continue;
        solids_.emplace_back(node, &triangle);
        boxes.push_back(bounds_of(triangle));
      }
    }
    const BoxTree tree(std::move(boxes));
    for (auto& [node, box] : bounds) {
      const Meaning& meaning = meanings_[node];
      if (name(node).empty()) fail("a node that can be used needs a name");
      if (box.empty()) box.add(Vec3(scene_.nodes[node].to_world[3]));
      Thing thing{name(node),
                  meaning.verb,
                  meaning.label,
                  meaning.about,
                  meaning.input,
                  meaning.toggle,
                  meaning.link,
                  meaning.text,
                  meaning.stand,
                  meaning.when,
                  box};
      thing.reach = meaning.reach.value_or(thing.reach);
      add_screens(node, tree, thing);
      layout_.things.push_back(std::move(thing));
    }
    std::ranges::sort(layout_.things, {}, &Thing::name);
    const auto twin = std::ranges::adjacent_find(layout_.things, {}, &Thing::name);
    if (twin != layout_.things.end()) fail("two things are named \"{}\"", twin->name);
  }

  void add_screens(std::size_t own, const BoxTree& tree, Thing& thing) {
    Box around = thing.bounds.grown(Vec3(thing.reach));
    around.high.y += eye_height;
    for (const std::uint32_t index : tree.overlapping(around)) {
      const auto [node, triangle] = solids_[index];
      const Meaning& meaning = meanings_[node];
      // A hidden box that keeps players off a desk does not hide what lies on the desk.
      if (meaning.thing == own || (meaning.hidden && holds(node, thing.bounds.centre()))) continue;
      if (thing.screens.empty() || thing.screens.back().when != meaning.when) {
        thing.screens.push_back({meaning.when, static_cast<std::uint32_t>(layout_.screen_triangles.size())});
      }
      layout_.screen_triangles.push_back({(*triangle)[0], (*triangle)[1], (*triangle)[2]});
      ++thing.screens.back().count;
    }
  }

  /// Whether the point is inside the node's solid: a ray from it then leaves through an odd number of faces.
  bool holds(std::size_t node, Vec3 point) {
    const auto [known, fresh] = holds_.try_emplace({node, {point.x, point.y, point.z}});
    const auto is_hit = [&](const Triangle& face) {
      return ray_hit(point, {0.0137, 1, 0.0291}, face).has_value();
    };
    if (fresh) known->second = std::ranges::count_if(triangles_[node], is_hit) % 2 == 1;
    return known->second;
  }

  const Scene& scene_;
  std::vector<Meaning> meanings_;
  std::vector<std::vector<Triangle>> triangles_;  ///< Of each node, in the world.
  std::vector<std::pair<std::size_t, const Triangle*>> solids_;
  std::map<std::pair<std::size_t, std::array<double, 3>>, bool> holds_;
  Layout layout_;
};

}  // namespace

Layout bake_layout(const Scene& scene) {
  return Baker(scene).bake();
}

}  // namespace sheaf
