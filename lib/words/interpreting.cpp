#include "words/interpreting.h"

#include <algorithm>
#include <set>

#include "words/resolving.h"
#include "words/vocabulary.h"
#include "world/emotes.h"
#include "world/text.h"
#include "world/things.h"

namespace sheaf {
namespace {

struct Phrases {
  const char* verb;
  TypedWords phrases;
};

/// Of two that fit, the first is taken.
const std::vector<Phrases> phrasebook{
    {"use", {"look through", "peer through"}},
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
    {"stand", {"stand up", "stand", "get up"}},
    {"drop", {"drop", "put down", "put back"}},
    {"use",
     {"use",    "pull",   "push", "press",   "turn on", "turn off", "turn",   "touch",   "open",  "close",
      "ring",   "take",   "get",  "pick up", "set",     "flip",     "light",  "operate", "put",   "place",
      "insert", "listen", "ask",  "talk",    "pet",     "stroke",   "roll",   "play",    "throw", "strike",
      "knock",  "wind",   "aim",  "spin",    "raise",   "lower",    "unlock", "write",   "try"}},
    {"inventory", {"inventory", "inv", "i"}},
    {"ages", {"ages", "shelf", "library"}},
    {"choose", {"choose", "answer", "select"}},
    {"give", {"give", "hand"}},
    {"say", {"say", "speak", "shout"}},
    {"help", {"help", "commands", "?"}},
    {"who", {"who is here", "who"}}};

/// What follows the phrase, if the line starts with it.
std::optional<std::string> after(std::string_view phrase, std::string line) {
  for (std::string wanted(phrase); !wanted.empty();) {
    std::string word;
    std::string typed;
    std::tie(word, wanted) = split_word(wanted);
    std::tie(typed, line) = split_word(line);
    if (folded(typed) != folded(word) && words_of(typed) != TypedWords{word}) return std::nullopt;
  }
  return line;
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

/// For a first word that is no verb.
[[noreturn]] void refuse(const Intent& typed, const Stay& stay) {
  const Result<Intent> meant = attempt([&] { return resolve({"use", typed.object}, stay); });
  if (meant && meant->verb == "use")
    fail("\"{}\" is not a word here. Try: use {}. To speak, start with: say", typed.verb,
         spoken(label_of(stay.thing(meant->object), stay.state())));
  fail("\"{}\" is not a word here. To speak, start with: say. For the rest, type: help", typed.verb);
}

/// In seconds, from nothing, `30`, `30 seconds` or `2 minutes`.
std::string length_of_wait(const std::string& typed) {
  const auto [number, unit] = split_word(typed);
  if (number.empty()) return "10";
  return fmt::format("{}", read_number(number) * (folded(unit).starts_with('m') ? 60 : 1));
}

}  // namespace

Intent interpret(std::string_view line, const Stay& stay) {
  Intent intent = verb_of(trimmed(without_bom(line)), stay);
  if (intent.verb == "look" && !intent.object.empty()) intent.verb = "examine";
  if (intent.verb == "help" || intent.verb == "who" || intent.verb == "stand") return intent;
  if (intent.verb == "wait") return {"wait", length_of_wait(intent.object)};
  if (intent.verb == "follow" && !intent.object.empty() && !attempt([&] { stay.other(intent.object); }))
    return attempt([&] { return resolve({"go", intent.object}, stay); }).value_or(intent);
  if (std::set<std::string>{"use", "read", "lift", "sit", "examine", "go", "jump"}.contains(intent.verb))
    return resolve(intent, stay);
  if (!attempt([&] { Vocabulary::check_command(intent.verb); })) refuse(intent, stay);
  if (intent.verb != "give" && intent.verb != "drop") return intent;
  const auto [item, receiver] = split_at(intent.object, " to ");
  std::vector<Meant> carried;
  for (const Item& each : stay.inventory()) carried.push_back({each.name, each.label});
  return {intent.verb, meant_by(item, carried, "you are not carrying that"),
          receiver ? " to " + *receiver : ""};
}

}  // namespace sheaf
