#include "client/sound/splice.h"

#include <gmock/gmock.h>

#include <numbers>

namespace sheaf::client {
namespace {

/// A second of a tone on the left, which drifts by `step` from end to end, and silence on the right.
std::vector<short> loop_of(double hertz, double step) {
  constexpr int rate = 32000;
  std::vector<short> samples;
  for (int frame = 0; frame < rate; ++frame) {
    const double time = 1.0 * frame / rate;
    samples.push_back(static_cast<short>(4000 * std::cos(2 * std::numbers::pi * hertz * time) + step * time));
    samples.push_back(0);
  }
  return samples;
}

std::vector<short> played_twice(const std::vector<short>& loop) {
  std::vector<short> samples = loop;
  samples.insert(samples.end(), loop.begin(), loop.end());
  Splice splice(2);
  splice.pass(std::span(samples).first(loop.size()));
  splice.rewound();
  splice.pass(std::span(samples).last(loop.size()));
  return samples;
}

TEST(Splice, AStepAtTheSeamOfASoftLoopIsSmoothedAway) {
  const std::vector<short> loop = loop_of(110, 400);
  const std::vector<short> played = played_twice(loop);
  for (std::size_t at = 4; at < played.size(); ++at) {
    ASSERT_LT(std::abs(played[at] - 2 * played[at - 2] + played[at - 4]), 10) << at;
  }
  EXPECT_TRUE(std::equal(loop.rbegin(), loop.rbegin() + 1000, played.rbegin()));
}

TEST(Splice, ALoopWithNoStepIsLeftAlone) {
  for (const double hertz : {110, 4400}) {
    const std::vector<short> loop = loop_of(hertz, 0);
    EXPECT_TRUE(std::equal(loop.rbegin(), loop.rend(), played_twice(loop).rbegin())) << hertz;
  }
}

}  // namespace
}  // namespace sheaf::client
