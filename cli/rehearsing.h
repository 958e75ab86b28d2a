#pragma once

#include "cli/reports.h"

namespace sheaf {

struct Rehearsing {
  std::vector<std::string> files;  ///< Under tests/. With none, all.
  std::uint64_t seeds = 3;
  std::optional<std::uint64_t> seed;  ///< In place of those.
  bool traces = false;
};

/// Plays each of an age's tests/*.walk. Throws an Error, once all have run, if any failed.
void test_age(const Path& folder, const Rehearsing& rehearsing, Style style);
/// Plays an age's folder, or its packed plugin, in prose on standard input and output.
void play_age(const Path& age);

}  // namespace sheaf
