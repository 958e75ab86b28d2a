#include <random>

#include "tests/instance/rehearsal.h"

namespace sheaf {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string sticky = R"({"region": "sticky"})";

class Places : public Rehearsal {
 protected:
  /// A corridor towards +X: `start`, the regions `one` and `two` side by side, and `lever` beyond. The `pit`,
  /// a region with the spawn `bottom`, is apart. Every entry and leave is logged, and then `script` has its
  /// say.
  static SampleAge corridor(const std::string& script = "", const std::string& state = "") {
    Sketch scene =
        Sketch().floor("hall", {-2, -1}, {20, 1}).spawn("start", {0, 0, 0}).spawn("end", {15, 0, 0});
    scene.floor("one", {4, -1}, {6, 1}, sticky).floor("two", {6, -1}, {8, 1}, sticky);
    scene.floor("pit", {4, 5}, {8, 9}, sticky, -6).spawn("bottom", {6, -6, 7});
    scene.floor("echo", {9, -1}, {18, 1}, R"({"region": "cosmetic"})");
    scene.thing("lever", {12, 0}, R"({"toggle": "pulled"})")
        .thing("switch", {-1, 0}, R"({"toggle": "flag"})");
    return {"age", scene, imports + R"(class S(State):
    log: list[str] = []
    flag: bool = False
)" + state + R"(
age = Age(S)
def entered(world, player, region): pass
def left(world, player, region): pass
@age.on_enter("*")
def enter(world, player, region):
    world.state.log.append("+" + region)
    entered(world, player, region)
@age.on_leave("*")
def leave(world, player, region):
    world.state.log.append("-" + region)
    left(world, player, region)
)" + script};
  }

  static std::string trap(const std::string& deed) {
    return "def entered(world, player, region):\n    if region == 'one': " + deed + "\n";
  }

  Stay& stay(const std::string& name = "ann") { return *shard().player(name).stay(); }
  void hold_answers(bool held) {
    shard().holds_back = [held](const Stanza&) { return held; };
  }
  Vec3 seen_by(const std::string& name) {
    return stay(name).others().begin()->second.pose_at(shard().now()).position;
  }

  Outcome forge(Action action) {
    Keeper& keeper = shard().instance().keeper();
    action.number = ++forged;
    action.placement = keeper.snapshot(AvatarId{1}, shard().now()).whole.placed[0].placement;
    Outcome outcome;
    keeper.act(AvatarId{1}, std::move(action), shard().now(),
               [&](Outcome given) { outcome = std::move(given); });
    shard().advance(shard().now() + Seconds(0.06));
    return outcome;
  }

  std::int64_t forged = 1000;
};

TEST_F(Places, RegionsAreLeftAndEnteredInOrderWhetherRunOrJumped) {
  open(corridor());
  play("as ann\ngo end\nexpect in echo");
  const Instant before = shard().now();
  play("jump start");
  EXPECT_LT(shard().now() - before, Seconds(0.2));
  play(R"(expect log = ["+one", "-one", "+two", "-two", "+two", "-two", "+one", "-one"])");
  EXPECT_EQ(stay().pose().position, Vec3(0));
}

TEST_F(Places, AJumpEndsAtTheFirstTrapOnItsWay) {
  open(corridor(trap("player.move_to('bottom', how='fall')")));
  play("as ann");
  EXPECT_THAT(refusal_of("jump lever"), HasSubstr("moved on the way"));
  play(
      "expect in pit\n"
      R"(expect log = ["+one", "-one", "+pit"])");
}

TEST_F(Places, AFrozenPlayerRunsOnButUsesAndTriggersNothing) {
  open(corridor(trap("player.move_to('bottom', how='fall')")));
  play("as ann");
  hold_answers(true);
  stay().steer({running_speed, 0});
  play("wait 2.3");
  EXPECT_GT(stay().pose().position.x, 11);
  EXPECT_TRUE(stay().is_frozen());
  EXPECT_EQ(stay().cosmetic_region(), "");
  Result<void> used;
  stay().use(stay().thing("lever"), {}, [&](Result<void> result) { used = std::move(result); });
  play("wait 1");
  hold_answers(false);
  play(
      "wait 0.1\nexpect in pit\nexpect pulled = false\n"
      R"(expect log = ["+one", "-one", "+pit"])");
  EXPECT_FALSE(used);
  EXPECT_FALSE(stay().is_frozen());
}

TEST_F(Places, AFallIsDrawnFromWhereThePlayerHadGotTo) {
  open(corridor(trap("player.move_to('bottom', how='fall')")));
  play("as bea\nas ann\n! go end\nwait 0.5");
  for (const double height : {stay().drawn_pose().position.y, seen_by("bea").y}) {
    EXPECT_THAT(height, testing::AllOf(testing::Lt(-0.5), testing::Gt(-5)));
  }
  play("wait 1");
  EXPECT_EQ(stay().drawn_pose().position, Vec3(6, -6, 7));
  EXPECT_EQ(seen_by("bea"), Vec3(6, -6, 7));
}

TEST_F(Places, LinkingOutWhileFrozenCancelsNoCrossing) {
  open(corridor(trap("world.state.flag = True")));
  play("as ann");
  hold_answers(true);
  stay().steer({running_speed, 0});
  play("wait 1");
  shard().player("ann").link_home([](const Result<void>&) {});
  hold_answers(false);
  play(
      "wait 0.2\nexpect flag = true\n"
      R"(expect log = ["+one", "-one"])");
  EXPECT_EQ(stay().ticket().age, office_uri);
}

TEST_F(Places, APanicLinkSendsThePlayerHomeAndLeavesTheRegion) {
  open(corridor(trap("player.panic_link()")));
  play(
      "as ann\n! use lever\nwait 0.2\nexpect pulled = false\n"
      R"(expect log = ["+one", "-one"])");
  EXPECT_EQ(stay().ticket().age, office_uri);
}

TEST_F(Places, ACrashIsNoLeaveUnlessThePlayerStaysAway) {
  open(corridor());
  play("as ann\ngo one");
  crash();
  play(
      "wait 1\n"
      R"(expect log = ["+one"])"
      "\nas bea");
  shard().player("ann").set_connected(false, shard().now());
  crash();
  play(
      "wait 31\n"
      R"(expect log = ["+one", "-one"])");
}

TEST_F(Places, TwoPlatesOpenADoorOnlyWhileBothAreStoodOn) {
  open(corridor(R"(def entered(world, player, region):
    world.state.flag = bool(world.players_in("one") and world.players_in("two"))
    player.tell(str(player.region))
left = entered
)"));
  play(
      "as ann\ngo two\nexpect flag = false\nas bea\ngo one\nexpect flag = true\ngo start\nexpect flag = "
      "false");
  EXPECT_THAT(heard(), ElementsAre("one", "None"));
  play("go one\nexpect flag = true\nas ann\nhome\nexpect flag = false");
}

TEST_F(Places, TheManualsHallWorks) {
  Sketch scene = yard().floor("plate1", {1, 1}, {2, 2}, sticky).floor("plate2", {-2, 1}, {-1, 2}, sticky);
  scene.floor("chasm", {-5, -5}, {5, -3}, sticky);
  open({"age", scene, example_from("movement.md", "## Regions", "python")});
  play(
      "as ann\ngo plate1\nas bea\ngo plate2\nexpect gate_open = true\nwalk 0 -4\nwait 0.2\nexpect gate_open "
      "= false");
  EXPECT_EQ(stay("bea").ticket().age, office_uri);
  play("back");
  EXPECT_EQ(stay("bea").pose().position, Vec3(0));
}

TEST_F(Places, AFailedEntryTurnsThePlayerBackAndAFailedLeaveDoesNot) {
  open(
      corridor("def entered(world, player, region):\n    assert region != 'two'\n"
               "def left(world, player, region):\n    assert not world.state.flag\n"));
  play(
      "as ann\n! go end\nexpect in one\n"
      R"(expect log = ["+one"])");
  play(
      "as bea\nuse switch\nas ann\ngo start\n"
      R"(expect log = ["+one"])");
}

TEST_F(Places, HandlersThatPassAPlayerBackAndForthComeToAnEnd) {
  SampleAge age = corridor(
      "def entered(world, player, region):\n"
      "    player.move_to('plate' if region == 'pit' else 'bottom')\n");
  age.scene.spawn("plate", {5, 0, 0});
  open(age);
  play("as ann\n! go end\nwait 1");
  EXPECT_EQ(stay().state().at("log").list().size(), 16);
  EXPECT_THAT(log, HasSubstr("8 regions in a row"));
}

TEST_F(Places, AFloorThatClosesSendsItsPlayerBackOrToItsFallback) {
  SampleAge age = corridor();
  age.scene.floor("plank", {8, -1}, {12, 1}, R"({"floor": "ground", "when": "not flag"})");
  age.scene.floor("span", {13, -1}, {17, 1},
                  R"({"region": "sticky", "when": "not flag", "fallback": "bottom"})");
  open(age);
  play(
      "as ann\nwalk 11.9 0\nas bea\ngo span\nas cy\nuse switch\nas bea\nexpect in pit\nas ann\nexpect in "
      "two");
  EXPECT_NEAR(stay().pose().position.x, 8, 0.15);
  const List& lines = stay().state().at("log").list();
  EXPECT_THAT(std::vector(lines.end() - 3, lines.end()),
              testing::UnorderedElementsAre("+two", "-span", "+pit"));
}

TEST_F(Places, ALiftCarriesItsRiderWhoLooksRightToEveryone) {
  SampleAge age = corridor();
  age.scene.floor("lift", {-4, -1}, {-2, 1}, R"({"floor": "ground", "animate": "up"})")
      .slides(4, {{0, 0, 0}, {0, 8, 0}});
  age.scene.thing("button", {-3.8, 0}, R"({"toggle": "up"})").under("lift");
  age.scene.floor("loft", {-9, -1}, {-4, 1}, sticky, 8);
  open(age);
  play("as bea\nas ann\nwalk -3 0\nwait 1\nuse button\nwait 2\n! go loft\n! go start\nas cy");
  for (const Vec3 place :
       {stay().pose().position, seen_by("bea"), stay("cy").others().at(1).latest().position}) {
    EXPECT_LT(glm::distance(place, Vec3(-3, 4, 0)), 0.5) << place.y;
  }
  EXPECT_LT(glm::distance(seen_by("bea"), stay("bea").floor().place_of(stay().footing())), 0.01);
  play("as ann\nwait 2\ngo loft\nexpect in loft\nwalk -3 0\nuse button\nwait 1");
  crash();
  play("wait 1\ngo start");
}

TEST_F(Places, OneWhoStepsOntoALiftThatHasJustLeftIsPutBack) {
  SampleAge age = corridor();
  age.scene.floor("lift", {-4, -1}, {-2, 1}, R"({"floor": "ground", "animate": "flag"})")
      .slides(4, {{0, 0, 0}, {0, 8, 0}});
  open(age);
  play("as ann\nas bea");
  shard().holds_back = [](const Stanza& stanza) { return stanza.to.resource() == "ann"; };
  play("use switch");
  stay().walk_to({-3, 0}, [](const Result<void>&) {});
  play("wait 1");
  hold_answers(false);
  play("wait 1");
  EXPECT_LT(glm::distance(stay().pose().position, Vec3(-2, 0, 0)), 0.15);
}

TEST_F(Places, NoRunOfForgedActionsGetsPastADoorOrATrapOrThroughAWall) {
  const auto guarded = [](const std::string& script, const std::function<void(Sketch&)>& guard) {
    SampleAge age = corridor(script, "    shut: bool = True");
    guard(age.scene);
    return age;
  };
  const std::vector<SampleAge> ages{
      guarded(trap("player.move_to('start')"), [](Sketch&) {}),
      guarded(trap("player.link('urn:sheaf:age:office')"), [](Sketch&) {}),
      guarded("",
              [](Sketch& scene) {
                scene.box("door", {11, 0, -2}, {11.1, 3, 2}, R"({"blocks": 1, "when": "shut"})");
              }),
      guarded("", [](Sketch& scene) {
        scene.box("wall", {11, 0, -2}, {11.1, 3, 2}, R"({"blocks": 1})");
        scene.floor("ferry", {9, 1}, {11, 3}, R"({"floor": 1, "animate": "shut"})")
            .slides(1, {{3, 0, 0}, {0, 0, 0}});
      })};
  for (const SampleAge& age : ages) {
    open(age);
    play("as ann");
    const Floor& floor = stay().layout().floor;
    std::mt19937 random(forged);
    const auto somewhere = [&](CellId cell) {
      return floor.nearest(cell, Vec2(random() % 24, random() % 3) - Vec2(2, 1));
    };
    int crossed = 0;
    for (int count = 0; count < 3000; ++count) {
      const Footing from = somewhere(random() % floor.cells.size());
      const auto portals = floor.portals_of(from.cell);
      const bool is_plausible = !portals.empty() && random() % 8 != 0;
      const Footing to =
          somewhere(is_plausible ? portals[random() % portals.size()].to : random() % floor.cells.size());
      crossed += forge({.crossing = Crossing{from, to}}).refusal.empty() ? 1 : 0;
      if (count % 4 != 0) continue;
      forge({.footing = from});
      ASSERT_NE(forge({.thing = "lever", .footing = from}).refusal, "");
      ASSERT_NE(forge({.thing = "lever", .footing = Footing{from.cell, {12, 0, 0}}}).refusal, "");
      const auto place =
          shard().instance().keeper().place_of(AvatarId{1}, {.pose = {to.point}, .cell = to.cell});
      ASSERT_LT(place.value_or(Vec3(0)).x, 11.01);
    }
    EXPECT_GT(crossed, 50);
  }
}

}  // namespace
}  // namespace sheaf
