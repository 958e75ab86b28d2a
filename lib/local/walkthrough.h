#pragma once

#include "local/local_shard.h"
#include "words/vocabulary.h"

namespace sheaf {

/// Moves the calendar forward to `HOUR` or `day D`.
void skip_to(LocalShard& shard, const std::string& to);

/// Plays lines on a new instance of an age, with a simulated clock: the bot's, and `expect`, `!`, `as` and
/// `at`.
class Walkthrough {
 public:
  Walkthrough(const LocalAge& age, std::function<void(const std::string&)> report);

  LocalShard& shard() { return shard_; }
  /// What the line gave, or why it is not ok.
  Result<Dict> run(std::string_view line);
  /// Throws an Error that names the first line that is not ok, as `file:3`.
  void run_all(std::string_view text, const std::string& file);

 private:
  Dict carry_out(std::string_view line);
  Dict ask_vocabulary(std::string_view line);
  void expect(const std::string& what);
  void expect_heard(const std::string& text);
  void pass(Seconds time);

  Loop loop_;
  LocalShard shard_;
  std::string name_ = "walker";
  std::map<std::string, std::vector<std::string>> heard_;
};

}  // namespace sheaf
