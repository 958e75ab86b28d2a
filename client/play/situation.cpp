#include "client/play/situation.h"

#include <algorithm>

#include "player/stay.h"
#include "world/text.h"
#include "world/things.h"

namespace sheaf::client {
namespace {

std::string verb_of(const Thing& thing) {
  if (!thing.verb.empty()) return thing.verb;
  if (thing.is_shelf) return "Browse";
  return !thing.link.empty() ? "Link" : !thing.text.empty() ? "Read" : "Use";
}

std::vector<Person> nearest_others(const Stay& stay, Instant now) {
  std::vector<std::pair<Pose, const sheaf::Figure*>> all;
  for (const auto& [slot, other] : stay.others()) all.emplace_back(other.pose_at(now), &other);
  if (all.size() > limits::drawn_players) {
    std::ranges::sort(all, {}, [here = stay.pose().position](const auto& each) {
      return glm::distance(each.first.position, here);
    });
    all.resize(limits::drawn_players);
  }
  std::vector<Person> people;
  people.reserve(all.size());
  for (const auto& [pose, other] : all) people.push_back({other->name(), pose, other->looks()});
  return people;
}

}  // namespace

void Situation::observe(const Stay& stay, const std::string& avatar, Instant now) {
  regions = {std::string(stay.cosmetic_region()), stay.layout().floor.zone_at(stay.footing()).region};
  state = stay.state();
  hour = glm::mod(stay.calendar().hours(stay.time()), 24.0);
  day = stay.calendar().days(stay.time());
  carried.clear();
  for (const Item& item : stay.inventory()) carried.push_back(one_line(item.label));
  statuses = stay.own().statuses;
  self = {avatar, stay.drawn_pose(), stay.looks()};
  others = nearest_others(stay, now);
  decks.clear();
  for (std::size_t index = 0; const Carrier& carrier : stay.layout().carriers) {
    const double progress = stay.floor().progress()[index++];
    if (carrier.cell_count > 0) decks.emplace(carrier.node, progress);
  }
  awaiting_answer = stay.is_waiting();
  if (!stay.has_errand()) {
    attention.reset();
    destination.reset();
  }
  things.clear();
  for (const Thing& thing : stay.layout().things) {
    if (!thing.when.holds(stay.state())) continue;
    things.push_back(
        {thing.name, verb_of(thing), label_of(thing, stay.state()), bounds_of(stay.floor(), thing).centre()});
  }
}

}  // namespace sheaf::client
