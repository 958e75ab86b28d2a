#include "words/interpreting.h"

#include <algorithm>
#include <set>
#include <sstream>

#include "words/vocabulary.h"
#include "world/emotes.h"
#include "world/text.h"
#include "world/things.h"

namespace sheaf {
namespace {

using Words = std::vector<std::string>;

struct Phrases {
  const char* verb;
  Words phrases;
};

/// Of two that fit, the first is taken.
const std::vector<Phrases> phrasebook{
    {"examine", {"examine", "look at", "look in", "x", "inspect", "study", "describe"}},
    {"look", {"look around", "look", "l", "where am i", "where"}},
    {"home", {"home", "go home", "link home", "return home"}},
    {"back", {"back", "go back", "link back"}},
    {"link", {"link to", "link", "travel to"}},
    {"jump", {"jump to", "jump"}},
    {"go",
     {"go to",     "go",      "walk to",   "climb to", "climb up to", "climb down to", "run to",   "move to",
      "approach",  "cross",   "enter",     "climb",    "swim to",     "stand on",      "stand in", "stand at",
      "step onto", "step on", "step into", "get on",   "get in",      "board"}},
    {"lift",
     {"lift a page from", "lift page from", "take a page from", "take page from", "lift the page from",
      "take a page", "take page", "lift"}},
    {"befriend", {"befriend", "friend", "add friend"}},
    {"unfollow", {"stop following", "stop"}},
    {"tell", {"tell", "write to", "message", "msg"}},
    {"whisper", {"whisper to", "whisper"}},
    {"wear", {"wardrobe", "looks"}},
    {"sit", {"sit down on", "sit down", "sit on", "sit in", "sit at", "sit"}},
    {"drop", {"drop", "put down", "put back"}},
    {"use",
     {"use", "pull", "push", "press", "turn on", "turn off", "turn", "touch", "open", "close", "ring", "take",
      "get", "pick up", "set", "flip", "light", "operate"}},
    {"inventory", {"inventory", "inv", "i"}},
    {"ages", {"ages", "shelf", "library"}},
    {"choose", {"choose", "answer", "select"}},
    {"give", {"give", "hand"}},
    {"say", {"say", "speak", "shout"}},
    {"help", {"help", "commands", "?"}},
    {"who", {"who is here", "who"}}};

Words words_of(std::string_view text) {
  std::istringstream stream(folded(spoken(std::string(text))));
  Words words;
  for (std::string word; stream >> word;) {
    word.erase(word.find_last_not_of(".,!?") + 1);
    if (!word.empty()) words.push_back(word);
  }
  if (words.size() > 1 && std::set<std::string>{"the", "a", "an", "my"}.contains(words[0]))
    words.erase(words.begin());
  return words;
}

/// One letter wrong or two swapped, or twice that in a long word. Any more, and it may be another word.
bool is_slip(const std::string& typed, const std::string& meant) {
  const std::size_t distance = edit_distance(typed, meant);
  return typed.size() > 3 && typed[0] == meant[0] &&
         (distance == 1 ||
          (distance == 2 && (typed.size() > 7 || std::ranges::is_permutation(typed, meant))));
}

/// What follows the phrase, if the line starts with it.
std::optional<std::string> after(std::string_view phrase, std::string line) {
  for (std::string wanted(phrase); !wanted.empty();) {
    std::string word;
    std::string typed;
    std::tie(word, wanted) = split_word(wanted);
    std::tie(typed, line) = split_word(line);
    if (folded(typed) != folded(word) && words_of(typed) != Words{word}) return std::nullopt;
  }
  return line;
}

/// From 1, for what is at hand, to 5.
int remoteness_of(double metres, bool is_near, bool has_way) {
  constexpr double at_hand = 6;
  if (is_near) return !has_way ? 3 : (metres <= at_hand ? 1 : 2);
  return has_way ? 4 : 5;
}

/// The nearest book that has a page to give.
std::string book_at_hand(const Stay& stay) {
  for (const Noticed& each : things_about(stay, Survey(stay.floor(), stay.footing()))) {
    if (each.is_near && !each.thing->link.empty() && !each.thing->pageless) return each.name;
  }
  fail("there is no linking book near you to lift a page from");
}

std::vector<Meant> objects_for(const std::string& verb, const Stay& stay) {
  const Survey survey(stay.floor(), stay.footing());
  std::vector<Noticed> things = things_about(stay, survey);
  std::ranges::stable_partition(
      things, [&](const Noticed& each) { return !each.is_seat || !stay.sitter_on(*each.thing); });
  std::vector<Meant> all;
  for (const Noticed& thing : things) {
    if (verb == "sit" && !thing.is_seat) continue;
    all.push_back({thing.name, thing.label, remoteness_of(thing.metres, thing.is_near, thing.way.has_value()),
                   thing.is_seat});
  }
  if (verb == "examine") {
    for (const auto& [slot, other] : stay.others()) all.push_back({other.name(), other.name()});
    for (const Thing& sight : stay.layout().sights) {
      if (!sight.when.holds(stay.state())) continue;
      const double metres = metres_to(stay, sight);
      all.push_back({sight.name, label_of(sight, stay.state()),
                     remoteness_of(metres, metres <= sight.reach, metres <= sight.reach)});
    }
  } else if (verb == "go" || verb == "jump") {
    for (const Noticed& place : places_about(stay, survey)) {
      if (stay.layout().thing(place.name) == nullptr)
        all.push_back({place.name, place.label, place.way ? 0 : 5, true});
    }
    for (const std::string& place : places_of(stay.layout())) {
      if (std::ranges::count(all, place, &Meant::name) == 0) all.push_back({place, place, 6});
    }
  }
  return all;
}

/// The nearest place that lies that way, if `typed` is a way.
std::optional<std::string> place_towards(const std::string& typed, const Stay& stay) {
  const std::map<std::string, Vec3> ways{{"north", {0, 0, -1}},     {"south", {0, 0, 1}},
                                         {"east", {1, 0, 0}},       {"west", {-1, 0, 0}},
                                         {"northeast", {1, 0, -1}}, {"northwest", {-1, 0, -1}},
                                         {"southeast", {1, 0, 1}},  {"southwest", {-1, 0, 1}},
                                         {"up", {0, 1, 0}},         {"down", {0, -1, 0}}};
  std::string word = fmt::to_string(fmt::join(words_of(typed), ""));
  std::erase(word, '-');
  if (!ways.contains(word)) return std::nullopt;
  const Vec3 way = glm::normalize(ways.at(word));
  for (const Noticed& place : places_about(stay, Survey(stay.floor(), stay.footing()))) {
    const Vec3 offset = place.at - stay.pose().position;
    // Within 45 degrees either side.
    const double least = way.y != 0 ? 1.5 : std::max(3.0, 0.7 * glm::length(flat(offset)));
    if (place.way && glm::dot(offset, way) >= least) return place.name;
  }
  fail("there is no open way to any place {} from here. To see where you can go, type: look", word);
}

Intent verb_of(std::string_view line, const Stay& stay) {
  if (line.starts_with('"') || line.starts_with('\'')) {
    return {"say",
            std::string(line.substr(1, line.size() - (line.size() > 1 && line.back() == line[0] ? 2 : 1)))};
  }
  if (line.starts_with("/me ")) return {"say", std::string(line)};
  if (const auto& question = stay.own().question) {
    const bool is_number = line.find_first_not_of("0123456789") == std::string_view::npos;
    if (is_number || !match_name(line, question->choices).empty()) return {"choose", std::string(line)};
  }
  for (const auto& [verb, phrases] : phrasebook) {
    for (const std::string& phrase : phrases) {
      if (const auto rest = after(phrase, std::string(line))) return {verb, *rest};
    }
  }
  for (const Thing& thing : stay.layout().things) {
    const auto rest =
        thing.verb.empty() || !thing.text.empty() ? std::nullopt : after(thing.verb, std::string(line));
    if (rest) return {"use", *rest};
  }
  const auto [word, rest] = split_word(line);
  if (rest.empty() && folded(word) != "no" && std::ranges::count(emotes, folded(word), &Emote::name) > 0)
    return {"emote", word};
  return {folded(word), rest};
}

/// Finds the thing at the start of `dial to 3` or `dial with 3`.
void resolve_use(Intent& intent, const std::vector<Meant>& things, const std::string& none) {
  const Result<std::string> whole = attempt([&] { return meant_by(intent.object, things, none); });
  for (const char* joint : {" with ", " to "}) {
    const auto [thing, input] = split_at(intent.object, joint);
    if (!input || (whole && words_of(*whole) == words_of(intent.object))) continue;
    intent = {intent.verb, meant_by(thing, things, none), " with " + *input};
    return;
  }
  intent.object = or_fail(whole);
}

}  // namespace

std::string meant_by(std::string_view typed, const std::vector<Meant>& all, const std::string& none) {
  const Words wanted = words_of(typed);
  const auto has_all = [&](const Meant& each, bool forgives) {
    const Words has =
        words_of(words_of(each.name) == words_of(each.label) ? each.name : each.name + " " + each.label);
    return std::ranges::all_of(wanted, [&](const std::string& word) {
      return std::ranges::any_of(
          has, [&](const std::string& its) { return its == word || (forgives && is_slip(word, its)); });
    });
  };
  const std::array<std::function<bool(const Meant&)>, 5> tests{
      [&](const Meant& each) { return each.name == typed; },
      [&](const Meant& each) { return words_of(each.name) == wanted; },
      [&](const Meant& each) { return words_of(each.label) == wanted; },
      [&](const Meant& each) { return has_all(each, false); },
      [&](const Meant& each) { return has_all(each, true); }};
  for (const auto& fits : tests) {
    std::vector<Meant> found;
    std::ranges::copy_if(all, std::back_inserter(found), fits);
    if (found.size() > 1 && &fits == &tests.back()) {
      // "levr" is nearer to "lever" than to "inner lever".
      const auto is_longer = [&](const Meant& each) { return words_of(each.name).size() != wanted.size(); };
      if (!std::ranges::all_of(found, is_longer)) std::erase_if(found, is_longer);
    }
    if (wanted.empty() || found.empty()) continue;
    const int least = std::ranges::min(found, {}, &Meant::remoteness).remoteness;
    std::erase_if(found, [&](const Meant& each) { return each.remoteness > least; });
    const auto is_like_first = [&](const Meant& each) {
      return each.any_will_do && each.label == found[0].label;
    };
    if (found.size() == 1 || std::ranges::all_of(found, is_like_first)) return found[0].name;
    Words labels;
    for (const Meant& each : found) {
      const bool is_namesake = !each.any_will_do && std::ranges::count(found, each.label, &Meant::label) > 1;
      const std::string label = spoken(is_namesake ? each.name : each.label);
      if (std::ranges::count(labels, label) == 0) labels.push_back(label);
    }
    fail("which do you mean: {}?", fmt::join(labels, ", or "));
  }
  fail("{}", none);
}

Intent interpret(std::string_view line, const Stay& stay) {
  Intent intent = verb_of(trimmed(without_bom(line)), stay);
  if (intent.verb == "look" && !intent.object.empty()) intent.verb = "examine";
  if (intent.verb == "help" || intent.verb == "who") return intent;
  if (intent.verb == "sit") {
    const std::vector<Meant> seats = objects_for("sit", stay);
    if (intent.object.empty() && !seats.empty()) return {"use", seats[0].name};
    const Result<std::string> seat = attempt([&] { return meant_by(intent.object, seats, ""); });
    if (seat) return {"use", *seat};
    if (!seat.error().empty()) fail("{}", seat.error());
    if (intent.object.empty()) fail("there is nowhere to sit here");
    intent.verb = "use";
  }
  if (!attempt([&] { Vocabulary::check_command(intent.verb); })) {
    fail("\"{}\" is not a word here. To speak, start with: say. For the rest, type: help", intent.verb);
  }
  if (intent.verb == "give" || intent.verb == "drop") {
    const auto [item, receiver] = split_at(intent.object, " to ");
    std::vector<Meant> carried;
    for (const Item& each : stay.inventory()) carried.push_back({each.name, each.label});
    return {intent.verb, meant_by(item, carried, "you are not carrying that"),
            receiver ? " to " + *receiver : ""};
  }
  if (!std::set<std::string>{"use", "read", "lift", "examine", "go", "jump"}.contains(intent.verb))
    return intent;
  const Words named = words_of(intent.object);
  if (intent.verb == "lift" && (named.empty() || named == Words{"page"} || named == Words{"book"}))
    return {"lift", book_at_hand(stay)};
  if (intent.object.empty()) fail("{} what? To see what is here, type: look", intent.verb);
  const std::string none = fmt::format("there is no \"{}\" here to {}{}", intent.object, intent.verb,
                                       intent.verb == "go" || intent.verb == "jump" ? " to" : "");
  const std::vector<Meant> objects = objects_for(intent.verb, stay);
  const auto is_called_so = [&](const Meant& each) { return words_of(each.name) == words_of(intent.object); };
  if ((intent.verb == "go" || intent.verb == "jump") && std::ranges::none_of(objects, is_called_so))
    intent.object = place_towards(intent.object, stay).value_or(intent.object);
  const Result<void> resolved = attempt([&] { resolve_use(intent, objects, none); });
  if (!resolved && intent.verb == "use" && resolved.error() == none) {
    // One uses a treadle or a ladder by going there.
    const Result<std::string> place =
        attempt([&] { return meant_by(intent.object, objects_for("go", stay), none); });
    if (place) return {"go", *place};
  }
  if (!resolved && (intent.verb == "use" || intent.verb == "read") && resolved.error() == none) {
    const Result<std::string> sight =
        attempt([&] { return meant_by(intent.object, objects_for("examine", stay), none); });
    if (sight) return {"examine", *sight};
  }
  or_fail(resolved);
  // One lifts a lid by using it.
  if (intent.verb == "lift" && stay.thing(intent.object).link.empty()) intent.verb = "use";
  // One reads a gauge by looking at it.
  if (intent.verb == "read" && stay.thing(intent.object).text.empty())
    intent.verb = folded(stay.thing(intent.object).verb) == "read" ? "use" : "examine";
  return intent;
}

}  // namespace sheaf
