// The lines of a walkthrough that play other lines: if, until, play and meddle.
#include <algorithm>

#include "local/walkthrough.h"
#include "world/text.h"

namespace sheaf {
namespace {

constexpr int most_turns = 200;

template <class Work>
auto at_step(const WalkStep& step, Work&& work) {
  return at_place(step.where + ": " + step.line, std::forward<Work>(work));
}

}  // namespace

void Walkthrough::run_all(std::string_view text, const std::string& file) {
  files_ = {file};
  const Result<void> played = attempt([&] { run_steps(read_walk(text, file)); });
  if (played || !is_seeded_) return or_fail(played);
  report_(fmt::format("The last lines with seed {}:\n  {}", setting_.seed, fmt::join(last_lines_, "\n  ")));
  if (!meddled_values_.empty()) report_("Changed when the meddling ended: " + meddled_values_);
  report_("Changed now: " + changed_values());
  fail("{} (to repeat it: --seed {})", played.error(), setting_.seed);
}

void Walkthrough::run_steps(std::span<const WalkStep> steps) {
  for (const WalkStep& step : steps) run_step(step);
}

void Walkthrough::run_step(const WalkStep& step) {
  if (step.kind == WalkStep::Kind::comment) return;
  if (step.kind == WalkStep::Kind::branch) return run_steps(holds(step) ? step.body : step.otherwise);
  if (step.kind == WalkStep::Kind::loop) {
    for (int turn = 0; !holds(step); ++turn) {
      if (turn == most_turns) fail("{}: {}: it is still not so after {} turns", step.where, step.line, turn);
      run_steps(step.body);
    }
    return;
  }
  const std::pair words = split_word(step.line);
  if (folded(words.first) == "meddle") return at_step(step, [&] { meddle(words.second); });
  if (folded(words.first) != "play") return at_step(step, [&] { or_fail(run(step.line)); });
  Path file;
  const std::vector<WalkStep> steps = at_step(step, [&] { return steps_for_play(words.second, file); });
  files_.push_back(file);
  at_place(step.where, [&] { run_steps(steps); });
  files_.pop_back();
}

Dict Walkthrough::values() {
  const Keeper& keeper = shard_.instance().keeper();
  Dict all;
  for (const std::string_view name : calendar_names)
    all.emplace(name, keeper.value(std::string(name), name_));
  for (const Declaration& each : shard_.instance().rules().module.values)
    all.emplace(each.name, keeper.value(each.name, name_));
  return all;
}

std::string Walkthrough::changed_values() {
  std::vector<std::string> changed;
  for (const auto& [name, value] : values()) {
    const Declaration* declared = shard_.instance().rules().module.value(name);
    if (declared == nullptr || declared->initial != value) changed.push_back(name + " = " + to_json(value));
  }
  return fmt::to_string(fmt::join(changed, ", "));
}

bool Walkthrough::holds(const WalkStep& step) {
  return at_step(step, [&] {
    const Condition condition = Condition::parse(split_word(step.line).second);
    shard_.player(name_);
    const Dict known = values();
    for (const std::string& name : condition.names()) {
      if (!known.contains(name))
        fail("there is no value \"{}\".{}", name,
             suggestion(name, all_names(shard_.instance().rules().module.values)));
    }
    return condition.holds(known);
  });
}

std::vector<WalkStep> Walkthrough::steps_for_play(const std::string& what, Path& file) {
  constexpr std::string_view partway = " partway";
  auto [name, comment] = split_at(what, " to ");
  const bool stops_anywhere = !comment && folded(name).ends_with(partway);
  if (stops_anywhere) name = std::string(trimmed(name.substr(0, name.size() - partway.size())));
  if (name.empty()) fail("write: play FILE, play FILE to COMMENT or play FILE partway");
  file = (files_.back().parent_path() / name).lexically_normal();
  if (file.is_absolute() || *file.begin() == "..") fail("that is outside the age's folder");
  std::error_code absent;
  for (const Path& beside :
       std::filesystem::directory_iterator(setting_.folder / file.parent_path(), absent)) {
    if (folded(beside.filename().string()) == folded(file.filename().string()) &&
        !exists(setting_.folder / file))
      file.replace_filename(beside.filename());
  }
  if (std::ranges::count(files_, file) > 0) fail("a file cannot play itself");

  std::vector<WalkStep> steps = read_walk(read_file(setting_.folder / file), file);
  if (stops_anywhere) {
    is_seeded_ = true;
    steps.resize(meddler_.below(steps.size() + 1));
  }
  if (!comment) return steps;
  const auto stop = std::ranges::find_if(steps, [wanted = folded(*comment)](const WalkStep& step) {
    return step.kind == WalkStep::Kind::comment && folded(step.line).find(wanted) != std::string::npos;
  });
  if (stop == steps.end()) fail("no comment there holds \"{}\"", *comment);
  steps.erase(stop, steps.end());
  return steps;
}

void Walkthrough::meddle(const std::string& count) {
  const double actions = count.empty() ? 0 : read_number(count);
  if (actions < 1) fail("write: meddle N");
  is_seeded_ = true;
  meddled_values_.clear();
  const std::string self = name_;
  shard_.player(self);
  shard_.instance().first_fault.clear();
  const std::vector<std::string> names = shard_.player_names();
  for (int done = 0; done < actions; ++done) {
    if (names.size() > 1 && meddler_.one_in(3)) meddle_with("as " + names[meddler_.below(names.size())]);
    meddle_once(values());
  }
  link_all_afresh();
  name_ = self;
  heard_.clear();
  meddled_values_ = changed_values();
}

void Walkthrough::meddle_once(const Dict& known) {
  if (meddler_.one_in(400)) {
    note("# the server restarts");
    shard_.reload(age_);
    return meddle_with("wait 1");
  }
  const Stay* stay = shard_.player(name_).stay();
  if (stay == nullptr || stay->ticket().age != age_.release.uri)
    return meddle_with(meddler_.one_in(2) ? "back" : "link " + age_.release.uri.text);
  for (const std::string& line : meddler_.next(*stay, known)) meddle_with(line);
}

void Walkthrough::meddle_with(const std::string& line) {
  if (line.starts_with("as ") || line.starts_with("at ")) {
    or_fail(run(line));
  } else {
    note(line);
    const Result<Dict> answer = ask_vocabulary(line);
    if (!answer) note("#   " + answer.error());
    // No player acts faster, and the keeper would refuse one who did.
    pass(4 * movement_tick);
  }
  if (!shard_.instance().first_fault.empty()) fail("{}", shard_.instance().first_fault);
}

void Walkthrough::link_all_afresh() {
  for (const std::string& line : {std::string("home"), "link " + age_.release.uri.text}) {
    for (const std::string& name : shard_.player_names()) {
      meddle_with("as " + name);
      meddle_with(line);
    }
  }
  for (const std::string& name : shard_.player_names()) {
    Player& player = shard_.player(name);
    if (player.here().ticket().age != age_.release.uri) fail("{} could not come back", name);
    player.take_lines();
  }
}

}  // namespace sheaf
