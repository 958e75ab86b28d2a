#include <gmock/gmock.h>

#include "tests/support/matchers.h"
#include "tests/support/sample_ages.h"
#include "tests/wilderness/fingerprint.h"
#include "wilderness/wilderness.h"
#include "world/faults.h"

namespace sheaf::wild {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

const std::string heading = "format = 1\nname = 'Trial'\nseed = 5\n";

/// Its header is on line 4 if it comes first, and `settings` start on line 7.
std::string layer(const std::string& header, const std::string& settings) {
  return fmt::format("[{0}]\nname = '{0}'\nabout = 'It is there.'\n{1}\n", header, settings);
}

Wilderness land_with(const std::string& layers) {
  return Wilderness(read_layers(heading + layers));
}

std::vector<std::string> faults_in(const std::string& layers) {
  Faults faults;
  faults.note([&] { land_with(layers); });
  return faults.all();
}

std::vector<std::string> faults_of_feature(const std::string& kind, const std::string& settings) {
  return faults_in(layer("feature.it", fmt::format("kind = '{}'\n{}", kind, settings)));
}

template <class T>
std::vector<std::string> ids_of(const std::vector<const T*>& layers) {
  std::vector<std::string> ids(layers.size());
  std::ranges::transform(layers, ids.begin(), &T::id);
  return ids;
}

const std::string mere = layer("feature.mere", "kind = 'lake'\nat = [1352, 838]\nradius = 170");

TEST(Layers, TheManualsExampleHasNoFaults) {
  const Wilderness land(read_layers(example_from("wilderness.md", "## wilderness.toml", "toml")));
  EXPECT_EQ(land.site_at(land.layers().sites.at(0).at)->age, "https://example.org/ages/mill");
}

TEST(Layers, EveryFaultOfTheTextIsFoundInOneRun) {
  EXPECT_THAT(
      faults_in(layer("region.wood", "kind = 'encounter'\noutline = [[1, 2],\n[3, 2048], [5, 6]]") +
                layer("feature.beck", "kind = 'rivr'") +
                layer("feature.lane", "kind = 'road'\npath = [[900, 900]]\nwidht = 9") +
                "[landmark.stone]\nkind = 'quest'\nname = ''\nat = [1.5, 2]\n" +
                layer("site.mill", "age = 'mill'\nat = [900, 900]\nradius = nan") + "[landmarks.tree]"),
      ElementsAre(R"(wilderness.toml:30: landmarks: there is no such setting. Did you mean "landmark"?)",
                  "wilderness.toml:9: region.wood.outline: expected [X, Y], two whole numbers from 0 to 2047",
                  AllOf(StartsWith("wilderness.toml:13: feature.beck.kind"), HasSubstr(R"(mean "river"?)")),
                  StartsWith("wilderness.toml:18: feature.lane.path: expected 2 to 100 different points"),
                  AllOf(StartsWith("wilderness.toml:19: feature.lane.widht"), HasSubstr(R"(mean "width"?)")),
                  StartsWith("wilderness.toml:23: landmark.stone.at: expected [X, Y]"),
                  "wilderness.toml:22: landmark.stone.name: expected 1 to 100 characters",
                  R"(wilderness.toml:20: landmark.stone: it needs about = "...")",
                  StartsWith("wilderness.toml:27: site.mill.age: expected the uri"),
                  "wilderness.toml:29: site.mill.radius: expected a number from 4 to 200"));
}

TEST(Layers, MisshapenTablesAndRepeatedNamesAreExplained) {
  EXPECT_THAT(faults_in("[[region]]\nname = 'A'"),
              ElementsAre(HasSubstr(":4: region: head each one [region.ID]")));
  EXPECT_THAT(faults_in("[site]\nname = 'A'"), ElementsAre(HasSubstr(":5: site.name: expected a table")));
  EXPECT_THAT(faults_in(layer("region.a", "kind = 'crafting'\nradius = 9\noutline = []")),
              ElementsAre(HasSubstr("not both")));
  const std::string stone = "kind = 'quest'\nat = [1, 1]";
  EXPECT_THAT(faults_in(layer("landmark.a", stone) + layer("landmark.A", stone)),
              ElementsAre("wilderness.toml:9: landmark.A: landmark.a has the same name: rename one"));
}

TEST(Layers, ALaterFormatIsRefusedUnread) {
  EXPECT_THAT([] { read_layers("format = 2\ntides = true"); }, FailsWith("reads 1: upgrade Sheaf"));
  EXPECT_THAT([] { read_layers("name = 'A'\nseed = 1"); }, FailsWith("begin it with format = 1"));
}

TEST(Layers, AFileFromWindowsReadsTheSame) {
  const Layers layers = read_layers(
      "\uFEFFformat = 1\r\nname = ' Trial '\r\nseed = 5\r\n[landmark.a]\r\n"
      "kind = 'Quest'\r\nname = 'A'\r\nabout = '''Two\r\nlines'''\r\nat = [1, 2]\r\n");
  EXPECT_EQ(layers.name, "Trial");
  EXPECT_EQ(layers.landmarks.at(0).kind, Landmark::Kind::quest);
  EXPECT_EQ(layers.landmarks.at(0).about, "Two lines");
}

TEST(Layers, EachLimitIsNamed) {
  EXPECT_THAT(faults_in(std::string(most::file_bytes, '#')), ElementsAre(HasSubstr("over 256 KiB")));
  std::string dotted;
  std::string sites;
  std::string zigzag;
  for (int each = 0; each < 100'000; ++each) dotted += "a.";
  for (int each = 0; each < 65; ++each) sites += fmt::format("[site.s{}]\n", each);
  for (int each = 0; each < 10; ++each) zigzag += "[40, 40], [2000, 2000], ";
  EXPECT_THAT(faults_in(dotted + "a = 1"), ElementsAre(HasSubstr("over 8000 full stops")));
  EXPECT_THAT(faults_in(sites), ElementsAre(HasSubstr(":68: site.s64: there may be at most 64 sites")));
  EXPECT_THAT(faults_of_feature("road", "path = [" + zigzag + "]"),
              ElementsAre(HasSubstr("100 km long in all")));
  EXPECT_THAT(faults_of_feature("volcano", "at = [100, 900]\nradius = 800\nheight = 400"),
              ElementsAre(HasSubstr("from 232 to 1815")));
}

TEST(Layers, RegionsOverlapAndHoldTheirBorders) {
  const Wilderness land =
      land_with(layer("region.notched",
                      "kind = 'geographic'\noutline = [[0, 0], [20, 0], [20, 20], [10, 10], [0, 20]]") +
                layer("region.round", "kind = 'crafting'\nat = [20, 10]\nradius = 20"));
  EXPECT_THAT(ids_of(land.regions_at({18, 10})), ElementsAre("notched", "round"));
  for (const Coordinate cell : {Coordinate(0, 0), {5, 10}, {10, 10}, {5, 15}, {20, 20}}) {
    EXPECT_THAT(ids_of(land.regions_at(cell)), ElementsAre("notched"));
  }
  EXPECT_THAT(ids_of(land.regions_at({25, 10})), ElementsAre("round"));
  for (const Coordinate cell : {Coordinate(10, 11), {10, 20}, {26, 10}, {24, 14}}) {
    EXPECT_THAT(land.regions_at(cell), IsEmpty());
  }
}

TEST(Layers, LandmarksComeNearestFirst) {
  const Wilderness land = land_with(layer("landmark.far", "kind = 'quest'\nat = [110, 100]") +
                                    layer("landmark.near", "kind = 'quest'\nat = [100, 103]") +
                                    layer("landmark.corner", "kind = 'quest'\nat = [109, 109]"));
  EXPECT_THAT(ids_of(land.landmarks_near({100, 100}, 40)), ElementsAre("near", "far"));
  EXPECT_THAT(ids_of(land.landmarks_near({110, 100}, 0)), ElementsAre("far"));
}

TEST(Layers, ASiteUnderWaterIsRefused) {
  const auto site = [](const char* at) {
    return layer("site.mill", fmt::format("age = 'a:b'\nradius = 40\nat = {}", at));
  };
  EXPECT_THAT(faults_in(site("[100, 100]")),
              ElementsAre(StartsWith("wilderness.toml:4: site.mill: it is under water")));
  EXPECT_THAT(faults_in(site("[1625, 935]")), ElementsAre(HasSubstr("under water")))
      << "only its edge is wet";
  EXPECT_THAT(faults_in(site("[1352, 838]")), IsEmpty());
  EXPECT_THAT(faults_in(site("[1352, 838]") + mere), ElementsAre(HasSubstr("under water")));
  EXPECT_THAT(
      faults_in(site("[1352, 838]") + layer("site.barn", "age = 'a:c'\nradius = 9\nat = [1370, 838]")),
      ElementsAre(HasSubstr("site.barn: it is within 72 m of site.mill")));
}

TEST(Layers, ASiteIsLevel) {
  const Wilderness land = land_with(layer("site.mill", "age = 'a:b'\nradius = 40\nat = [1500, 900]"));
  const Patch patch = patch_of(land, {{1493, 893}, {15, 15}});
  EXPECT_THAT(patch.ground, testing::Each(patch.ground[0]));
  EXPECT_EQ(land.ground_at({6001.5, 3602.25}), patch.ground[0]);
  EXPECT_EQ(land.site_at({1510, 900})->id, "mill");
  EXPECT_EQ(land.site_at({1508, 908}), nullptr);
}

TEST(Layers, WaterThatWouldRunUphillIsRefused) {
  EXPECT_THAT(faults_of_feature("river", "path = [[880, 790], [870, 600], [815, 530]]"), IsEmpty());
  EXPECT_THAT(faults_of_feature("river", "path = [[815, 530], [870, 600], [880, 790]]"),
              ElementsAre(HasSubstr("it ends on dry land at [880, 790]")));
  EXPECT_THAT(faults_of_feature("river", "path = [[1150, 800], [1093, 923], [1000, 1130]]"),
              ElementsAre(HasSubstr("m uphill")));
  EXPECT_THAT(
      faults_in(mere + layer("feature.it", "kind = 'river'\npath = [[1630, 960], [1500, 815], [1352, 838]]")),
      ElementsAre(HasSubstr("m uphill")));
  EXPECT_THAT(faults_in(mere + layer("feature.it", "kind = 'canal'\npath = [[1352, 838], [1630, 960]]")),
              ElementsAre(HasSubstr("a canal is level")));
}

TEST(Layers, AFeatureThatDoesNotFitTheLandIsRefused) {
  for (const auto& [kind, settings, cause] : std::vector<std::array<const char*, 3>>{
           {"river", "path = [[100, 100], [140, 100]]", "all of its path is under water"},
           {"river", "path = [[1290, 1120], [1290, 1200], [1290, 1330]]", "it meets other water"},
           {"canal", "path = [[1400, 900], [1630, 960]]", "it starts on dry land"},
           {"lake", "at = [1625, 935]\nradius = 100", "it meets other water"},
           {"lake", "at = [966, 897]\nradius = 200", "move it to flatter ground"},
           {"road", "path = [[100, 100], [140, 100]]", "the water is too deep"},
           {"road", "path = [[966, 897], [950, 930]]", "the land is too steep"},
           {"wasteland", "at = [100, 100]\nradius = 50", "under water"},
           {"volcano", "at = [966, 897]\nradius = 200\nheight = 100", "a height of 334 or more"}}) {
    EXPECT_THAT(faults_of_feature(kind, settings), ElementsAre(HasSubstr(cause))) << settings;
  }
}

}  // namespace
}  // namespace sheaf::wild
