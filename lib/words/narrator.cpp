#include "words/narrator.h"

#include <algorithm>

#include "words/describing.h"
#include "words/reporting.h"
#include "world/seats.h"
#include "world/text.h"
#include "world/things.h"

namespace sheaf {
namespace {

constexpr std::string_view confirmation = " for good";

/// The same intent, with a URI in place of an age's name.
Intent with_uri(Intent intent, const AgeList& shelf, const Ticket& here) {
  const std::string none = "you know of no such age. To list them, type: ages";
  std::vector<Meant> ages;
  if (intent.verb == "visit") {
    const auto [name, age] = split_at(intent.object, " in ");
    for (const SharedPage& page : shelf.shared) {
      if (folded(page.by) == folded(name)) ages.push_back({page.age.text, page.name});
    }
    // Otherwise the word may be part of a name.
    return ages.empty() ? intent : Intent{"visit", name, " in " + meant_by(age.value_or(""), ages, none)};
  }
  for (const Release& age : shelf.ages) ages.push_back({age.uri.text, age.name});
  for (const Meant& age : {Meant{here.age.text, here.name}, Meant{office_uri.text, "Office"}}) {
    if (std::ranges::count(ages, age.name, &Meant::name) == 0) ages.push_back(age);
  }
  const Result<std::string> whole = attempt([&] { return meant_by(intent.object, ages, none); });
  const auto [age, other] = split_at(intent.object, " with ");
  if (whole || !other) return {intent.verb, or_fail(whole)};
  return {intent.verb, meant_by(age, ages, none), " with " + *other};
}

bool names_an_age(const Intent& intent) {
  if (intent.object.empty() || intent.object.find(':') != std::string::npos) return false;
  if (intent.verb == "visit") return split_at(intent.object, " in ").second.has_value();
  return intent.verb == "link" || intent.verb == "share" || intent.verb == "reset";
}

/// The vocabulary's errors call a thing by its name, which a reader has never seen.
std::string with_label(std::string error, const std::string& name, const std::string& label) {
  if (error == moved_on_the_way) return "you set out for " + label;
  if (error.starts_with(name + " ")) return error.replace(0, name.size(), label);
  if (error.ends_with(" to " + name)) return error.replace(error.size() - name.size(), name.size(), label);
  return error;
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
  Intent intent = interpret(line, *stay);
  if (intent.verb == "help") return answered(help_on(intent.object));
  if (intent.verb == "stand") {
    return player_.here().walk_to(flat(stay->pose().position), [answered](const Result<void>& done) {
      answered(done.map([] { return std::string("You are on your feet."); }));
    });
  }
  if (intent.verb == "reset" && !intent.object.empty()) {
    if (!folded(intent.object).ends_with(confirmation))
      fail("that undoes all that has been done there. If you mean it, type: reset {}{}", intent.object,
           confirmation);
    intent.object.resize(intent.object.size() - confirmation.size());
  }
  if (names_an_age(intent)) return find_age(intent, answered);
  const bool only_looks = intent.verb == "look" || intent.verb == "examine" || intent.verb == "who";
  if (!only_looks) return carry_out(intent, answered);
  if (intent.verb == "look") return answered(look_afresh(player_.here()));
  if (intent.verb == "examine") return answered(describe_object(player_.here(), intent.object));
  const std::string company = describe_company(player_.here());
  answered(company.empty() ? "You are alone here." : company);
}

void Narrator::find_age(const Intent& intent, const Answered& answered) {
  player_.circle().ask(
      ListAges{}, [this, intent, answered, here = player_.stay()->ticket()](const Result<AgeList>& shelf) {
        const Result<Intent> found = attempt([&] { return with_uri(intent, or_fail(shelf), here); });
        found ? carry_out(*found, answered) : answered(failure(found.error()));
      });
}

void Narrator::carry_out(const Intent& intent, const Answered& answered) {
  const Stay* stay = player_.stay();
  const Thing* thing = stay != nullptr ? stay->layout().thing(intent.object) : nullptr;
  const bool is_place = intent.verb == "go" || intent.verb == "jump";
  const std::string label =
      thing != nullptr ? spoken(label_of(*thing, stay->state()))
                       : (is_place && stay != nullptr ? label_of_place(*stay, intent.object) : intent.object);
  const UnixTime now = stay != nullptr ? stay->time() : UnixTime();
  const bool is_seat = thing != nullptr && front_of_seat(stay->layout(), *thing) != nullptr;
  last_object_ = intent.object;
  const bool arrives = is_place && thing == nullptr && !sees_;
  vocabulary_.run(intent.line(), [=, this](const Result<Dict>& answer) {
    if (!answer && answer.error() == way_closed && player_.stay() != nullptr)
      return answered(failure("the way closed, and you are " + describe_place(*player_.stay())));
    if (!answer) return answered(failure(with_label(answer.error(), intent.object, label)));
    std::string prose = clean_text(prose_for(intent, label, *answer, now));
    if (is_seat && intent.verb == "use") prose = "You sit down: " + label + ".";
    if (arrives && player_.stay() != nullptr && is_somewhere_new(*player_.stay()))
      prose += "\n" + look_round(*player_.stay());
    answered(std::move(prose));
  });
}

bool Narrator::is_somewhere_new(const Stay& stay) const {
  constexpr double few_steps = 12;
  const Vec3 way = stay.pose().position - looked_from_;
  // A climb changes the view more than a walk does.
  return glm::length(way * Vec3(1, 4, 1)) > few_steps;
}

std::string Narrator::look_afresh(const Stay& stay) {
  time_told_.clear();
  return one_line(stay.ticket().name) + "\n" + look_round(stay);
}

std::string Narrator::look_round(const Stay& stay) {
  looked_from_ = stay.pose().position;
  has_looked_ = true;
  const std::string time = describe_time(stay);
  const bool is_news = std::exchange(time_told_, time) != time;
  return describe_surroundings(stay, is_news ? time : "");
}

}  // namespace sheaf
