#include "local/meddler.h"

#include "words/noticing.h"
#include "world/survey.h"
#include "world/things.h"

namespace sheaf {
namespace {

/// Metres within which things are taken to be parts of one machine.
constexpr double one_machine = 12;

/// The numbers, or else the texts, anywhere in a value.
void gather(const Value& value, bool numbers, std::vector<std::string>& found) {
  if (const auto* list = value.get_if<List>()) {
    for (const Value& each : *list) gather(each, numbers, found);
  } else if (const auto* dict = value.get_if<Dict>()) {
    for (const auto& [key, each] : *dict) gather(each, numbers, found);
  } else if (numbers ? value.is_number() : value.get_if<std::string>() != nullptr && value.truthy()) {
    found.push_back(to_display(value));
  }
}

}  // namespace

const Meddler::Range& Meddler::range_of(const Stay& stay) {
  const auto [known, is_new] = ranges_.try_emplace(
      {stay.layout().floor.zone_of(stay.footing()), stay.floor().open_from(stay.footing())});
  Range& range = known->second;
  if (!is_new) return range;
  const Survey survey(stay.floor(), stay.footing());
  for (const Thing& thing : stay.layout().things) {
    if (survey.way_to(thing)) range.things.push_back(&thing);
  }
  std::ranges::copy_if(places_of(stay.layout()), std::back_inserter(range.places),
                       [&](const std::string& place) { return survey.way_to(place).has_value(); });
  return range;
}

const Thing* Meddler::pick_thing(const Stay& stay) {
  const std::vector<Thing>& all = stay.layout().things;
  if (!all.empty() && one_in(25)) return &any_of(all);
  std::vector<const Thing*> there;
  std::vector<const Thing*> near;
  const Vec3 here = stay.pose().position;
  for (const Thing* thing : range_of(stay).things) {
    // Journals and seats seldom change anything, and a book undoes the way that has been come.
    const bool is_idle = !thing->text.empty() || !thing->link.empty() || thing->verb == "Sit";
    if (!thing->when.holds(stay.state()) || (is_idle && !one_in(5))) continue;
    if (thing == last_used_ && one_in(4)) return thing;
    there.push_back(thing);
    if (glm::distance(bounds_of(stay.floor(), *thing).nearest(here), here) < one_machine)
      near.push_back(thing);
  }
  if (!near.empty() && !one_in(3)) return any_of(near);
  return there.empty() ? nullptr : any_of(there);
}

std::string Meddler::number(const Dict& values) {
  constexpr std::array odd{"-1", "2.5", "0.0", "24", "100", "360", "-0.5", "9223372036854775807", "1e300"};
  std::vector<std::string> known;
  gather(values, true, known);
  if (!known.empty() && one_in(3)) return any_of(known);
  return one_in(6) ? any_of(odd) : std::to_string(below(13));
}

std::string Meddler::words(const Dict& values) {
  constexpr std::array odd{"open",           "YES",  "0", "417", "-", "two  words", "Żółw 龜 🐢", "²",
                           "\"'\\{0}%s<b>&", "1 2 3"};
  std::vector<std::string> known;
  gather(values, one_in(4), known);
  if (!known.empty() && one_in(3)) return any_of(known);
  return one_in(20) ? std::string(limits::line_characters, 'a') : any_of(odd);
}

Meddler::Lines Meddler::use_something(const Stay& stay, const Dict& values) {
  const Thing* thing = last_used_ = pick_thing(stay);
  if (thing == nullptr) return go_somewhere(stay);
  std::string line = (!thing->link.empty() && one_in(3) ? "lift " : "use ") + thing->name;
  if (!thing->input.empty() && line.starts_with("use")) {
    const std::vector<std::string> choices = choices_of(*thing);
    line += " with " + (!choices.empty() ? any_of(choices)
                                         : (thing->input == "number" ? number(values) : words(values)));
  }
  // Most ways are jumped, which is quicker to work out. A run gives timers time to catch the player out.
  const bool runs = can_reach(stay.floor(), *thing, stay.footing()) || one_in(8);
  return runs ? Lines{line} : Lines{"jump " + thing->name, line};
}

Meddler::Lines Meddler::go_somewhere(const Stay& stay) {
  const std::vector<std::string>& places = range_of(stay).places;
  if (!places.empty() && !one_in(3)) return {(one_in(8) ? "go " : "jump ") + any_of(places)};
  const Vec3 here = stay.pose().position;
  const double x = here.x + static_cast<double>(below(17)) - 8;
  const double z = here.z + static_cast<double>(below(17)) - 8;
  return {fmt::format("walk {:.1f} {:.1f}", x, z)};
}

Meddler::Lines Meddler::pass_item(const Stay& stay) {
  const std::string item = any_of(stay.inventory()).name;
  if (stay.others().empty() || one_in(3)) return {"drop " + item};
  return {fmt::format("give {} to {}", item, any_of(stay.others()).second.name())};
}

Meddler::Lines Meddler::next(const Stay& stay, const Dict& values) {
  if (const auto& question = stay.own().question; question && !one_in(4))
    return {fmt::format("choose {}", 1 + below(question->choices.size()))};
  if (!stay.inventory().empty() && one_in(20)) return pass_item(stay);
  if (stay.script_listens() && one_in(15)) return {"say " + words(values)};
  if (one_in(70)) return {"home"};
  if (one_in(300)) return {fmt::format("at day {}", 1 + below(days_in_year))};
  if (!stay.calendar().day.fixed_hour && one_in(30)) return {fmt::format("at {}", below(24))};
  constexpr std::array pauses{0.2, 0.5, 1.0, 1.0, 2.0, 2.0, 3.0, 5.0, 10.0, 40.0};
  if (one_in(8)) return {fmt::format("wait {}", any_of(pauses))};
  return one_in(4) ? go_somewhere(stay) : use_something(stay, values);
}

}  // namespace sheaf
