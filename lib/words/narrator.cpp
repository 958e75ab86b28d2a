#include "words/narrator.h"

#include "words/describing.h"
#include "world/text.h"
#include "world/things.h"

namespace sheaf {
namespace {

constexpr auto help = R"(look: describes where you are
examine THING: looks at it closely
use THING: goes to it and uses it. A book takes you to its age
use THING with WORDS: for a dial or a keypad
read THING: reads it
go PLACE: runs to a place or a thing
say WORDS: speaks to everyone here
who: lists who is here
inventory, give ITEM to NAME, drop ITEM: for what you carry
ages, link AGE: lists the ages; goes to one
home, back: goes to your office; returns to where you were
invite NAME, visit NAME: asks someone in; takes up their offer
wait SECONDS: lets time pass)";

std::string list_of(const Value& items, const char* key) {
  std::vector<std::string> names;
  for (const Value& item : items.list()) names.push_back(item[key].text());
  return one_line(listed(names));
}

/// `label` is of the intent's object, as it was before the command.
std::string prose_for(const Intent& intent, const std::string& label, const Dict& answer) {
  if (answer.contains("text")) return std::string(trimmed(entry(answer, "text").text()));
  if (answer.contains("ages")) return "You can link to: " + list_of(entry(answer, "ages"), "name") + ".";
  if (answer.contains("items")) {
    const std::string carried = list_of(entry(answer, "items"), "label");
    return carried.empty() ? "You are carrying nothing." : "You are carrying: " + carried + ".";
  }
  if (intent.verb == "use") return "You use " + label + ".";
  if (intent.verb == "go" || intent.verb == "jump") return "You go to " + label + ".";
  if (intent.verb == "invite") return intent.object + " may now visit you here.";
  if (intent.verb == "give") return "You hand it over.";
  if (intent.verb == "drop") return "It goes back to its place.";
  return intent.verb == "wait" ? "Time passes." : (intent.verb == "walk" ? "You walk on." : "");
}

}  // namespace

void Narrator::run(const std::string& line, const Answered& answered) {
  player_.when_in_touch([this, line, answered] {
    const Result<void> started = attempt([&] { start(line, answered); });
    if (!started) answered(failure(started.error()));
  });
}

void Narrator::start(const std::string& line, const Answered& answered) {
  const Stay* stay = player_.stay();
  // With no age to go by, only the vocabulary's own words are known.
  if (stay == nullptr) return carry_out({line}, answered);
  const Intent intent = interpret(line, *stay);
  if (intent.verb == "help") return answered(help);
  if (intent.verb == "link" && intent.object.find(':') == std::string::npos)
    return link_by_name(intent.object, answered);
  const bool only_looks = intent.verb == "look" || intent.verb == "examine" || intent.verb == "who";
  if (!only_looks) return carry_out(intent, answered);
  if (stay->phase() == Stay::Phase::dismissed) fail("{}", stay->trouble());
  if (intent.verb == "look") return answered(describe_surroundings(*stay));
  if (intent.verb == "examine") return answered(describe_object(*stay, intent.object));
  answered(stay->others().empty() ? "You are alone here." : describe_company(*stay));
}

void Narrator::link_by_name(const std::string& name, const Answered& answered) {
  player_.list_ages([this, name, answered](const Result<std::vector<Release>>& ages) {
    const Result<std::string> uri = attempt([&] {
      std::vector<Meant> all;
      for (const Release& age : or_fail(ages)) all.push_back({age.uri.text, age.name});
      return meant_by(name, all, "you know of no such age. To list them, type: ages");
    });
    uri ? carry_out({"link", *uri}, answered) : answered(failure(uri.error()));
  });
}

void Narrator::carry_out(const Intent& intent, const Answered& answered) {
  const Stay* stay = player_.stay();
  const Thing* thing = stay != nullptr ? stay->layout().thing(intent.object) : nullptr;
  const std::string label = spoken(thing != nullptr ? label_of(*thing, stay->state()) : intent.object);
  vocabulary_.run(intent.line(), [intent, label, answered](const Result<Dict>& answer) {
    answered(answer.map([&](const Dict& given) { return clean_text(prose_for(intent, label, given)); }));
  });
}

}  // namespace sheaf
