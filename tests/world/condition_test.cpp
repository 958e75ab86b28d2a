#include "world/condition.h"

#include <gmock/gmock.h>

#include "tests/support/matchers.h"

namespace sheaf {
namespace {

bool holds(std::string_view text) {
  return Condition::parse(text).holds({{"open", true}, {"lit", false}, {"bridge", 2}, {"tide", "low"}});
}

TEST(Condition, ReadsLikePython) {
  for (const char* text : {"", "open", "not lit", "bridge == 2 and not lit", "lit or open and bridge >= 1.5",
                           "tide == 'low'", "not bridge < 2", "open == 1", "bridge!=-2", "not missing"}) {
    EXPECT_TRUE(holds(text)) << text;
  }
  for (const char* text : {"lit", "not open", "(open or lit) and bridge > 2", "tide == 2", "missing == 0"}) {
    EXPECT_FALSE(holds(text)) << text;
  }
}

TEST(Condition, JoiningKeepsEachSideWhole) {
  EXPECT_FALSE(holds((Condition::parse("open or lit") && Condition::parse("lit")).text()));
  EXPECT_TRUE(holds((!Condition::parse("open and lit")).text()));
}

TEST(Condition, AFaultIsNamed) {
  EXPECT_THAT([] { holds("bridge = 2"); }, FailsWith("write == to compare"));
  EXPECT_THAT([] { holds("open and"); }, FailsWith("ends where a name"));
  EXPECT_THAT([] { holds("(open"); }, FailsWith("bracket"));
  EXPECT_THAT([] { holds(std::string(5000, '(')); }, FailsWith("nests deeper"));
}

}  // namespace
}  // namespace sheaf
