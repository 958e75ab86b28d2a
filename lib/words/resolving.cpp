#include "words/resolving.h"

#include <algorithm>
#include <set>

#include "words/describing.h"
#include "words/vocabulary.h"
#include "world/text.h"
#include "world/things.h"

namespace sheaf {
namespace {

/// From 1, for what is at hand, to 5.
int remoteness_of(double metres, bool is_near, bool has_way) {
  constexpr double at_hand = 6;
  if (is_near) return !has_way ? in_view : (metres <= at_hand ? 1 : 2);
  return has_way ? 4 : 5;
}

std::vector<Meant> operator+(std::vector<Meant> some, const std::vector<Meant>& more) {
  some.insert(some.end(), more.begin(), more.end());
  return some;
}

/// Nothing if none fits. Throws an Error if several do.
std::optional<std::string> one_of(const std::string& typed, const std::vector<Meant>& all) {
  const Result<std::string> found = attempt([&] { return meant_by(typed, all, ""); });
  if (!found && found.error().empty()) return std::nullopt;
  return or_fail(found);
}

/// `the fire`, from `by the fire`.
std::string without_prepositions(std::string typed) {
  static const std::set<std::string> prepositions{"at",  "by",   "in",      "into", "near",    "of",    "on",
                                                  "out", "over", "through", "to",   "towards", "under", "up"};
  while (true) {
    auto [word, rest] = split_word(typed);
    if (rest.empty() || !prepositions.contains(folded(word))) return typed;
    typed = std::move(rest);
  }
}

class Resolver {
 public:
  explicit Resolver(const Stay& stay);

  /// Nothing if the words mean nothing here.
  std::optional<Intent> resolve(const std::string& verb, const std::string& typed) const;

 private:
  /// A seat is meant only if nothing else is, since seats are many and are named after what is near them.
  std::optional<std::string> among(const std::string& typed, const std::vector<Meant>& all) const;
  std::optional<Intent> use(const std::string& typed) const;
  std::optional<Intent> use_with(const std::string& before, const std::string& after,
                                 bool thing_is_first) const;
  std::optional<Intent> go(const std::string& verb, const std::string& typed) const;
  std::optional<Intent> examine(const std::string& typed) const;
  std::optional<Intent> towards(const std::string& verb, std::string way) const;
  Intent suited(const std::string& verb, Intent use) const;
  std::string book_at_hand() const;

  const Stay& stay_;
  Survey survey_;
  std::vector<Noticed> noticed_things_;
  std::vector<Noticed> noticed_places_;
  std::vector<Meant> things_;
  std::vector<Meant> seats_;  ///< The free ones first.
  std::vector<Meant> places_;
  std::vector<Meant> sights_;
  std::vector<Meant> people_;
  std::vector<Meant> carried_;
};

Resolver::Resolver(const Stay& stay)
    : stay_(stay),
      survey_(stay.floor(), stay.footing()),
      noticed_things_(things_about(stay, survey_)),
      noticed_places_(places_about(stay, survey_)) {
  std::ranges::stable_partition(
      noticed_things_, [&](const Noticed& each) { return !each.is_seat || !stay.sitter_on(*each.thing); });
  for (const Noticed& each : noticed_things_) {
    (each.is_seat ? seats_ : things_)
        .push_back({each.name, each.label, remoteness_of(each.metres, each.is_near, each.way.has_value()),
                    each.is_seat, each.is_seat ? 0 : each.metres});
  }
  for (const Noticed& place : noticed_places_) {
    if (stay.layout().thing(place.name) == nullptr)
      places_.push_back({place.name, place.label, place.way ? 0 : 5, true});
  }
  for (const std::string& place : places_of(stay.layout())) {
    if (stay.layout().thing(place) == nullptr && std::ranges::count(places_, place, &Meant::name) == 0)
      places_.push_back({place, place, 6});
  }
  for (const Thing& sight : stay.layout().sights) {
    if (!sight.when.holds(stay.state())) continue;
    const double metres = metres_to(stay, sight);
    const bool is_near = metres <= sight.reach;
    sights_.push_back(
        {sight.name, label_of(sight, stay.state()), remoteness_of(metres, is_near, is_near), true, metres});
  }
  for (const auto& [slot, other] : stay.others()) people_.push_back({other.name(), other.name()});
  for (const Item& item : stay.inventory()) carried_.push_back({item.name, item.label});
}

std::optional<std::string> Resolver::among(const std::string& typed, const std::vector<Meant>& all) const {
  if (std::ranges::count(seats_, typed, &Meant::name) > 0) return typed;
  const std::optional<std::string> found = one_of(typed, all);
  return found ? found : one_of(typed, seats_);
}

std::string Resolver::book_at_hand() const {
  for (const Noticed& each : noticed_things_) {
    if (each.is_near && !each.thing->link.empty() && !each.thing->pageless) return each.name;
  }
  fail("there is no linking book near you to lift a page from");
}

std::optional<Intent> Resolver::use_with(const std::string& before, const std::string& after,
                                         bool thing_is_first) const {
  const std::optional<std::string> name = among(thing_is_first ? before : after, things_);
  if (!name) return std::nullopt;
  const std::string& other = thing_is_first ? after : before;
  const std::string choice =
      match_name(fmt::to_string(fmt::join(words_of(other), " ")), choices_of(stay_.thing(*name)));
  if (!choice.empty()) return Intent{"use", *name, " with " + choice};
  if (!stay_.thing(*name).input.empty()) return Intent{"use", *name, " with " + other};
  // A script sees for itself what is carried.
  if (!thing_is_first || one_of(other, carried_)) return Intent{"use", *name};
  return Intent{"use", *name, " with " + other};
}

std::optional<Intent> Resolver::use(const std::string& typed) const {
  const auto is_whole = [&](const Meant& each) {
    return words_of(each.name) == words_of(typed) || words_of(each.label) == words_of(typed);
  };
  if (std::ranges::none_of(things_ + seats_, is_whole)) {
    for (const std::string_view joint : {" with ", " to ", " at ", " into ", " in ", " onto ", " on "}) {
      const auto [before, after] = split_at(typed, joint);
      if (!after) continue;
      const bool starts_with_item = one_of(before, carried_).has_value();
      const bool thing_is_first = !starts_with_item && !joint.starts_with(" in") && !joint.starts_with(" on");
      for (const bool is_first : {thing_is_first, !thing_is_first}) {
        if (auto found = use_with(before, *after, is_first)) return found;
      }
    }
  }
  if (const auto name = among(typed, things_)) return Intent{"use", *name};
  // The last word may be an input, as in `turn wheel left`, or a part of the thing.
  const std::size_t space = typed.rfind(' ');
  const auto name = space != std::string::npos ? one_of(typed.substr(0, space), things_) : std::nullopt;
  if (!name) return std::nullopt;
  const Thing& thing = stay_.thing(*name);
  const std::string last = typed.substr(space + 1);
  if (thing.input != "text" && attempt([&] { read_input(thing, last); }))
    return Intent{"use", *name, " with " + last};
  const bool is_part = std::ranges::count(words_of(thing.verb + " " + thing.about), folded(last)) > 0;
  return is_part ? std::optional(Intent{"use", *name}) : std::nullopt;
}

std::optional<Intent> Resolver::towards(const std::string& verb, std::string way) const {
  static const std::map<std::string, Vec3> ways{{"north", {0, 0, -1}},     {"south", {0, 0, 1}},
                                                {"east", {1, 0, 0}},       {"west", {-1, 0, 0}},
                                                {"northeast", {1, 0, -1}}, {"northwest", {-1, 0, -1}},
                                                {"southeast", {1, 0, 1}},  {"southwest", {-1, 0, 1}},
                                                {"up", {0, 1, 0}},         {"down", {0, -1, 0}}};
  std::erase(way, '-');
  if (!ways.contains(way)) return std::nullopt;
  const Vec3 along = glm::normalize(ways.at(way));
  const Noticed* best = nullptr;
  double steepest = 0;
  for (const Noticed& place : noticed_places_) {
    const Vec3 offset = place.at - stay_.pose().position;
    const double gain = place.way ? glm::dot(offset, along) : 0;
    // The nearest within 45 degrees either side, or the one most nearly overhead.
    if (along.y == 0 && gain >= std::max(3.0, 0.7 * glm::length(flat(offset))))
      return Intent{verb, place.name};
    if (along.y != 0 && gain >= 1.5 && gain / place.metres > steepest)
      std::tie(best, steepest) = std::pair(&place, gain / place.metres);
  }
  if (best == nullptr)
    fail("there is no open way to any place {} from here. To see where you can go, type: look", way);
  return Intent{verb, best->name};
}

std::optional<Intent> Resolver::go(const std::string& verb, const std::string& typed) const {
  const TypedWords words = words_of(typed);
  const std::vector<Meant> all = places_ + things_;
  if (words.empty()) return std::nullopt;
  if (std::ranges::none_of(all, [&](const Meant& each) { return words_of(each.name) == words; })) {
    if (auto found = towards(verb, fmt::to_string(fmt::join(words, "")))) return found;
  }
  if (const auto name = among(typed, all)) return Intent{verb, *name};
  const bool climbs =
      std::set<std::string>{"ladder", "stair", "stairs", "steps", "upstairs"}.contains(words[0]);
  return towards(verb, climbs ? "up" : words[0]);
}

std::optional<Intent> Resolver::examine(const std::string& typed) const {
  const std::vector<Meant> all = things_ + sights_ + people_;
  std::vector<Meant> not_far = all;
  std::erase_if(not_far,
                [](const Meant& each) { return each.remoteness == remoteness_of(infinity, false, false); });
  if (const auto name = among(typed, not_far)) return Intent{"examine", *name};
  // It may be a word from a description that was just read.
  const TypedWords wanted = words_of(typed);
  for (const Thing* sight : sights_about(stay_)) {
    if (!wanted.empty() && !sight->name.empty() &&
        std::ranges::count(words_of(fill_in(sight->about, stay_.state())), wanted.back()) > 0)
      return Intent{"examine", sight->name};
  }
  const std::optional<std::string> name = one_of(typed, all);
  return name ? std::optional(Intent{"examine", *name}) : std::nullopt;
}

Intent Resolver::suited(const std::string& verb, Intent use) const {
  const Thing& thing = stay_.thing(use.object);
  // One lifts a lid by using it, and reads a gauge by looking at it.
  if (verb == "lift" && !thing.link.empty()) return {"lift", thing.name};
  if (verb == "read" && !thing.text.empty()) return {"read", thing.name};
  if (verb == "read" && folded(thing.verb) != "read") return {"examine", thing.name};
  if (thing.input.empty() || !use.rest.empty()) return use;
  const std::string label = spoken(label_of(thing, stay_.state()));
  const std::vector<std::string> choices = choices_of(thing);
  if (!choices.empty())
    fail("{0} takes one of: {1}. Type: use {0} with {2}", label, fmt::join(choices, ", "), choices[0]);
  fail("{0} takes a {1}. Type: use {0} with {2}", label, thing.input, placeholder_for(thing));
}

std::optional<Intent> Resolver::resolve(const std::string& verb, const std::string& typed) const {
  const TypedWords words = words_of(typed);
  if (verb == "lift" && (words.empty() || words == TypedWords{"page"} || words == TypedWords{"book"}))
    return Intent{"lift", book_at_hand()};
  if (verb == "sit") {
    if (words.empty() && seats_.empty()) fail("there is nowhere to sit here");
    if (const auto seat = words.empty() ? seats_[0].name : one_of(typed, seats_)) return Intent{"use", *seat};
  }
  if (words.empty()) fail("{} what? To see what is here, type: look", verb);
  if (verb == "examine") return examine(typed);
  if (verb == "go" || verb == "jump") {
    const std::optional<Intent> found = go(verb, typed);
    return found ? found : examine(typed);
  }
  if (const auto found = use(typed)) return suited(verb, *found);
  if (const auto item = one_of(typed, carried_)) fail("say where, as in: use {} on THING", spoken(*item));
  // One uses a treadle or a ladder by going there.
  if (const auto place = verb != "read" ? one_of(typed, places_) : std::nullopt) return Intent{"go", *place};
  return examine(typed);
}

}  // namespace

Intent resolve(const Intent& typed, const Stay& stay) {
  const Resolver resolver(stay);
  for (const std::string& object : {typed.object, without_prepositions(typed.object)}) {
    if (const std::optional<Intent> found = resolver.resolve(typed.verb, object)) return *found;
  }
  const bool is_place = typed.verb == "go" || typed.verb == "jump";
  fail("there is no \"{}\" here to {}{}", without_prepositions(typed.object), typed.verb,
       is_place ? " to" : (typed.verb == "sit" ? " on" : ""));
}

}  // namespace sheaf
