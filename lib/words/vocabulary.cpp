#include "words/vocabulary.h"

#include <algorithm>
#include <charconv>

#include "world/text.h"
#include "world/things.h"

namespace sheaf {
namespace {

Value to_millimetres(Vec3 point) {
  // Adding zero turns -0 into 0.
  return to_value(glm::round(point * 1000.0) / 1000.0 + 0.0);
}

}  // namespace

std::pair<std::string, std::string> split_word(std::string_view text) {
  std::size_t space = text.size();
  for (const std::string_view blank : blanks) space = std::min(space, text.substr(0, space).find(blank));
  return {std::string(text.substr(0, space)), std::string(trimmed(text.substr(space)))};
}

Halves split_at(const std::string& text, std::string_view word) {
  const auto alike = [](char a, char b) { return std::tolower(static_cast<unsigned char>(a)) == b; };
  const auto [start, end] = std::ranges::search(text, word, alike);
  if (start == text.end()) return {text};
  return {std::string(trimmed({text.begin(), start})), std::string(trimmed({end, text.end()}))};
}

double read_number(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  double number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc() || end != text.end() || !(std::abs(number) < 1e6)) {
    fail("expected a number under a million, such as 2.5, and found \"{}\"", text);
  }
  return number;
}

bool Vocabulary::is_empty(std::string_view line) {
  line = trimmed(without_bom(line));
  return line.empty() || line.starts_with('#');
}

struct Vocabulary::Command {
  std::string name;
  std::string_view takes;  ///< In brackets if it may be left out.
  std::function<void(Vocabulary&, const std::string&, const Answered&)> run;
};

const Vocabulary::Command& Vocabulary::check_command(const std::string& word) {
  const auto relating = [](Relate::How how) {
    return Command{name_of(how), "NAME",
                   [how](Vocabulary& self, const std::string& name, const Answered& answered) {
                     self.relate(how, name, answered);
                   }};
  };
  const auto listing = [](const char* name, bool own, const char* key) {
    return Command{name, "", [=](Vocabulary& self, const std::string& /*rest*/, const Answered& answered) {
                     self.list_people(own, key, answered);
                   }};
  };
  static const std::vector<Command> commands{{"look", "", &Vocabulary::look},
                                             {"link", "URI", &Vocabulary::link},
                                             {"home", "", &Vocabulary::home},
                                             {"ages", "", &Vocabulary::ages},
                                             {"invite", "NAME", &Vocabulary::invite},
                                             {"visit", "NAME", &Vocabulary::visit},
                                             {"go", "NAME", &Vocabulary::go},
                                             {"walk", "X Z", &Vocabulary::walk},
                                             {"jump", "NAME", &Vocabulary::jump},
                                             {"back", "", &Vocabulary::back},
                                             {"use", "NAME", &Vocabulary::use},
                                             {"read", "NAME", &Vocabulary::read},
                                             {"examine", "NAME", &Vocabulary::examine},
                                             {"say", "TEXT", &Vocabulary::say},
                                             {"heard", "", &Vocabulary::heard},
                                             {"choose", "N", &Vocabulary::choose},
                                             {"inventory", "", &Vocabulary::inventory},
                                             {"give", "ITEM to NAME", &Vocabulary::give},
                                             {"drop", "ITEM", &Vocabulary::drop},
                                             {"wait", "SECONDS", &Vocabulary::wait},
                                             {"lift", "BOOK", &Vocabulary::lift},
                                             {"share", "URI with NAME", &Vocabulary::share},
                                             {"reset", "URI", &Vocabulary::reset},
                                             {"follow", "NAME", &Vocabulary::follow},
                                             {"unfollow", "", &Vocabulary::unfollow},
                                             {"emote", "NAME", &Vocabulary::emote},
                                             {"whisper", "NAME TEXT", &Vocabulary::whisper},
                                             {"tell", "NAME TEXT", &Vocabulary::tell},
                                             {"history", "[NAME]", &Vocabulary::history},
                                             {"friends", "", &Vocabulary::friends},
                                             {"report", "NAME TEXT", &Vocabulary::report},
                                             {"groups", "", &Vocabulary::groups},
                                             {"group", "[WHAT]", &Vocabulary::group},
                                             {"avatar", "NAME", &Vocabulary::avatar},
                                             {"wear", "[PART CHOICE]", &Vocabulary::wear},
                                             relating(Relate::How::befriend),
                                             relating(Relate::How::unfriend),
                                             relating(Relate::How::ignore),
                                             relating(Relate::How::unignore),
                                             relating(Relate::How::uninvite),
                                             listing("recent", false, "people"),
                                             listing("avatars", true, "avatars")};

  const auto command = std::ranges::find(commands, folded(word), &Command::name);
  if (command == commands.end())
    fail("\"{}\" is not a command.{}", word, suggestion(word, all_names(commands)));
  return *command;
}

void Vocabulary::run(std::string_view line, const Answered& answered) {
  player_.when_in_touch([this, line = std::string(line), answered] { start(line, answered); });
}

void Vocabulary::start(std::string_view line, const Answered& answered) {
  const auto started = attempt([&] {
    const auto [word, rest] = split_word(trimmed(without_bom(line)));
    const Command* command = &check_command(word);
    if (rest.empty() != command->takes.empty() && !command->takes.starts_with('['))
      fail("write: {} {}", command->name, command->takes);
    command->run(*this, rest,
                 [this, answered](Result<Dict> answer) { conclude(std::move(answer), answered); });
  });
  if (!started) answered(failure(std::string(trimmed(started.error()))));
}

void Vocabulary::conclude(Result<Dict> answer, const Answered& answered) {
  player_.follow_link([this, answer = std::move(answer), answered](const Result<void>& linked) mutable {
    if (!answer || !linked) return answered(failure(answer ? linked.error() : answer.error()));
    if (const Stay* here = player_.stay(); here != nullptr && here->own().question) {
      const Question& question = *here->own().question;
      answer->emplace("question", Dict{{"text", question.text}, {"choices", to_value(question.choices)}});
    }
    answered(std::move(answer));
  });
}

void Vocabulary::look(const std::string& /*rest*/, const Answered& answered) {
  const Stay& here = stay();
  List things;
  for (const Thing& thing : here.layout().things) {
    if (thing.when.holds(here.state())) things.emplace_back(thing.name);
  }
  List players;
  Dict looks;
  for (const auto& [slot, other] : here.others()) {
    players.emplace_back(Dict{{"name", other.name()}, {"position", to_millimetres(other.latest().position)}});
    looks.emplace(other.name(), other.looks());
  }
  std::ranges::sort(players, {}, [](const Value& player) { return player["name"].text(); });
  Dict state = here.state();
  std::erase_if(state, [&](const auto& each) {
    return is_calendar_name(each.first) || here.own().values.contains(each.first);
  });
  answered(Dict{{"age", here.ticket().age.text},
                {"instance", here.ticket().instance.text},
                {"room", here.ticket().room.text},
                {"position", to_millimetres(here.pose().position)},
                {"things", std::move(things)},
                {"players", std::move(players)},
                {"looks", std::move(looks)},
                {"guests", to_value(here.company().guests())},
                {"state", std::move(state)},
                {"mine", here.own().values},
                {"statuses", to_value(here.own().statuses)},
                {"date", to_value(here.calendar().date(here.time()))},
                {"udp", here.hears_udp()}});
}

void Vocabulary::link(const std::string& rest, const Answered& answered) {
  const auto [age, group] = split_at(rest, " with ");
  player_.link({age}, plain(answered), group.value_or(""));
}

void Vocabulary::home(const std::string& /*rest*/, const Answered& answered) {
  player_.link_home(plain(answered));
}

void Vocabulary::ages(const std::string& /*rest*/, const Answered& answered) {
  player_.circle().ask(ListAges{}, [answered](const Result<AgeList>& shelf) {
    if (!shelf) return answered(failure(shelf.error()));
    List ages;
    List shared;
    for (const Release& age : shelf->ages) ages.emplace_back(Dict{{"uri", age.uri.text}, {"name", age.name}});
    for (const SharedPage& page : shelf->shared)
      shared.emplace_back(Dict{{"uri", page.age.text}, {"name", page.name}, {"by", page.by}});
    answered(Dict{{"ages", std::move(ages)}, {"shared", std::move(shared)}});
  });
}

void Vocabulary::lift(const std::string& rest, const Answered& answered) {
  stay().lift(stay().thing(rest), plain(answered));
}

void Vocabulary::invite(const std::string& rest, const Answered& answered) {
  player_.invite(rest, plain(answered));
}

void Vocabulary::share(const std::string& rest, const Answered& answered) {
  const auto [age, guest] = split_at(rest, " with ");
  if (!guest) fail("write: share URI with NAME");
  player_.circle().ask(Invite{.guest = *guest, .age = {age}}, plain(answered));
}

void Vocabulary::reset(const std::string& rest, const Answered& answered) {
  const auto [age, group] = split_at(rest, " with ");
  player_.circle().ask(Reset{.age = {age}, .group = group.value_or("")},
                       [this, answered](const Result<Ok>& done) {
                         player_.when_in_touch([done, answered] { plain(answered)(done); });
                       });
}

void Vocabulary::visit(const std::string& rest, const Answered& answered) {
  // A name has no colon, and a URI no space.
  const std::size_t joint = rest.find(':') != std::string::npos ? rest.rfind(" in ") : std::string::npos;
  const AgeUri age{joint != std::string::npos ? std::string(trimmed(rest.substr(joint + 4))) : ""};
  player_.visit(rest.substr(0, joint), age, plain(answered));
}

void Vocabulary::follow(const std::string& rest, const Answered& answered) {
  stay().follow(rest);
  answered(Dict());
}

void Vocabulary::unfollow(const std::string& /*rest*/, const Answered& answered) {
  stay().unfollow();
  answered(Dict());
}

void Vocabulary::go(const std::string& rest, const Answered& answered) {
  stay().go(rest, plain(answered));
}

void Vocabulary::jump(const std::string& rest, const Answered& answered) {
  stay().go(rest, plain(answered), Stay::Pace::jump);
}

void Vocabulary::back(const std::string& /*rest*/, const Answered& answered) {
  player_.go_back(plain(answered));
}

void Vocabulary::walk(const std::string& rest, const Answered& answered) {
  const auto [x, z] = split_word(rest);
  if (z.empty()) fail("write: walk X Z");
  stay().walk_to({read_number(x), read_number(z)}, plain(answered));
}

void Vocabulary::use(const std::string& rest, const Answered& answered) {
  // A thing's own name may have the word in it.
  const bool is_name = attempt([&] { stay().thing(rest); }).has_value();
  const auto [name, input] = is_name ? Halves{rest} : split_at(rest, " with ");
  player_.use(name, input, [this, answered, is_shelf = stay().thing(name).is_shelf](const auto& text) {
    if (!text) return answered(failure(text.error()));
    if (is_shelf) return ages("", answered);
    answered(*text ? Dict{{"text", **text}} : Dict());
  });
}

void Vocabulary::read(const std::string& rest, const Answered& answered) {
  if (stay().thing(rest).text.empty()) fail("there is nothing to read on {}", rest);
  use(rest, answered);
}

void Vocabulary::examine(const std::string& rest, const Answered& answered) {
  const std::vector<Thing>& sights = stay().layout().sights;
  const auto sight = std::ranges::find_if(sights, [&](const Thing& each) {
    return folded(each.name) == folded(rest) && each.when.holds(stay().state());
  });
  const Thing& thing =
      sight != sights.end() && stay().layout().thing(rest) == nullptr ? *sight : stay().thing(rest);
  answered(Dict{{"label", label_of(thing, stay().state())}, {"text", fill_in(thing.about, stay().state())}});
}

void Vocabulary::choose(const std::string& rest, const Answered& answered) {
  const std::optional<Question>& question = stay().own().question;
  const std::vector<std::string> choices = question ? question->choices : std::vector<std::string>();
  std::size_t number = 0;
  if (std::from_chars(rest.data(), rest.data() + rest.size(), number).ptr != rest.data() + rest.size()) {
    number = std::ranges::find(choices, match_name(rest, choices)) - choices.begin() + 1;
  }
  stay().choose(number, plain(answered));
}

void Vocabulary::inventory(const std::string& /*rest*/, const Answered& answered) {
  answered(Dict{{"items", to_value(stay().inventory())}});
}

void Vocabulary::give(const std::string& rest, const Answered& answered) {
  const auto [item, receiver] = split_at(rest, " to ");
  if (!receiver) fail("write: give ITEM to NAME");
  stay().pass_item(item, *receiver, plain(answered));
}

void Vocabulary::drop(const std::string& rest, const Answered& answered) {
  stay().pass_item(rest, "", plain(answered));
}

void Vocabulary::wait(const std::string& rest, const Answered& answered) {
  const double seconds = read_number(rest);
  if (seconds < 0) fail("one cannot wait for less than no time");
  wait_(Seconds(seconds), [answered] { answered(Dict()); });
}

std::string answer_as_json(const Result<Dict>& answer) {
  Dict fields = answer ? *answer : Dict{{"error", answer.error()}};
  fields.emplace("ok", answer.has_value());
  return to_json(fields);
}

}  // namespace sheaf
