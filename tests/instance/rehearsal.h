#pragma once

#include <gmock/gmock.h>

#include "local/walkthrough.h"
#include "tests/support/matchers.h"
#include "tests/support/private_shard.h"

namespace sheaf {

/// A test that plays an age under the keeper's rules and in the real sandbox, with a simulated clock.
class Rehearsal : public testing::Test {
 protected:
  static inline const std::string imports = "from sheaf import *\n";

  /// In a yard with the things `a`, `b` and `c`, and the spawn `corner`.
  static SampleAge scripted(const std::string& script) {
    return {"age",
            yard().thing("a", {1, 0}).thing("b", {0, 1}).thing("c", {-1, 0}).spawn("corner", {4, 0, 4}),
            imports + script};
  }

  LocalAge load(const SampleAge& age) const {
    const Path plugin = packer_.pack(age);
    return load_local_age(plugin, plugin.parent_path() / (age.name + ".package.zip"));
  }

  void open(const SampleAge& age) {
    age_ = load(age);
    walkthrough_.emplace(age_, [this](const std::string& text) { log += text + '\n'; });
  }

  /// Throws an Error at the first line that is not ok.
  void play(const std::string& lines) { walkthrough_->run_all(lines, "play"); }
  Value ask(const std::string& line) { return or_fail(walkthrough_->run(line)); }
  std::string refusal_of(const std::string& line) {
    const Result<Dict> answer = walkthrough_->run(line);
    return answer ? "" : answer.error();
  }
  std::vector<std::string> heard() {
    std::vector<std::string> lines;
    for (const Value given = ask("heard"); const Value& line : given["lines"].list())
      lines.push_back(line["text"].text());
    return lines;
  }

  LocalShard& shard() { return walkthrough_->shard(); }
  /// The keeper loses all that it has not recorded.
  void crash() { shard().reload(age_); }
  void upgrade(const SampleAge& age) { shard().reload(age_ = load(age)); }

  void TearDown() override {
    if (HasFailure()) fmt::print("{}", log);
  }

  std::string log;  ///< What the writer gets.

 private:
  PrivateShard packer_;
  LocalAge age_;
  std::optional<Walkthrough> walkthrough_;
};

}  // namespace sheaf
