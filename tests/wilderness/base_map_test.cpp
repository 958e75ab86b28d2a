#include "wilderness/base_map.h"

#include <gmock/gmock.h>

#include "tests/wilderness/fingerprint.h"

namespace sheaf::wild {
namespace {

std::vector<Seed> many_seeds(std::size_t count) {
  std::vector<Seed> seeds{0xffff'ffff, 0x1'0000'0000, 0x7fff'ffff'ffff'ffff};
  for (Seed seed = 0; seeds.size() < count; ++seed) seeds.push_back(seed);
  return seeds;
}

// If these change, so does the land under every writer's layers: that takes a new `layers_format`.
TEST(BaseMap, EveryInstructionSetGivesThePinnedBits) {
  on_each_instruction_set([](const char* name) {
    EXPECT_EQ(fingerprint(patch_of(BaseMap(1), whole_map)), "e26753527461bf0f") << name;
    EXPECT_EQ(fingerprint(patch_of(BaseMap(0x7fff'ffff'ffff'ffff), {{-40, -9}, {301, 299}, 7})),
              "dd5174e2823a1249")
        << name;
  });
}

TEST(BaseMap, ACellIsTheSameInAnyWindow) {
  const BaseMap map(3);
  const Patch wide = patch_of(map, {{900, 900}, {400, 400}});
  for (const Window& window : {Window{{1001, 977}},
                               {{903, 1100}, {37, 1}},
                               {{1111, 905}, {1, 131}},
                               {{901, 902}, {67, 70}, 5},
                               {{900, 900}, {4, 4}, 128}}) {
    const Patch part = patch_of(map, window);
    for (int each = 0; each < std::ssize(part.cells); ++each) {
      const glm::ivec2 within(each % window.size.x, each / window.size.x);
      const std::size_t same = wide.index(window.first + within * window.step - wide.window.first);
      ASSERT_EQ(part.cells[each], wide.cells[same]);
      ASSERT_EQ(part.ground[each], wide.ground[same]);
    }
  }
}

TEST(BaseMap, TheEdgeAndAllBeyondItAreOcean) {
  for (const Seed seed : many_seeds(200)) {
    const BaseMap map(seed);
    for (const int line : {-700, 0, map_cells - 1, map_cells}) {
      for (const Window& window : {Window{{0, line}, {map_cells, 1}}, {{line, 0}, {1, map_cells}}}) {
        const Patch edge = patch_of(map, window);
        ASSERT_EQ(std::ranges::count(edge.cells, Sector::ocean, &Cell::sector), map_cells) << seed;
      }
    }
  }
}

TEST(BaseMap, EverySeedHasEverySectorAndUnderAThirdOfLand) {
  for (const Seed seed : many_seeds(100)) {
    std::array<int, static_cast<int>(Sector::high_mountain) + 1> counts{};
    for (const Cell& cell : patch_of(BaseMap(seed), {{0, 0}, {256, 256}, 8}).cells) {
      ++counts.at(static_cast<std::size_t>(cell.sector));
    }
    EXPECT_THAT(counts, testing::Each(testing::Gt(0))) << seed;
    EXPECT_NEAR(1 - (counts[0] + counts[1]) / 65536.0, 0.3, 0.025) << seed;
  }
}

TEST(BaseMap, SectorsAndMetresFollowHeight) {
  using enum Sector;
  const std::map<int, std::set<Sector>> up_to{{108, {ocean}},
                                              {127, {shallows}},
                                              {132, {beach, marsh}},
                                              {162, {field, tundra, desert, marsh}},
                                              {175, {forest, taiga, jungle}},
                                              {185, {hills}},
                                              {200, {mountain}},
                                              {255, {high_mountain}}};
  const Patch patch = patch_of(BaseMap(8), {{0, 0}, {256, 256}, 8});
  for (std::size_t each = 0; each < patch.cells.size(); ++each) {
    const Cell cell = patch.cells[each];
    ASSERT_TRUE(up_to.lower_bound(cell.height)->second.contains(cell.sector)) << int{cell.height};
    ASSERT_EQ(compute_sector(cell), cell.sector);
    ASSERT_NEAR(height_of(patch.ground[each]), cell.height + 0.5, 0.501);
    ASSERT_EQ(patch.is_wet(each), cell.height < sea_level);
  }
}

TEST(BaseMap, ItIsColderInTheNorthAndHigherUp) {
  const Patch patch = patch_of(BaseMap(5), {{0, 600}, {map_cells, 801}});
  const auto row = std::span(patch.cells).subspan(patch.index({0, 300}), map_cells);
  EXPECT_LT(patch.cells.front().temperature, patch.cells.back().temperature - 10);
  EXPECT_LT(std::ranges::max(row, {}, &Cell::height).temperature, row.front().temperature - 10);
}

TEST(Patch, TheGroundIsTwoFlatTrianglesToASquare) {
  const Patch patch{.window = {{10, 20}, {2, 2}}, .ground = {0, 4, 8, 40}};
  EXPECT_EQ(patch.ground_at({44, 80}), 4);
  EXPECT_EQ(patch.ground_at({40, 84}), 8);
  EXPECT_EQ(patch.ground_at({42, 82}), 20);
  EXPECT_EQ(patch.ground_at({43, 81}), 12);
  EXPECT_EQ(patch.ground_at({41, 83}), 14);
  EXPECT_EQ(patch.ground_at({1e9, 1e9}), 40);
}

}  // namespace
}  // namespace sheaf::wild
