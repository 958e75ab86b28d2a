#pragma once

#include <gmock/gmock.h>

#include <algorithm>

#include "tests/support/matchers.h"
#include "tests/support/private_shard.h"
#include "world/fields.h"

namespace sheaf {

/// A test with a running shard, whose logs are shown if it fails.
class ShardTest : public testing::Test {
 protected:
  void SetUp() override { shard.start(); }
  void TearDown() override {
    if (HasFailure()) fmt::print("{}{}{}", shard.log("up"), shard.log("shard"), shard.log("jabber"));
  }

  PrivateShard shard;
};

inline Vec3 position_in(const Value& seen) {
  return from_value<Vec3>(seen["position"]);
}

/// A command that failed, with one line that holds `words`.
MATCHER_P(IsRefusedWith, words, "") {
  *result_listener << "status " << arg.status << ": " << arg.output;
  return arg.status != 0 && std::ranges::count(arg.output, '\n') == 1 &&
         arg.output.find(words) != std::string::npos;
}

}  // namespace sheaf
