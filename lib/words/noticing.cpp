#include "words/noticing.h"

#include <algorithm>
#include <numbers>
#include <set>

#include "world/seats.h"
#include "world/things.h"

namespace sheaf {
namespace {

/// Metres on foot within which things are near.
constexpr double short_way = 30;
/// Metres within which a thing is seen, though there is no way to it.
constexpr double plain_sight = 12;

const Thing* sight_named(const Layout& layout, const std::string& name) {
  const auto found = std::ranges::find(layout.sights, name, &Thing::name);
  return found != layout.sights.end() ? &*found : nullptr;
}

void sort_by_way(std::vector<Noticed>& all) {
  std::ranges::stable_sort(all, {}, [](const Noticed& each) { return std::pair(!each.way, each.metres); });
}

Vec3 place_of(const Stay& stay, const Spawn& spawn) {
  return stay.floor().place_of(stay.floor().carried(spawn.footing));
}

}  // namespace

std::string spoken(std::string name) {
  std::ranges::replace(name, '_', ' ');
  return name;
}

std::string compass_point(Vec3 from, Vec3 to) {
  constexpr std::array points{"north", "north-west", "west", "south-west",
                              "south", "south-east", "east", "north-east"};
  return points.at(std::lround(heading_of(flat(to - from)) * 4 / std::numbers::pi) & 7);
}

double metres_to(const Stay& stay, const Thing& thing) {
  const Vec3 here = stay.pose().position;
  return glm::distance(bounds_of(stay.floor(), thing).nearest(here), here);
}

bool is_in_sight(const Stay& stay, const Thing& thing) {
  return metres_to(stay, thing) <= std::max(plain_sight, thing.reach + eye_height);
}

std::vector<std::string> places_of(const Layout& layout) {
  std::set<std::string> names(layout.floor.cosmetic_regions.begin(), layout.floor.cosmetic_regions.end());
  for (const std::vector<std::string>& more : {layout.region_names(), all_names(layout.spawns)})
    names.insert(more.begin(), more.end());
  return {names.begin(), names.end()};
}

std::string label_of_place(const Stay& stay, const std::string& name) {
  const Thing* sight = sight_named(stay.layout(), name);
  return spoken(sight != nullptr ? label_of(*sight, stay.state()) : name);
}

std::vector<Noticed> places_about(const Stay& stay, const Survey& survey) {
  const Layout& layout = stay.layout();
  const Vec3 here = stay.pose().position;
  std::vector<Noticed> places;
  for (const std::string& name : places_of(layout)) {
    const Thing* sight = sight_named(layout, name);
    const bool is_stand = std::ranges::count(layout.things, name, &Thing::stand) > 0;
    if (is_stand && (sight == nullptr || sight->label.empty())) continue;
    if (sight != nullptr && !sight->when.holds(stay.state())) continue;
    const Spawn* spawn = layout.spawn(name);
    const Vec3 at = spawn != nullptr ? place_of(stay, *spawn)
                                     : (sight != nullptr ? bounds_of(stay.floor(), *sight)
                                                         : goal_in(layout.floor, name).place)
                                           .nearest(here);
    places.push_back({name, label_of_place(stay, name), at, glm::distance(at, here), survey.way_to(name)});
    places.back().is_near = places.back().way || places.back().metres <= short_way;
  }
  sort_by_way(places);
  return places;
}

std::vector<Noticed> things_about(const Stay& stay, const Survey& survey) {
  const std::vector<Noticed> places = places_about(stay, survey);
  // However far a thing is from any place, going to the nearest must bring it to notice.
  const auto belongs_here = [&](Vec3 at) {
    const auto nearest = std::ranges::min_element(
        places, {}, [&](const Noticed& place) { return place.way ? glm::distance(place.at, at) : infinity; });
    return nearest == places.begin() || nearest->metres < plain_sight;
  };
  std::vector<Noticed> things;
  for (const Thing& thing : stay.layout().things) {
    if (!thing.when.holds(stay.state())) continue;
    Noticed& noticed = things.emplace_back(Noticed{thing.name, spoken(label_of(thing, stay.state())),
                                                   bounds_of(stay.floor(), thing).centre(),
                                                   metres_to(stay, thing), survey.way_to(thing), &thing,
                                                   front_of_seat(stay.layout(), thing) != nullptr});
    noticed.is_near =
        is_in_sight(stay, thing) || (noticed.way && (*noticed.way <= short_way || belongs_here(noticed.at)));
  }
  sort_by_way(things);
  return things;
}

std::vector<const Thing*> sights_about(const Stay& stay) {
  std::vector<const Thing*> sights;
  for (const Thing& sight : stay.layout().sights) {
    if (sight.when.holds(stay.state()) && metres_to(stay, sight) <= sight.reach) sights.push_back(&sight);
  }
  std::ranges::stable_sort(sights, {}, [&](const Thing* sight) { return metres_to(stay, *sight); });
  const auto spawns_end = std::ranges::stable_partition(sights, [&](const Thing* sight) {
                            return stay.layout().spawn(sight->name) != nullptr;
                          }).begin();
  if (spawns_end != sights.begin()) sights.erase(sights.begin() + 1, spawns_end);
  return sights;
}

}  // namespace sheaf
