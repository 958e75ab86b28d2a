#include "world/live_floor.h"

#include "tests/support/matchers.h"
#include "tests/support/rambling.h"
#include "tests/support/sketch.h"
#include "world/things.h"

namespace sheaf {
namespace {

class MovingFloor : public testing::Test {
 protected:
  void enter(const Sketch& scene, const Value& setting) {
    layout = scene.layout();
    live.emplace(layout, Dict{{"go", setting}}, now);
    here = live->carried(layout.spawn("start")->footing);
  }

  void set(const Value& setting) {
    live->change({{"go", setting}});
    here = live->carried(here);
  }

  Vec3 after(double seconds) {
    live->advance(now += Seconds(seconds));
    return live->place_of(here);
  }

  /// The point is among the cells, which for a rider means at the stop that they are bound for.
  Vec3 towards(double x, double z) { return live->place_of(here = walk_towards(*live, here, {x, z})); }

  Layout layout;
  Instant now{Seconds(100)};
  std::optional<LiveFloor> live;
  Footing here;
};

MATCHER_P3(IsAt, x, y, z, "") {
  *result_listener << arg.x << " " << arg.y << " " << arg.z;
  return glm::distance(arg, Vec3(x, y, z)) < 0.08;
}

Sketch lift(const std::string& extras = R"({"floor": "ground", "animate": "go"})") {
  return yard()
      .floor("loft", {4, -5}, {9, 5}, plain_floor, 6)
      .floor("lift", {2, -1}, {4, 1}, extras)
      .slides(4, {{0, 0, 0}, {0, 6, 0}})
      .thing("button", {3.8, 0.8})
      .under("lift");
}

TEST_F(MovingFloor, ALiftCarriesItsRiderAndJoinsOtherFloorOnlyAtRest) {
  enter(lift(), false);
  EXPECT_THAT(towards(3, 0), IsAt(3, 0, 0));
  set(true);
  EXPECT_THAT(towards(0, 0), IsAt(2, 0, 0));
  EXPECT_NEAR((live->next_rest() - now).count(), 4, 0.01);
  EXPECT_THAT(after(2), IsAt(2, 3, 0));
  EXPECT_TRUE(can_reach(*live, layout.things[0], here));
  after(1.99);
  EXPECT_THAT(towards(7, 0), IsAt(4, 6, 0));
  after(0.02);
  EXPECT_THAT(towards(7, 0), IsAt(7, 6, 0));
  EXPECT_FALSE(can_reach(*live, layout.things[0], layout.spawn("start")->footing));
}

TEST_F(MovingFloor, TheGroundUnderALiftIsThereWhileTheLiftIsAway) {
  enter(lift(), true);
  EXPECT_THAT(towards(3, 0), IsAt(3, 0, 0));
  set(false);
  after(3.9);
  EXPECT_TRUE(live->bears(here));
  after(0.2);
  EXPECT_FALSE(live->bears(here));
}

TEST_F(MovingFloor, ALiftWithStepsStopsAtEachAndTurnsBackHalfWay) {
  enter(lift(R"({"floor": "ground", "animate": "go", "steps": 4})")
            .floor("landing", {2, 1}, {4, 4}, plain_floor, 2),
        0);
  towards(3, 0);
  set(3);
  EXPECT_THAT(after(2), IsAt(3, 3, 0));
  set(1);
  EXPECT_THAT(after(0.5), IsAt(3, 2.25, 0));
  after(1);
  EXPECT_THAT(towards(3, 3), IsAt(3, 2, 3));
}

TEST_F(MovingFloor, ATurningBridgeSwingsItsRiderRound) {
  enter(Sketch()
            .floor("west", {-9, -1}, {-4, 1})
            .floor("north", {-1, -9}, {1, -4})
            .floor("bridge", {-4, -1}, {4, 1}, R"({"floor": "ground", "animate": "go"})")
            .turns(2, {{0, 0, 0}, {0, 90, 0}})
            .spawn("start", {-6, 0, 0}),
        false);
  towards(3, 0);
  set(true);
  EXPECT_THAT(after(1), IsAt(2.12, 0, -2.12));
  EXPECT_THAT(after(1), IsAt(0, 0, -3));
  EXPECT_THAT(towards(0, -8), IsAt(0, 0, -8));
}

TEST_F(MovingFloor, AFerryThatLoopsFinishesItsRoundBeforeItMoors) {
  enter(yard()
            .floor("boat", {5, -1}, {8, 1}, R"({"floor": "ground", "animate": "go", "loop": true})")
            .slides(10, {{0, 0, 0}, {20, 0, 0}, {0, 0, 0}}),
        false);
  towards(6, 0);
  set(true);
  EXPECT_THAT(after(15), IsAt(26, 0, 0));
  set(false);
  EXPECT_THAT(after(2.5), IsAt(16, 0, 0));
  after(30);
  EXPECT_THAT(towards(0, 0), IsAt(0, 0, 0));
}

TEST_F(MovingFloor, ADrawbridgeThatIsModelledRaisedIsWalkedOnlyWhenDown) {
  enter(yard()
            .floor("far", {9, -5}, {14, 5})
            .floor("span", {0, -1}, {4, 1}, R"({"floor": "ground", "animate": "go"})")
            .with("translation", List{5, 0, 0})
            .with("rotation", List{0, 0, 0.70711, 0.70711})
            .turns(2, {{0, 0, 90}, {0, 0, 0}}),
        false);
  EXPECT_THAT(towards(12, 0), IsAt(5, 0, 0));
  set(true);
  after(2);
  EXPECT_THAT(towards(12, 0), IsAt(12, 0, 0));
  towards(7, 0);
  set(false);
  EXPECT_FALSE(live->bears(here));
}

TEST_F(MovingFloor, FloorThatTwoAnimationsMoveIsRefused) {
  const Sketch scene = lift()
                           .floor("hatch", {2, 0}, {3, 1}, R"({"animate": "other"})")
                           .slides(1, {{0, 0, 0}, {1, 0, 0}})
                           .under("lift");
  EXPECT_THAT([&] { scene.layout(); }, FailsWith("node \"hatch\": floor can move with one `animate`"));
}

}  // namespace
}  // namespace sheaf
