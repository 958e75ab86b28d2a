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

Done plain(const Vocabulary::Answered& answered) {
  return [answered](const Result<void>& result) {
    result ? answered(Dict()) : answered(failure(result.error()));
  };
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
  std::string_view takes;
  void (Vocabulary::*run)(const std::string&, const Answered&);
};

const Vocabulary::Command& Vocabulary::check_command(const std::string& word) {
  static const std::vector<Command> commands{
      {"look", "", &Vocabulary::look},           {"link", "URI", &Vocabulary::link},
      {"home", "", &Vocabulary::home},           {"ages", "", &Vocabulary::ages},
      {"invite", "NAME", &Vocabulary::invite},   {"visit", "NAME", &Vocabulary::visit},
      {"go", "NAME", &Vocabulary::go},           {"walk", "X Z", &Vocabulary::walk},
      {"jump", "NAME", &Vocabulary::jump},       {"back", "", &Vocabulary::back},
      {"use", "NAME", &Vocabulary::use},         {"read", "NAME", &Vocabulary::read},
      {"examine", "NAME", &Vocabulary::examine}, {"say", "TEXT", &Vocabulary::say},
      {"heard", "", &Vocabulary::heard},         {"choose", "N", &Vocabulary::choose},
      {"inventory", "", &Vocabulary::inventory}, {"give", "ITEM to NAME", &Vocabulary::give},
      {"drop", "ITEM", &Vocabulary::drop},       {"wait", "SECONDS", &Vocabulary::wait}};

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
    if (rest.empty() != command->takes.empty()) fail("write: {} {}", command->name, command->takes);
    (this->*command->run)(rest,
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

Stay& Vocabulary::stay() const {
  Stay* stay = player_.stay();
  if (stay == nullptr) fail("you are not in an age");
  if (stay->phase() == Stay::Phase::dismissed) fail("{}", stay->trouble());
  return *stay;
}

void Vocabulary::look(const std::string& /*rest*/, const Answered& answered) {
  const Stay& here = stay();
  List things;
  for (const Thing& thing : here.layout().things) {
    if (thing.when.holds(here.state())) things.emplace_back(thing.name);
  }
  List players;
  for (const auto& [slot, other] : here.others()) {
    players.emplace_back(Dict{{"name", other.name()}, {"position", to_millimetres(other.latest().position)}});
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
                {"state", std::move(state)},
                {"mine", here.own().values},
                {"statuses", to_value(here.own().statuses)},
                {"date", to_value(here.calendar().date(here.time()))},
                {"udp", here.hears_udp()}});
}

void Vocabulary::link(const std::string& rest, const Answered& answered) {
  player_.link({rest}, plain(answered));
}

void Vocabulary::home(const std::string& /*rest*/, const Answered& answered) {
  player_.link_home(plain(answered));
}

void Vocabulary::ages(const std::string& /*rest*/, const Answered& answered) {
  player_.list_ages([answered](const Result<std::vector<Release>>& ages) {
    if (!ages) return answered(failure(ages.error()));
    List listed;
    for (const Release& age : *ages) listed.emplace_back(Dict{{"uri", age.uri.text}, {"name", age.name}});
    answered(Dict{{"ages", std::move(listed)}});
  });
}

void Vocabulary::invite(const std::string& rest, const Answered& answered) {
  player_.invite(rest, plain(answered));
}

void Vocabulary::visit(const std::string& rest, const Answered& answered) {
  player_.visit(rest, plain(answered));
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
  player_.use(name, input, [answered](const auto& text) {
    if (!text) return answered(failure(text.error()));
    answered(*text ? Dict{{"text", **text}} : Dict());
  });
}

void Vocabulary::read(const std::string& rest, const Answered& answered) {
  if (stay().thing(rest).text.empty()) fail("there is nothing to read on {}", rest);
  use(rest, answered);
}

void Vocabulary::examine(const std::string& rest, const Answered& answered) {
  const Thing& thing = stay().thing(rest);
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

void Vocabulary::say(const std::string& rest, const Answered& answered) {
  player_.say(rest, plain(answered));
}

void Vocabulary::heard(const std::string& /*rest*/, const Answered& answered) {
  List lines;
  for (const Line& line : player_.take_lines()) {
    Dict fields{{"from", to_value(line.from)}, {"text", line.text}};
    if (line.kind != Cue::Kind::line) fields.emplace(name_of(line.kind), line.name);
    if (!line.title.empty()) fields.emplace("title", line.title);
    if (line.guest) fields.emplace("guest", true);
    lines.emplace_back(std::move(fields));
  }
  answered(Dict{{"lines", std::move(lines)}});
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
