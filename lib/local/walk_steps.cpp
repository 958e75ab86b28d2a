#include "local/walk_steps.h"

#include "words/vocabulary.h"
#include "world/text.h"

namespace sheaf {

std::vector<WalkStep> read_walk(std::string_view text, const std::string& file) {
  constexpr std::size_t deepest = 32;
  struct Block {
    WalkStep step;
    bool is_past_else = false;
    std::vector<WalkStep>& steps() { return is_past_else ? step.otherwise : step.body; }
  };
  std::vector<Block> open(1);
  for (int number = 0; const std::string_view typed : lines_of(text)) {
    WalkStep step{.where = fmt::format("{}:{}", file, ++number),
                  .line = std::string(trimmed(without_bom(typed)))};
    if (step.line.empty()) continue;
    const auto [first, rest] = split_word(step.line);
    const std::string word = folded(first);
    if (word == "if" || word == "until") {
      if (rest.empty()) fail("{}: write: {} CONDITION", step.where, word);
      if (open.size() > deepest) fail("{}: it nests deeper than {}", step.where, deepest);
      step.kind = word == "if" ? WalkStep::Kind::branch : WalkStep::Kind::loop;
      open.push_back({std::move(step)});
    } else if ((word == "else" || word == "end") && !rest.empty()) {
      fail("{}: {} stands alone on its line", step.where, word);
    } else if (word == "else") {
      if (open.back().step.kind != WalkStep::Kind::branch || std::exchange(open.back().is_past_else, true))
        fail("{}: this else has no if", step.where);
    } else if (word == "end") {
      if (open.size() == 1) fail("{}: this end has no if or until", step.where);
      WalkStep whole = std::move(open.back().step);
      open.pop_back();
      open.back().steps().push_back(std::move(whole));
    } else {
      if (step.line.starts_with('#')) step.kind = WalkStep::Kind::comment;
      open.back().steps().push_back(std::move(step));
    }
  }
  if (open.size() > 1) fail("{}: {}: it has no end", open.back().step.where, open.back().step.line);
  return std::move(open[0].step.body);
}

}  // namespace sheaf
