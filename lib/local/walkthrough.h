#pragma once

#include "local/local_shard.h"
#include "local/meddler.h"
#include "local/walk_steps.h"
#include "words/vocabulary.h"

namespace sheaf {

/// From `21` or `6:30`.
double read_hour(const std::string& typed);
/// Moves the calendar forward to `HOUR` or `day D`.
void skip_to(LocalShard& shard, const std::string& to);

struct WalkSetting {
  Path folder;  ///< What the names of files are relative to.
  std::uint64_t seed = 1;
  bool traces = false;  ///< Whether each line is reported as it is played.
};

/// Plays lines on a new instance of an age, with a simulated clock: the bot's, and a walkthrough's own.
class Walkthrough {
 public:
  Walkthrough(const LocalAge& age, std::function<void(const std::string&)> report, WalkSetting setting = {});

  LocalShard& shard() { return shard_; }
  /// Whether the seed has made any difference so far.
  bool is_seeded() const { return is_seeded_; }
  /// What the line gave, or why it is not ok.
  Result<Dict> run(std::string_view line);
  /// Throws an Error that names the first line that is not ok, as `file:3`. If the seed had a part in that,
  /// it first reports what led there.
  void run_all(std::string_view text, const std::string& file);

 private:
  // walkthrough.cpp: single lines.
  Dict carry_out(std::string_view line);
  /// Throws an Error only if no answer ever comes.
  Result<Dict> ask_vocabulary(std::string_view line);
  void expect(const std::string& what);
  void expect_heard(const std::string& text);
  void pass(Seconds time);
  void note(std::string_view line);

  // walkthrough_flow.cpp: lines that play other lines.
  void run_steps(std::span<const WalkStep> steps);
  void run_step(const WalkStep& step);
  bool holds(const WalkStep& step);
  std::vector<WalkStep> steps_for_play(const std::string& what, Path& file);
  void meddle(const std::string& count);
  void meddle_once(const Dict& known);
  void meddle_with(const std::string& line);
  void link_all_afresh();
  /// The calendar's and the age's, with the secrets and this player's own.
  Dict values();
  std::string changed_values();

  LocalAge age_;
  std::function<void(const std::string&)> report_;
  WalkSetting setting_;
  Loop loop_;
  LocalShard shard_;
  std::string name_ = "walker";
  std::map<std::string, std::vector<std::string>> heard_;
  std::vector<Path> files_;  ///< Those being played, the innermost last.
  Meddler meddler_;
  bool is_seeded_ = false;
  std::deque<std::string> last_lines_;
  std::string meddled_values_;
};

}  // namespace sheaf
