// The shipped wilderness has every kind of feature, so it also shows what each does to the land.
#include <gmock/gmock.h>

#include "system/files.h"
#include "tests/wilderness/fingerprint.h"
#include "wilderness/wilderness.h"

namespace sheaf::wild {
namespace {

constexpr std::array<glm::ivec2, 8> neighbours{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

class ShippedWilderness : public testing::Test {
 protected:
  const Landmark& landmark(std::string_view id) const {
    return *std::ranges::find(layers.landmarks, id, &Landmark::id);
  }

  Sector sector(Coordinate cell) const { return map.cells[map.index(cell)].sector; }
  float ground(Coordinate cell) const { return map.ground[map.index(cell)]; }
  float water(Coordinate cell) const { return map.water[map.index(cell)]; }
  bool is_wet(Coordinate cell) const { return map.is_wet(map.index(cell)); }

  std::vector<Coordinate> cells_of(Sector first, Sector last) const {
    std::vector<Coordinate> found;
    int index = 0;
    for (const Cell& cell : map.cells) {
      if (cell.sector >= first && cell.sector <= last)
        found.emplace_back(index % map_cells, index / map_cells);
      ++index;
    }
    return found;
  }

  /// Whether each cell can be reached from one of `open`, by steps that `may_step`.
  std::vector<bool> spread(std::vector<Coordinate> open,
                           const std::function<bool(Coordinate, Coordinate)>& may_step) const {
    std::vector<bool> reached(map.cells.size());
    while (!open.empty()) {
      const Coordinate from = open.back();
      open.pop_back();
      for (const glm::ivec2 step : neighbours) {
        if (reached[map.index(from + step)] || !may_step(from, from + step)) continue;
        reached[map.index(from + step)] = true;
        open.push_back(from + step);
      }
    }
    return reached;
  }

  const Layers layers = read_layers(read_file(Path(SHEAF_SOURCE) / "wilderness" / layers_file));
  const Wilderness land{layers};
  const Patch map = patch_of(land, whole_map);
};

template <class T>
std::size_t kinds_among(const std::vector<T>& layers) {
  std::set<typename T::Kind> kinds;
  for (const T& layer : layers) kinds.insert(layer.kind);
  return kinds.size();
}

TEST_F(ShippedWilderness, EveryInstructionSetGivesThePinnedBits) {
  on_each_instruction_set([&](const char* name) {
    EXPECT_EQ(fingerprint(patch_of(Wilderness(layers), whole_map)), "61bff4013314ab57") << name;
  });
}

TEST_F(ShippedWilderness, HasEveryKindOfLayerAndEverySector) {
  EXPECT_EQ(kinds_among(layers.regions), names_of(Region::Kind{}).size());
  EXPECT_EQ(kinds_among(layers.features), names_of(Feature::Kind{}).size());
  EXPECT_EQ(kinds_among(layers.landmarks), names_of(Landmark::Kind{}).size());
  std::array<bool, std::tuple_size_v<decltype(names_of(Sector{}))>> occurs{};
  for (const Cell& cell : map.cells) occurs.at(static_cast<std::size_t>(cell.sector)) = true;
  EXPECT_THAT(occurs, testing::Each(true));
}

TEST_F(ShippedWilderness, EachFeatureMovesTheGround) {
  const Patch bare = patch_of(BaseMap(layers.seed), whole_map);
  std::map<const Feature*, float> moved;
  for (const Coordinate cell : cells_of(Sector::river, Sector::lava)) {
    float& most = moved[land.feature_at(cell)];
    most = std::max(most, std::abs(ground(cell) - bare.ground[bare.index(cell)]));
    ASSERT_NEAR(height_of(ground(cell)), map.cells[map.index(cell)].height + 0.5, 0.501);
  }
  EXPECT_EQ(moved.size(), layers.features.size());
  for (const Feature& feature : land.layers().features) EXPECT_GT(moved[&feature], 1) << feature.id;
}

TEST_F(ShippedWilderness, WaterNeverStandsAboveItsBanks) {
  for (const Coordinate cell : cells_of(Sector::river, Sector::ford)) {
    ASSERT_EQ(is_wet(cell), sector(cell) != Sector::road);
    for (const glm::ivec2 step : neighbours) {
      ASSERT_TRUE(is_wet(cell + step) || ground(cell + step) >= water(cell)) << cell.x << " " << cell.y;
    }
  }
}

TEST_F(ShippedWilderness, AllOfEveryRiverRunsDownToTheSea) {
  const std::vector<Coordinate> rivers = cells_of(Sector::river, Sector::river);
  std::vector<Coordinate> sea;
  for (const Coordinate cell : rivers) {
    for (const glm::ivec2 step : neighbours) {
      if (sector(cell + step) <= Sector::shallows) sea.push_back(cell + step);
    }
  }
  const std::vector<bool> drains = spread(sea, [&](Coordinate from, Coordinate to) {
    return sector(to) >= Sector::river && is_wet(to) && water(to) >= water(from);
  });
  ASSERT_GT(rivers.size(), 5000);
  for (const Coordinate cell : rivers) EXPECT_TRUE(drains[map.index(cell)]) << cell.x << " " << cell.y;
}

TEST_F(ShippedWilderness, GentleRoadsLeadFromTheGateToEveryWaypoint) {
  const std::vector<bool> reached = spread({landmark("gate").at}, [&](Coordinate from, Coordinate to) {
    return (sector(to) == Sector::road || sector(to) == Sector::ford) && water(to) - ground(to) < 0.35 &&
           std::abs(ground(to) - ground(from)) < 0.35 * metres_between(from, to);
  });
  for (const Landmark& each : layers.landmarks) {
    EXPECT_TRUE(each.kind != Landmark::Kind::waypoint || reached[map.index(each.at)]) << each.id;
  }
}

TEST_F(ShippedWilderness, ThereIsRoomForAGateAndTwoSites) {
  EXPECT_NEAR(metres_between(landmark("gate").at, landmark("tarn_foot").at), 2000, 100);
  Layers built_on = layers;
  for (const char* id : {"gate", "ring", "tarn_foot"})
    built_on.sites.push_back({{id}, "a:b", landmark(id).at, 40});
  const Wilderness built(built_on);
  for (const Site& site : built_on.sites) {
    EXPECT_NEAR(built.ground_at(Vec2(site.at) * cell_metres), ground(site.at), 4) << site.id;
  }
}

TEST_F(ShippedWilderness, TheGroundIsTheSameHoweverItIsAskedFor) {
  const Patch coarse = patch_of(land, {{1201, 790}, {60, 30}, 8});
  for (int each = 0; each < std::ssize(coarse.cells); ++each) {
    const Coordinate cell = coarse.window.first + Coordinate(each % 60, each / 60) * 8;
    ASSERT_EQ(coarse.ground[each], ground(cell));
    ASSERT_EQ(coarse.water[each], water(cell));
    const Vec2 place = Vec2(cell) * cell_metres + direction_of(each) * 3.0;
    ASSERT_EQ(land.ground_at(place), map.ground_at(place));
  }
}

}  // namespace
}  // namespace sheaf::wild
