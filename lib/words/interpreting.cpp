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
    {"go", {"go to", "go", "walk to", "run to", "move to", "approach", "cross", "enter", "climb", "swim to"}},
    {"lift", {"lift a page from", "lift page from", "take a page from", "take page from", "lift"}},
    {"befriend", {"befriend", "friend", "add friend"}},
    {"unfollow", {"stop following", "stop"}},
    {"tell", {"tell", "write to", "message", "msg"}},
    {"whisper", {"whisper to", "whisper"}},
    {"wear", {"wardrobe", "looks"}},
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

std::vector<Meant> present_of(const std::vector<Thing>& things, const Dict& state) {
  std::vector<Meant> all;
  for (const Thing& thing : things) {
    if (thing.when.holds(state)) all.push_back({thing.name, label_of(thing, state)});
  }
  return all;
}

std::vector<Meant> objects_for(const std::string& verb, const Stay& stay) {
  const Layout& layout = stay.layout();
  std::vector<Meant> all = present_of(layout.things, stay.state());
  if (verb == "use" || verb == "read" || verb == "lift") return all;
  if (verb == "examine") {
    for (const auto& [slot, other] : stay.others()) all.push_back({other.name(), other.name()});
  }
  Words places = verb == "examine" ? Words() : places_of(layout);
  for (const Meant& sight : present_of(layout.sights, stay.state())) {
    if (verb == "examine" || std::erase(places, sight.name) > 0) all.push_back(sight);
  }
  for (const std::string& place : places) {
    if (layout.thing(place) == nullptr) all.push_back({place, place});
  }
  return all;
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

std::string spoken(std::string name) {
  std::ranges::replace(name, '_', ' ');
  return name;
}

std::string meant_by(std::string_view typed, const std::vector<Meant>& all, const std::string& none) {
  const Words wanted = words_of(typed);
  const auto has_all = [&](const Meant& each, bool forgives) {
    const Words has =
        words_of(words_of(each.name) == words_of(each.label) ? each.name : each.name + " " + each.label);
    return std::ranges::all_of(wanted, [&](const std::string& word) {
      return std::ranges::count(has, word) > 0 ||
             (forgives && word.size() > 3 && !suggestion(word, has).empty());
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
    if (found.size() == 1) return found[0].name;
    Words labels;
    for (const Meant& each : found) {
      labels.push_back(std::ranges::count(found, each.label, &Meant::label) > 1 ? spoken(each.name)
                                                                                : spoken(each.label));
    }
    fail("which do you mean: {}?", fmt::join(labels, ", or "));
  }
  fail("{}", none);
}

Words places_of(const Layout& layout) {
  std::set<std::string> names(layout.floor.cosmetic_regions.begin(), layout.floor.cosmetic_regions.end());
  for (const Words& more : {layout.region_names(), all_names(layout.spawns)})
    names.insert(more.begin(), more.end());
  return {names.begin(), names.end()};
}

Intent interpret(std::string_view line, const Stay& stay) {
  Intent intent = verb_of(trimmed(without_bom(line)), stay);
  if (intent.verb == "look" && !intent.object.empty()) intent.verb = "examine";
  if (intent.verb == "help" || intent.verb == "who") return intent;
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
  if (intent.object.empty()) fail("{} what? To see what is here, type: look", intent.verb);
  const std::string none = fmt::format("there is no \"{}\" here to {}{}", intent.object, intent.verb,
                                       intent.verb == "go" || intent.verb == "jump" ? " to" : "");
  resolve_use(intent, objects_for(intent.verb, stay), none);
  // One lifts a lid by using it.
  if (intent.verb == "lift" && stay.thing(intent.object).link.empty()) intent.verb = "use";
  return intent;
}

}  // namespace sheaf
