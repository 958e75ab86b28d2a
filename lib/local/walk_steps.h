// A walkthrough's file, as its lines nest.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sheaf {

struct WalkStep {
  enum class Kind { line, comment, branch, loop };

  Kind kind = Kind::line;
  std::string where;  ///< `first.walk:3`.
  std::string line;
  std::vector<WalkStep> body;       ///< Of an `if` or an `until`.
  std::vector<WalkStep> otherwise;  ///< What follows an `else`.
};

/// Throws an Error that names the line of an `if`, `until`, `else` or `end` that has no partner.
std::vector<WalkStep> read_walk(std::string_view text, const std::string& file);

}  // namespace sheaf
