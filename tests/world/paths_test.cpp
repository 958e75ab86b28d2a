#include "world/paths.h"

#include <gmock/gmock.h>

#include <random>

#include "tests/support/sketch.h"
#include "world/things.h"

namespace sheaf {
namespace {

constexpr int side = 24;

/// A field of square tiles, of which some rectangles are missing.
struct Field {
  explicit Field(unsigned seed) {
    std::mt19937 random(seed);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    while (holes.size() < seed % 9) {
      const Vec3 low(2 + below(side - 8), -1, 2 + below(side - 8));
      const Box hole{low, low + Vec3(1 + below(4), 2, 1 + below(4))};
      if (std::ranges::none_of(holes, [&](const Box& other) { return other.overlaps(hole); }))
        holes.push_back(hole);
    }
    std::vector<Triangle> triangles;
    for (int tile = 0; tile < side * side; ++tile) {
      const Vec3 at(tile % side, 0, std::floor(1.0 * tile / side));
      if (!is_clear(at + Vec3(0.5, 0, 0.4), at + Vec3(0.5, 0, 0.6))) continue;
      std::ranges::copy(quad(at, at + Vec3(0, 0, 1), at + Vec3(1, 0, 1), at + Vec3(1, 0, 0)),
                        std::back_inserter(triangles));
    }
    from = {0.3, 0, 0.7 + below(side - 1)};
    to = {side - 0.6, 0, 0.2 + below(side - 1)};
    layout =
        Sketch().mesh("field", triangles, R"({"floor": 1})").spawn("start", from).spawn("end", to).layout();
  }

  bool is_clear(Vec3 a, Vec3 b) const {
    return std::ranges::none_of(
        holes, [&](const Box& hole) { return ray_hit(a, b - a, hole.grown(Vec3(-0.01))).value_or(2) <= 1; });
  }

  /// By trying every chain of the holes' corners.
  double shortest() const {
    std::vector<Vec3> points{from, to};
    for (const Box& hole : holes) {
      for (const double x : {hole.low.x, hole.high.x})
        points.insert(points.end(), {{x, 0, hole.low.z}, {x, 0, hole.high.z}});
    }
    std::vector<double> least(points.size(), infinity);
    least[0] = 0;
    for (std::size_t pair = 0; pair < 10 * points.size() * points.size(); ++pair) {
      const std::size_t a = pair / points.size() % points.size();
      const std::size_t b = pair % points.size();
      const double through = least[a] + glm::distance(points[a], points[b]);
      if (through < least[b] && is_clear(points[a], points[b])) least[b] = through;
    }
    return least[1];
  }

  std::vector<Box> holes;
  Vec3 from{0};
  Vec3 to{0};
  Layout layout;
};

TEST(Paths, AreAsShortAsTheBestChainOfCorners) {
  for (unsigned seed = 0; seed < 90; ++seed) {
    const Field field(seed);
    const Layout& layout = field.layout;
    const auto route = find_path(layout.floor, {true}, layout.spawn("start")->footing,
                                 goal_at(layout.spawn("end")->footing));
    ASSERT_TRUE(route) << "seed " << seed;
    double length = 0;
    for (Vec3 before = field.from; const Footing& next : *route) {
      ASSERT_TRUE(field.is_clear(before, next.point)) << "seed " << seed;
      length += glm::distance(std::exchange(before, next.point), next.point);
    }
    EXPECT_LT(length, field.shortest() * (field.holes.empty() ? 1.001 : 1.03)) << "seed " << seed;
  }
}

TEST(Paths, GoThroughARegionAndNotRoundIt) {
  const Layout layout =
      yard().floor("trap", {1, -1}, {2, 1}, R"({"region": "sticky"})").spawn("end", {4, 0, 0}).layout();
  const Footing start = layout.spawn("start")->footing;
  const LiveFloor live(layout, {}, Instant());
  const Route route =
      *find_path(layout.floor, live.open_from(start), start, goal_at(layout.spawn("end")->footing));
  EXPECT_TRUE(
      std::ranges::any_of(route, [&](Footing at) { return layout.floor.zone_at(at).region == "trap"; }));
}

TEST(Paths, ToAThingBehindAWallGoRoundTheWall) {
  const Layout layout =
      yard().box("wall", {1, 0, -5}, {1.1, 3, 3}, R"({"blocks": true})").thing("lever", {1.5, 0}).layout();
  const Footing start = layout.spawn("start")->footing;
  const LiveFloor live(layout, {}, Instant());
  EXPECT_FALSE(can_reach(live, layout.things[0], start));
  const Route route =
      *find_path(layout.floor, live.open_from(start), start, goal_near(live, layout.things[0]));
  EXPECT_GT(route.back().point.x, 1.1);
  EXPECT_TRUE(can_reach(live, layout.things[0], route.back()));
}

TEST(Paths, NothingIsReachedThroughAGateUntilItHasBeenRaised) {
  const Layout layout = yard()
                            .box("gate", {1, 0, -5}, {1.1, 3, 5}, R"({"blocks": true, "animate": "open"})")
                            .slides(2, {{0, 0, 0}, {0, 3, 0}})
                            .thing("lever", {1.5, 0})
                            .layout();
  for (const bool open : {false, true}) {
    EXPECT_EQ(
        can_reach(LiveFloor(layout, {{"open", open}}, Instant()), layout.things[0], layout.spawns[0].footing),
        open);
  }
}

}  // namespace
}  // namespace sheaf
