#include "world/walking.h"

#include <gmock/gmock.h>

#include <random>

#include "tests/support/rambling.h"
#include "tests/support/sketch.h"
#include "world/fields.h"
#include "world/paths.h"

namespace sheaf {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const std::string ladder = R"({"floor": "ladder"})";

class Walking : public testing::Test {
 protected:
  void enter(const Sketch& scene, const Dict& state = {}) {
    layout = scene.layout();
    live.emplace(layout, state, Instant());
    here = layout.spawn("start")->footing;
  }

  Vec3 towards(double x, double z) { return (here = walk_towards(*live, here, {x, z})).point; }

  bool leads_to(const std::string& spawn) {
    return find_path(layout.floor, live->open_from(here), here, goal_at(layout.spawn(spawn)->footing))
        .has_value();
  }

  /// The regions entered by one step, of which an empty one is plain floor.
  std::vector<std::string> regions_on(Vec2 step) {
    std::vector<Crossing> crossings;
    here = walk(layout.floor, live->open_from(here), here, step, crossings);
    std::vector<std::string> names;
    for (const Crossing& crossing : crossings) {
      EXPECT_TRUE(is_possible(layout.floor, crossing));
      names.push_back(layout.floor.zone_at(crossing.to).region);
    }
    return names;
  }

  Layout layout;
  std::optional<LiveFloor> live;
  Footing here;
};

/// A 12 m square of separate tiles, as exporters leave them: each is divided its own way, and is a little too
/// large or small, raised, turned over, or mirrored and scaled. The whole is tilted, turned and far away.
struct Patchwork {
  explicit Patchwork(unsigned seed) : random(seed) {
    const double far = std::array{0.0, 300.0, 5000.0}[seed % 3];
    origin = {far, far / 10, -far};
    angle = seed % 2 == 0 ? 0 : between(0, 3);
    tilt = between(0, 0.4);
    divide({-6, -6}, {6, 6}, 5);
    scene.spawn("start", place({0, 0}, 0));
  }

  double between(double low, double high) { return std::uniform_real_distribution(low, high)(random); }

  Vec3 place(Vec2 at, double raised) const {
    return origin + Vec3(at.x * std::cos(angle) - at.y * std::sin(angle), at.x * tilt + raised,
                         at.x * std::sin(angle) + at.y * std::cos(angle));
  }

  void divide(Vec2 low, Vec2 high, int depth) {
    if (depth == 0) return tile(low - between(-0.02, 0.05), high + between(-0.02, 0.05));
    const int axis = high.x - low.x > high.y - low.y ? 0 : 1;
    Vec2 end = high;
    Vec2 start = low;
    start[axis] = end[axis] = std::lerp(low[axis], high[axis], between(0.25, 0.75));
    divide(low, end, depth - 1);
    divide(start, high, depth - 1);
  }

  void tile(Vec2 low, Vec2 high) {
    const double raised = random() % 2 == 0 ? 0 : between(0, 0.3);
    const Vec3 scale = random() % 2 == 0 ? Vec3(1) : Vec3(-between(0.01, 100), 2, 0.5);
    std::vector<double> cuts{low.x, high.x, between(low.x, high.x)};
    cuts.push_back(std::min(cuts.back() + std::exp(between(-12, -3)), high.x));
    std::ranges::sort(cuts);
    std::vector<Triangle> triangles;
    for (std::size_t i = 1; i < cuts.size(); ++i) {
      for (Triangle triangle : quad(place({cuts[i - 1], low.y}, raised), place({cuts[i - 1], high.y}, raised),
                                    place({cuts[i], high.y}, raised), place({cuts[i], low.y}, raised))) {
        model.push_back(triangle);
        if (random() % 4 == 0) std::swap(triangle[0], triangle[1]);
        for (Vec3& corner : triangle) corner = (corner - origin) / scale;
        triangles.push_back(triangle);
      }
    }
    scene.mesh("tile", triangles, plain_floor)
        .with("translation", to_value(origin))
        .with("scale", to_value(scale));
  }

  std::mt19937 random;
  Vec3 origin{0};
  double angle = 0;
  double tilt = 0;
  Sketch scene;
  std::vector<Triangle> model;
};

TEST_F(Walking, RandomStepsOnGeneratedFloorsNeitherLeaveThemNorStick) {
  for (unsigned seed = 0; seed < 150; ++seed) {
    const Patchwork floor(seed);
    const Ramble went = ramble(floor.scene.layout(), floor.model, 0.01, 10'000, seed);
    EXPECT_THAT(went.faults, IsEmpty()) << "seed " << seed;
    EXPECT_GT(went.stopped, 0) << "seed " << seed;
  }
}

TEST_F(Walking, AnyTwoPointsOfAGeneratedFloorAreAStraightWalkApart) {
  for (unsigned seed = 100; seed < 160; ++seed) {
    Patchwork floor(seed);
    enter(floor.scene);
    for (int leg = 0; leg < 20; ++leg) {
      const Vec2 goal = flat(floor.place({floor.between(-5.9, 5.9), floor.between(-5.9, 5.9)}, 0));
      ASSERT_LT(glm::distance(flat(towards(goal.x, goal.y)), goal), 0.1) << "seed " << seed;
    }
  }
}

TEST_F(Walking, TheTipOfASharpTriangleIsNoTrap) {
  enter(Sketch()
            .floor("plank", {0, 0}, {0.2, 20})
            .floor("next", {0.22, 0}, {3, 21})
            .spawn("start", {0, 0, 10}));
  here = layout.floor.nearest(here.cell, {0.2, 20});
  for (int step = 0; step < 10; ++step) regions_on({0.01, 0.002});
  EXPECT_GT(here.point.x, 0.28);
}

TEST_F(Walking, AnEdgeIsSlidAlong) {
  enter(yard());
  const Vec3 end = towards(20, 3);
  EXPECT_EQ(end.x, 5);
  EXPECT_NEAR(end.z, 3, 0.1);
}

TEST_F(Walking, GapsAndStepsJoinUpToTheirLimits) {
  for (const auto& [gap, rise, joins] :
       {std::tuple(0.05, 0.35, true), {0.05, -0.35, true}, {0.07, 0.0, false}, {0.0, 0.37, false}}) {
    enter(yard().floor("next", {5 + gap, -5}, {9, 5}, plain_floor, rise));
    EXPECT_EQ(towards(8, 0).x > 7, joins) << gap << " " << rise;
    EXPECT_LT(towards(0, 0).x, 1);
  }
}

TEST_F(Walking, StairsLeadToAFloorThatLiesOverTheFirst) {
  Sketch scene = yard().floor("upper", {-5, -5}, {5, -1}, plain_floor, 3).spawn("up", {0, 3, -3});
  for (int step = 0; step < 12; ++step) {
    scene.box("stair", {3, 0, 2.3 - 0.3 * step}, {5, 0.25 * (step + 1), 2.6 - 0.3 * step}, plain_floor);
  }
  enter(scene);
  EXPECT_EQ(towards(0, -3).y, 0);
  EXPECT_TRUE(leads_to("up"));
  towards(0, 4);
  towards(4, 4);
  EXPECT_EQ(towards(4, -3).y, 3);
  EXPECT_EQ(towards(0, -3).y, 3);
  EXPECT_NEAR(towards(0, 4).z, -1, 1e-6);
}

TEST_F(Walking, LaddersOfEveryMakeAreClimbedRungByRung) {
  const auto with_loft = [] {
    return yard().floor("loft", {-5, -9}, {5, -4}, plain_floor, 4).spawn("up", {0, 4, -7});
  };
  Sketch modelled = with_loft().node({{"name", "steps"}, {"extras", parse_json(ladder)}});
  for (const double x : {-0.3, 0.25}) modelled.box("rail", {x, 0, -3.9}, {x + 0.05, 5, -3.82}).under("steps");
  for (int rung = 1; rung < 16; ++rung) {
    modelled.box("rung", {-0.25, 0.3 * rung, -3.88}, {0.25, 0.3 * rung + 0.03, -3.85}).under("steps");
  }
  const auto sheet = [&](double foot) {
    return with_loft().mesh("steps", quad({-0.4, 0, foot}, {0.4, 0, foot}, {0.4, 4, -4}, {-0.4, 4, -4}),
                            ladder);
  };
  for (const Sketch& scene : {sheet(-4), sheet(-3.9), sheet(-3), sheet(0), modelled}) {
    enter(Sketch(scene));
    here = *live->locate(here, {0, 0, 2}, 1);
    EXPECT_TRUE(leads_to("up"));
    for (const double z : {-7, 2}) {
      int rungs = 0;
      for (int step = 0; step < 1000; ++step) {
        const double height = here.point.y;
        here = walk_towards(*live, here, {0, z}, 1);
        ASSERT_LT(std::abs(here.point.y - height), 0.1);
        rungs += layout.floor.cells[here.cell].finish.surface == Surface::ladder ? 1 : 0;
      }
      EXPECT_NEAR(here.point.y, z < 0 ? 4 : 0, 1e-3);
      EXPECT_GT(rungs, 150);
    }
  }
}

TEST_F(Walking, WaterIsEnteredWhereTheShoreGoesUnderIt) {
  enter(yard()
            .mesh("beach", quad({5, 0, -5}, {5, 0, 5}, {15, -2, 5}, {15, -2, -5}), plain_floor)
            .floor("lake", {0, -5}, {20, 5}, R"({"floor": "water"})", -0.5)
            .floor("eddy", {17, -1}, {19, 1}, R"({"region": "sticky"})", -0.5));
  EXPECT_LT(towards(7, 0).y, -0.3);
  EXPECT_EQ(layout.floor.cells[here.cell].finish.surface, Surface::ground);
  EXPECT_EQ(towards(18, 0).y, -0.5);
  EXPECT_EQ(layout.floor.cells[here.cell].finish.surface, Surface::water);
  EXPECT_EQ(layout.floor.zone_at(here).region, "eddy");
  EXPECT_EQ(towards(0, 0).y, 0);
}

TEST_F(Walking, RegionsThinnerThanAStepAreEachCrossedInOrder) {
  enter(yard()
            .floor("wire", {0.02, -5}, {0.025, 5}, R"({"region": "sticky"})")
            .floor("thread", {0.05, -5}, {0.06, 5}, R"({"region": "sticky"})", 0.01));
  EXPECT_THAT(regions_on({2, 0}), ElementsAre("wire", "", "thread", ""));
  EXPECT_THAT(regions_on({-4, 0}), ElementsAre("thread", "", "wire", ""));
}

TEST_F(Walking, WhatLiesOverATrapDoesNotHideIt) {
  enter(yard()
            .floor("trap", {1, -5}, {2, 5}, R"({"region": "sticky"})")
            .floor("rug", {-1, -1}, {4, 1}, R"({"floor": "ground", "when": "laid"})", 0.01)
            .floor("echo", {-3, -3}, {4.5, 3}, R"({"region": "cosmetic"})", 0.02),
        {{"laid", true}});
  EXPECT_THAT(regions_on({1.5, 0}), ElementsAre("trap"));
  EXPECT_EQ(layout.floor.cosmetic_region_of(here.cell), "echo");
}

TEST_F(Walking, ACosmeticRegionIsNoZone) {
  enter(yard().floor("echo", {1, -1}, {3, 1}, R"({"region": "cosmetic"})"));
  EXPECT_EQ(layout.floor.cosmetic_region_of(here.cell), "");
  EXPECT_THAT(regions_on({2, 0}), IsEmpty());
  EXPECT_EQ(layout.floor.cosmetic_region_of(here.cell), "echo");
}

TEST_F(Walking, EveryKindOfDoorBlocksOnlyWhileItIsShut) {
  const Sketch hall =
      Sketch().floor("hall", {-1, -5}, {1, 5}).spawn("start", {0, 0, 3}).spawn("far", {0, 0, -3});
  const std::string animated = R"({"blocks": true, "animate": "open"})";
  for (const Sketch& scene :
       {Sketch(hall).box("door", {-1, 0, -0.02}, {1, 2, 0.02}, R"({"blocks": true, "when": "not open"})"),
        Sketch(hall).floor("sill", {-1, -0.01}, {1, 0.01}, R"({"floor": "ground", "when": "open"})"),
        Sketch(hall).box("gate", {-1, 0, -0.1}, {1, 2, 0.1}, animated).slides(2, {{0, 0, 0}, {0, 2, 0}}),
        Sketch(hall)
            .box("leaf", {0, 0, -0.03}, {2, 2, 0.03}, animated)
            .with("translation", List{-1, 0, 0})
            .turns(1, {{0, 0, 0}, {0, 90, 0}})}) {
    enter(scene, {{"open", false}});
    EXPECT_GT(towards(0, -3).z, 0);
    EXPECT_FALSE(leads_to("far"));
    live->change({{"open", true}});
    EXPECT_TRUE(leads_to("far"));
    EXPECT_LT(towards(0, -3).z, -2.9);
  }
}

}  // namespace
}  // namespace sheaf
