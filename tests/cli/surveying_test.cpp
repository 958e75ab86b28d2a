#include <gmock/gmock.h>

#include "package/images.h"
#include "system/places.h"
#include "system/processes.h"
#include "tests/support/folders.h"
#include "tests/support/sample_ages.h"
#include "world/value.h"

namespace sheaf {
namespace {

using testing::HasSubstr;

class Surveying : public testing::Test {
 protected:
  Finished sheaf(std::vector<std::string> words) const {
    words.insert(words.begin(), sibling_program("sheaf"));
    return run_to_end({words, folder.path()});
  }

  Value at(std::vector<std::string> words) const {
    words.insert(words.begin(), {"wilderness", "at", "--json"});
    return parse_json(sheaf(words).output);
  }

  Pixels map(std::vector<std::string> words) const {
    words.insert(words.begin(), {"wilderness", "map", "map.png"});
    EXPECT_EQ(sheaf(words).output, "");
    return decode_image(read_file(folder / "map.png"));
  }

  void expect_refusal(const std::vector<std::string>& words, const std::string& cause) const {
    const Finished run = sheaf(words);
    EXPECT_NE(run.status, 0);
    EXPECT_THAT(run.output, HasSubstr(cause));
    EXPECT_EQ(std::ranges::count(run.output, '\n'), 1) << run.output;
  }

  TemporaryFolder folder;
  const std::string example = example_from("wilderness.md", "## wilderness.toml", "toml");
};

TEST_F(Surveying, AtAnswersAsTheManualSays) {
  EXPECT_EQ(at({"1684", "936"}), parse_json(example_from("wilderness.md", "## Commands", "json")));
  EXPECT_THAT(
      sheaf({"wilderness", "at", "1352", "838"}).output,
      AllOf(testing::StartsWith("lake, "), HasSubstr("m of water"), HasSubstr("\nWinnow Mere: Three")));
}

TEST_F(Surveying, ASeedGivesBareLand) {
  const Value cell = at({"1684", "936", "--seed", "5"});
  EXPECT_EQ(cell["sector"], "field");
  EXPECT_EQ(cell["regions"], List());
  EXPECT_EQ(cell["landmarks"], List());
  EXPECT_EQ(at({"2047", "0", "--seed", "9223372036854775807"})["sector"], "ocean");
  EXPECT_EQ(at({"0900", "0750", "--seed", "010"}), at({"900", "750", "--seed", "10"}));
}

TEST_F(Surveying, WhatIsOutOfRangeIsRefusedInOneLine) {
  expect_refusal({"wilderness", "at", "2048", "0"}, "X is a whole number from 0 to 2047");
  expect_refusal({"wilderness", "at", "0", "-1"}, "Y is a whole number from 0 to 2047");
  expect_refusal({"wilderness", "at", "0", "1.5"}, "Y is a whole number");
  expect_refusal({"wilderness", "at", "0", "0", "--seed", "99999999999999999999"},
                 "--seed is a whole number");
  expect_refusal({"wilderness", "at", "0", "0", "--folder", "gone"}, "there is no wilderness.toml in gone");
  expect_refusal({"wilderness", "map", "."}, "name a file for the map");
}

TEST_F(Surveying, TheMapHasAPixelForEachCell) {
  const Pixels shipped = map({});
  const Pixels bare = map({"--seed", "5"});
  ASSERT_EQ(shipped.size, glm::ivec2(2048));
  ASSERT_EQ(bare.size, glm::ivec2(2048));
  const auto is_blue = [](const Pixels& map, int x, int y) {
    const glm::u8vec4 colour = map.colours[y * 2048 + x];
    return colour.b > colour.r && colour.b > colour.g;
  };
  EXPECT_TRUE(is_blue(shipped, 0, 0));
  EXPECT_TRUE(is_blue(shipped, 1352, 838)) << "Winnow Mere";
  EXPECT_FALSE(is_blue(bare, 1352, 838));
  const glm::u8vec4 gate_mark = shipped.colours[936 * 2048 + 1688];
  EXPECT_NE(map({"--no-names"}).colours[936 * 2048 + 1688], gate_mark);
}

TEST_F(Surveying, AWritersFolderIsCheckedDrawnAndAskedAbout) {
  folder.write("my land/Wilderness.TOML", example);
  EXPECT_EQ(sheaf({"age", "check", "my land", "--picture", "plan.png"}).output,
            "Millers' Vale has no faults\n");
  EXPECT_EQ(measure_image(read_file(folder / "plan.png")), glm::ivec2(2048));
  EXPECT_EQ(at({"1420", "900", "--folder", "my land"})["site"], "The Mill");

  folder.write("wet/wilderness.toml",
               example + "[site.raft]\nname = 'R'\nabout = 'R.'\nage = 'a:b'\nat = [99, 99]\nradius = 9");
  const Finished checked = sheaf({"age", "check", "wet", "--json"});
  EXPECT_EQ(checked.status, 1);
  EXPECT_THAT(parse_json(checked.output.substr(0, checked.output.find('\n')))["faults"].list().at(0).text(),
              HasSubstr("site.raft: it is under water"));
}

TEST_F(Surveying, PackAndInstallSayThatTheyDoNotTakeOneYet) {
  folder.write("land/wilderness.toml", example);
  expect_refusal({"age", "pack", "land", "--out", "out"}, "a wilderness cannot be packed or played yet");
  expect_refusal({"admin", "install", "land", "--dir", "shard"}, "a wilderness cannot be installed yet");
  EXPECT_FALSE(exists(folder / "out"));
}

}  // namespace
}  // namespace sheaf
