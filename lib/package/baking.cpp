#include "package/baking.h"

#include <algorithm>
#include <map>
#include <set>

#include "package/auto_floor.h"
#include "package/moving_parts.h"
#include "world/box_tree.h"
#include "world/error.h"
#include "world/floor_baking.h"
#include "world/limits.h"
#include "world/seats.h"
#include "world/text.h"
#include "world/things.h"

namespace sheaf {
namespace {

/// How far a spawn may be from the floor that it means, in metres.
constexpr double spawn_range = 2;

/// Triangles that are there while `when` holds. A door has one for each of its stops.
struct Solid {
  std::size_t node = 0;
  Condition when;
  std::vector<Triangle> triangles;
};

/// The makings of the fixed floor, or of one carrier's.
struct Makings {
  std::vector<FloorPart> parts;
  std::vector<Blocker> blockers;
  std::vector<FloorPart> automatic;            ///< Whole models, of which only some is floor.
  std::map<std::size_t, std::size_t> ladders;  ///< The part of each node that has `floor = "ladder"`.

  void add(FloorPart part, const Meaning& meaning) {
    const auto is_alike = [&](const FloorPart& other) {
      return other.zone == part.zone && other.finish == part.finish;
    };
    if (meaning.floor == Meaning::Floor::automatic) {
      const auto alike = std::ranges::find_if(automatic, is_alike);
      if (alike == automatic.end()) return automatic.push_back(std::move(part));
      std::ranges::copy(part.triangles, std::back_inserter(alike->triangles));
      return;
    }
    // A ladder's rails and rungs may be nodes of their own.
    const std::size_t whole = meaning.floor == Meaning::Floor::ladder
                                  ? ladders.try_emplace(meaning.floor_node, parts.size()).first->second
                                  : parts.size();
    if (whole == parts.size() || !is_alike(parts[whole])) return parts.push_back(std::move(part));
    std::ranges::copy(part.triangles, std::back_inserter(parts[whole].triangles));
  }

  void work_out_automatic() {
    const auto plain = std::ranges::find(automatic, Zone(), &FloorPart::zone);
    const std::vector<Triangle> none;
    for (const FloorPart& model : automatic) {
      const bool has_obstacles = plain != automatic.end() && &model != &*plain;
      parts.push_back({model.zone, walkable_part(model.triangles, has_obstacles ? plain->triangles : none),
                       model.finish});
    }
  }
};

class Baker {
 public:
  Baker(const Scene& scene, Faults& faults)
      : scene_(scene), faults_(faults), meanings_(read_meanings(scene)), moving_(scene, meanings_) {
    for (std::size_t node = 0; node < meanings_.size(); ++node) {
      const Condition& when = meanings_[node].when;
      const std::optional<CarrierId> door = moving_.door_of(node);
      if (!door) {
        solids_.push_back({node, when, triangles_of(scene, node, to_world(node))});
        continue;
      }
      for (int index = 0; const Stop& stop : moving_.carriers()[*door].stops) {
        solids_.push_back({node, when && Condition::parse(fmt::format("{} == {}", goal_of(*door), index++)),
                           triangles_of(scene, node, moving_.to_world(node, *door, stop))});
      }
    }
  }

  Layout bake() {
    bake_floor();
    add_spawns();
    add_things();
    add_sights();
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

  const glm::dmat4& to_world(std::size_t node) const {
    return moving_.deck_of(node) ? moving_.to_world(node) : scene_.nodes[node].to_world;
  }

  FloorPart floor_part(const Solid& solid) {
    const Meaning& meaning = meanings_[solid.node];
    FloorPart part{{.when = meaning.when, .fallback = meaning.fallback}, solid.triangles};
    if (meaning.floor == Meaning::Floor::ladder) part.finish.surface = Surface::ladder;
    if (meaning.floor == Meaning::Floor::water) part.finish.surface = Surface::water;
    if (meaning.region == Meaning::Region::none) return part;
    const std::string& region = name(meaning.region_node);
    if (region.empty()) fail("a node that is a region needs a name");
    if (meaning.region == Meaning::Region::sticky) {
      part.zone.region = region;
      return part;
    }
    std::vector<std::string>& names = layout_.floor.cosmetic_regions;
    const auto place = std::ranges::find(names, region) - names.begin();
    if (place == std::ssize(names)) names.push_back(region);
    if (names.size() > limits::cosmetic_regions)
      fail("a scene may have at most {} cosmetic regions", limits::cosmetic_regions);
    part.finish.cosmetic = static_cast<std::uint16_t>(place + 1);
    return part;
  }

  void bake_floor() {
    layout_.carriers = moving_.carriers();
    // The fixed floor's come last.
    std::vector<Makings> makings(layout_.carriers.size() + 1);
    for (const Solid& solid : solids_) {
      const Meaning& meaning = meanings_[solid.node];
      Makings& into = makings[moving_.deck_of(solid.node).value_or(layout_.carriers.size())];
      if (meaning.blocker) {
        into.blockers.push_back({solid.when, solid.triangles});
      } else if (meaning.floor && !solid.triangles.empty()) {
        into.add(floor_part(solid), meaning);
      }
    }
    std::size_t count = 0;
    for (std::size_t index = 0; index < makings.size(); ++index) {
      makings[index].work_out_automatic();
      const std::size_t copies = index < layout_.carriers.size() ? layout_.carriers[index].stops.size() : 1;
      for (const FloorPart& part : makings[index].parts) count += part.triangles.size() * copies;
    }
    if (count == 0 && !makings.back().automatic.empty()) fail("floor = \"auto\" found nothing to walk on");
    if (count == 0) fail("the scene has no floor: give a mesh the extra floor = \"ground\"");
    if (count > limits::floor_triangles) {
      fail("the scene has {} triangles of floor, and the limit is {}", count, limits::floor_triangles);
    }
    std::vector<Patches> cut;
    cut.reserve(makings.size());
    for (Makings& each : makings) cut.push_back(cut_floor(std::move(each.parts), each.blockers));
    add_decks(cut.back(), layout_.carriers, cut);
    std::vector<std::string> cosmetic_regions = std::move(layout_.floor.cosmetic_regions);
    layout_.floor = join_floor(cut.back());
    layout_.floor.cosmetic_regions = std::move(cosmetic_regions);
  }

  /// The floor that a spawn means.
  std::optional<Footing> footing_of(std::size_t node, Vec3 offset = Vec3(0)) const {
    const Floor& floor = layout_.floor;
    const std::optional<CarrierId> deck = moving_.deck_of(node);
    const Vec3 point = Vec3(to_world(node)[3]) + offset;
    const auto among = [&](auto wanted, double range) {
      OpenZones open;
      for (const Zone& zone : floor.zones) open.push_back(wanted(zone));
      return locate(floor, open, point, range);
    };
    const auto nearest = among([&](const Zone& zone) { return !deck || zone.carrier == deck; }, spawn_range);
    if (!nearest || deck) return nearest;
    // A deck's place at a later stop is no place to arrive, unless nothing else is there.
    const auto usual = among([](const Zone& zone) { return !zone.carrier || zone.stop == 0; }, spawn_range);
    return usual ? usual : nearest;
  }

  void add_spawns() {
    bool has_default = false;
    for (std::size_t node = 0; node < meanings_.size(); ++node) {
      if (!meanings_[node].spawn) continue;
      if (layout_.spawn(name(node)) != nullptr) faults_.add("two spawns are named \"{}\"", name(node));
      const auto footing = footing_of(node);
      has_default = has_default || name(node) == default_spawn;
      if (!footing) {
        faults_.add("node \"{}\": this spawn is not within {} m of any floor", name(node), spawn_range);
        continue;
      }
      layout_.spawns.push_back({name(node), *footing, heading_of(-flat(Vec3(to_world(node)[2])))});
    }
    if (!has_default) {
      faults_.add("the scene needs a node named \"{}\" with the extra spawn = true", default_spawn);
    }
    for (std::size_t node = 0; node < meanings_.size(); ++node) {
      for (const std::string& spawn : {meanings_[node].stand, meanings_[node].fallback}) {
        if (spawn.empty() || layout_.spawn(spawn) != nullptr) continue;
        faults_.add("node \"{}\": there is no spawn named \"{}\".{}", name(node), spawn,
                    suggestion(spawn, all_names(layout_.spawns)));
      }
    }
  }

  void add_things() {
    std::map<std::size_t, Box> bounds;
    std::vector<Box> boxes;
    for (const Solid& solid : solids_) {
      const Meaning& meaning = meanings_[solid.node];
      // Only a door's places are known. Whatever else moves hides nothing.
      const bool stays = !meaning.moves || (moving_.door_of(solid.node) && !moving_.deck_of(solid.node));
      const bool screens = stays && (!meaning.hidden || meaning.blocker);
      if (meaning.thing) bounds.try_emplace(*meaning.thing);
      for (const Triangle& triangle : solid.triangles) {
        if (meaning.thing) bounds[*meaning.thing].add(bounds_of(triangle));
        if (!screens) continue;
        faces_.emplace_back(&solid, &triangle);
        boxes.push_back(bounds_of(triangle));
      }
    }
    const BoxTree tree(std::move(boxes));
    for (auto& [node, box] : bounds) {
      const Meaning& meaning = meanings_[node];
      if (name(node).empty()) faults_.add("a node that can be used needs a name");
      if (box.empty()) box.add(Vec3(to_world(node)[3]));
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
      thing.pageless = meaning.pageless;
      thing.is_shelf = meaning.is_shelf;
      thing.carrier = moving_.deck_of(node);
      if (thing.verb == seat_verb) add_seat(node, thing);
      add_screens(node, tree, thing);
      layout_.things.push_back(std::move(thing));
    }
    std::ranges::sort(layout_.things, {}, &Thing::name);
    const auto twin = std::ranges::adjacent_find(layout_.things, {}, &Thing::name);
    if (twin != layout_.things.end()) faults_.add("two things are named \"{}\"", twin->name);
  }

  void add_seat(std::size_t node, Thing& thing) {
    constexpr double knees = 0.55;
    constexpr double height = 0.45;
    const double heading = heading_of(-flat(Vec3(to_world(node)[2])));
    const Vec2 ahead = knees * direction_of(heading);
    const Spawn* stand = layout_.spawn(thing.stand);
    const auto front = stand != nullptr ? stand->footing : footing_of(node, {ahead.x, -height, ahead.y});
    if (!front) return faults_.add("node \"{}\": there is no floor in front of this seat", thing.name);
    if (layout_.spawn(thing.name) != nullptr)
      return faults_.add("a seat and a spawn are both named \"{}\"", thing.name);
    if (layout_.floor.zone_at(*front).carrier != thing.carrier)
      return faults_.add("node \"{}\": this seat and the floor in front of it must move together",
                         thing.name);
    layout_.spawns.push_back({thing.name, *front, heading});
    thing.stand = thing.name;
    Box top;
    top.add(Vec3(to_world(node)[3]));
    thing.bounds = top.grown({0.2, 0.05, 0.2});
  }

  bool is_within(std::optional<std::size_t> node, std::size_t ancestor) const {
    while (node && *node != ancestor) node = scene_.nodes[*node].parent;
    return node.has_value();
  }

  void add_sights() {
    constexpr double notice_metres = 20;
    for (std::size_t node = 0; node < meanings_.size(); ++node) {
      const Meaning& meaning = meanings_[node];
      if (meaning.about.empty() || meaning.thing == node) continue;
      Thing sight{.name = name(node), .label = meaning.label, .about = meaning.about, .when = meaning.when};
      sight.reach = meaning.reach.value_or(notice_metres);
      sight.carrier = moving_.deck_of(node);
      for (const Solid& solid : solids_) {
        if (meaning.spawn || !is_within(solid.node, node)) continue;
        for (const Triangle& triangle : solid.triangles) sight.bounds.add(bounds_of(triangle));
      }
      if (sight.bounds.empty()) sight.bounds.add(Vec3(to_world(node)[3]));
      layout_.sights.push_back(std::move(sight));
    }
  }

  void add_screens(std::size_t own, const BoxTree& tree, Thing& thing) {
    Box around = thing.bounds;
    if (thing.carrier) {
      for (const Frame& frame : layout_.carriers[*thing.carrier].track) around.add(frame(thing.bounds));
    }
    around = around.grown(Vec3(thing.reach));
    around.high.y += eye_height;
    for (const std::uint32_t index : tree.overlapping(around)) {
      const auto [solid, triangle] = faces_[index];
      const Meaning& meaning = meanings_[solid->node];
      // A hidden box that keeps players off a desk does not hide what lies on the desk.
      if (meaning.thing == own || (meaning.hidden && holds(*solid, thing.bounds.centre()))) continue;
      if (thing.screens.empty() || thing.screens.back().when != solid->when) {
        thing.screens.push_back({solid->when, static_cast<std::uint32_t>(layout_.screen_triangles.size())});
      }
      layout_.screen_triangles.push_back({(*triangle)[0], (*triangle)[1], (*triangle)[2]});
      ++thing.screens.back().count;
    }
  }

  /// Whether the point is inside the solid: a ray from it then leaves through an odd number of faces.
  bool holds(const Solid& solid, Vec3 point) {
    const auto [known, fresh] = holds_.try_emplace({&solid, {point.x, point.y, point.z}});
    const auto is_hit = [&](const Triangle& face) {
      return ray_hit(point, {0.0137, 1, 0.0291}, face).has_value();
    };
    if (fresh) known->second = std::ranges::count_if(solid.triangles, is_hit) % 2 == 1;
    return known->second;
  }

  const Scene& scene_;
  Faults& faults_;
  std::vector<Meaning> meanings_;
  MovingParts moving_;
  std::vector<Solid> solids_;
  std::vector<std::pair<const Solid*, const Triangle*>> faces_;  ///< Those that can hide a thing.
  std::map<std::pair<const Solid*, std::array<double, 3>>, bool> holds_;
  Layout layout_;
};

}  // namespace

Layout bake_layout(const Scene& scene, Faults& faults) {
  return Baker(scene, faults).bake();
}

Layout bake_layout(const Scene& scene) {
  Faults faults;
  Layout layout = bake_layout(scene, faults);
  faults.raise();
  return layout;
}

}  // namespace sheaf
