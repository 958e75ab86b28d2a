#include "local/walkthrough.h"

#include <algorithm>
#include <span>

#include "world/text.h"

namespace sheaf {
namespace {

/// Of simulated time, for anything but `wait`.
constexpr Seconds patience{3600};
constexpr std::size_t noted_lines = 30;
constexpr std::size_t noted_bytes = 120;

}  // namespace

Walkthrough::Walkthrough(const LocalAge& age, std::function<void(const std::string&)> report,
                         WalkSetting setting)
    : age_(age),
      report_(std::move(report)),
      setting_(std::move(setting)),
      shard_(loop_, age, Instant(), report_),
      meddler_(setting_.seed) {}

void Walkthrough::note(std::string_view line) {
  const std::string& noted = last_lines_.emplace_back(one_line(line.substr(0, noted_bytes)));
  if (setting_.traces) report_(noted);
  if (last_lines_.size() > noted_lines) last_lines_.pop_front();
}

Result<Dict> Walkthrough::run(std::string_view line) {
  note(line);
  return attempt([&] { return carry_out(trimmed(without_bom(line))); });
}

Dict Walkthrough::carry_out(std::string_view line) {
  const auto [typed, rest] = split_word(line);
  const std::string word = folded(typed);
  if (line.starts_with('!') || line.starts_with('?')) {
    const std::string_view inner = trimmed(line.substr(1));
    const std::string command = folded(split_word(inner).first);
    // A slip of the pen must not pass for the failure that was meant.
    if (command != "expect") Vocabulary::check_command(command);
    if (attempt([&] { return carry_out(inner); }) && line.starts_with('!'))
      fail("that was to fail, and it worked");
  } else if (word == "as") {
    if (rest.empty()) fail("write: as NAME");
    shard_.player(name_ = rest);
  } else if (word == "at") {
    skip_to(shard_, rest);
  } else if (word == "expect") {
    expect(rest);
  } else {
    if (word == "heard") heard_.erase(name_);
    return or_fail(ask_vocabulary(line));
  }
  return {};
}

void Walkthrough::pass(Seconds time) {
  for (const Instant end = shard_.now() + time; shard_.now() < end;) {
    shard_.advance(std::min(shard_.now() + movement_tick, end));
  }
}

Result<Dict> Walkthrough::ask_vocabulary(std::string_view line) {
  const auto answer = std::make_shared<std::optional<Result<Dict>>>();
  Vocabulary vocabulary(shard_.player(name_), [this](Seconds time, const std::function<void()>& then) {
    pass(time);
    then();
  });
  vocabulary.run(line, [answer](Result<Dict> given) { *answer = std::move(given); });
  shard_.advance(shard_.now());
  for (const Instant give_up = shard_.now() + patience; !*answer; pass(movement_tick)) {
    if (shard_.now() > give_up) fail("it did not finish in an hour");
  }
  return std::move(**answer);
}

double read_hour(const std::string& typed) {
  const std::size_t colon = std::min(typed.find(':'), typed.size());
  return read_number(typed.substr(0, colon)) +
         (colon < typed.size() ? read_number(typed.substr(colon + 1)) / 60 : 0);
}

void skip_to(LocalShard& shard, const std::string& to) {
  const auto [word, day] = split_word(to);
  folded(word) == "day" ? shard.skip_to_day(static_cast<int>(read_number(day)))
                        : shard.skip_to_hour(read_hour(to));
}

void Walkthrough::expect_heard(const std::string& text) {
  std::vector<std::string>& lines = heard_[name_];
  for (const Line& line : shard_.player(name_).take_lines()) lines.push_back(line.text);
  if (std::ranges::any_of(lines,
                          [&](const std::string& line) { return line.find(text) != std::string::npos; }))
    return;
  lines.empty() ? fail("nothing was heard") : fail("the last thing heard was \"{}\"", lines.back());
}

void Walkthrough::expect(const std::string& what) {
  const Player& player = shard_.player(name_);
  const auto [word, rest] = split_word(what);
  if (folded(word) == "heard" && !rest.starts_with('=')) return expect_heard(rest);
  const Rules& rules = shard_.instance().rules();
  if (folded(word) == "in" && !rest.starts_with('=')) {
    std::vector<std::string> regions = rules.layout.region_names();
    std::ranges::copy(rules.layout.floor.cosmetic_regions, std::back_inserter(regions));
    const std::string region = match_name(rest, regions);
    if (region.empty()) fail("the scene has no such region.{}", suggestion(rest, regions));
    const Stay& stay = *player.stay();
    if (stay.ticket().age != rules.age) fail("{} has linked to {}", name_, stay.ticket().age);
    if (stay.is_in(region)) return;
    fail("{} is at {:.1f}", name_, fmt::join(std::span(&stay.footing().point.x, 3), ", "));
  }
  const std::size_t equals = what.find('=');
  if (equals == std::string::npos) fail("write: expect NAME = JSON, expect heard TEXT or expect in REGION");
  const std::string name(trimmed(what.substr(0, equals)));
  const Value wanted = parse_json(trimmed(std::string_view(what).substr(equals + 1)));
  const Value found = shard_.instance().keeper().value(name, name_);
  if (found.is_null()) fail("there is no such value.{}", suggestion(name, all_names(rules.module.values)));
  const bool is_float = found.get_if<double>() != nullptr && wanted.is_number();
  if (is_float ? std::abs(found.number() - wanted.number()) > 1e-9 : found != wanted)
    fail("it is {}", to_json(found));
}

}  // namespace sheaf
