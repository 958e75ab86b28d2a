#include "tests/instance/rehearsal.h"

namespace sheaf {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Clocks = Rehearsal;

const std::string timers = R"(class S(State):
    beats: int = 0
    rung: list[str] = []
age = Age(S)
@age.on_use("a")
def start(world):
    world.every(1, beat, 10)
    world.after(5, ring, "old", key="bell")
    world.after(3, ring, "new", key="bell")
@age.on_use("b")
def stop(world, player):
    player.tell(round(world.time_left("beat"), 1))
    world.cancel("beat")
@age.timer
def beat(world, amount):
    world.state.beats += amount
@age.timer
def ring(world, which):
    world.state.rung.append(which)
)";

TEST_F(Clocks, TimersTakeArgumentsRepeatAndAreReplacedOrCancelled) {
  open(scripted(timers));
  play("use a\nwait 2.5\nexpect beats = 20\nuse b\nwait 10\nexpect beats = 20\nexpect rung = [\"new\"]");
  EXPECT_THAT(heard(), ElementsAre("0.5"));
}

TEST_F(Clocks, PlayTimeStandsStillWhileNobodyIsThereEvenAfterTenYears) {
  open(scripted(timers));
  shard().instance().saved().play_time = std::chrono::years(10);
  crash();
  play("use a\nhome\nwait 100");
  crash();
  play(R"(link https://example.org/ages/age
          wait 2.99
          expect rung = []
          wait 0.02
          expect rung = ["new"])");
}

TEST_F(Clocks, AStatusTicksAndLapsesOnItsPlayersOwnTime) {
  open(scripted(R"(age = Age()
@age.on_use("a")
def chill(world, player):
    player.add_status("cold", 5, every=2)
@age.on_use("b")
def warm(world, player):
    player.tell(player.statuses)
    player.remove_status("cold")
@age.on_tick("cold")
def shiver(world, player):
    player.tell("Brr.")
@age.on_lapse("cold")
def thaw(world, player):
    player.tell("Better.")
)"));
  play("as bea\nas ann\nuse a\nwait 3\nhome\nwait 60\nlink https://example.org/ages/age");
  EXPECT_EQ(ask("look")["statuses"], Value(List{"cold"}));
  EXPECT_THAT(heard(), ElementsAre("Brr."));
  play("wait 3");
  EXPECT_THAT(heard(), ElementsAre("Brr.", "Better."));
  play("use a\nuse b\nwait 10");
  EXPECT_THAT(heard(), ElementsAre("{'cold': 5.0}"));
  EXPECT_EQ(ask("look")["statuses"], Value(List()));
  play("as bea");
  EXPECT_THAT(heard(), IsEmpty());
}

const std::string almanac = R"(class S(State):
    log: list[str] = []
age = Age(S)
def note(text):
    return lambda world: world.state.log.append(text)
age.on_dawn(note("dawn"))
age.on_dusk(note("dusk"))
age.on_hour(20)(note("20"))
age.on_new_year(note("year"))
)";

TEST_F(Clocks, CalendarEventsComeRoundInAnAgesOwnDay) {
  SampleAge age = scripted(almanac);
  age.settings = "[calendar]\nday_length = 24";
  open(age);
  play(R"(wait 5.9
          expect log = []
          wait 25
          expect log = ["dusk", "20", "dawn", "dusk"]
          expect night = true)");
}

TEST_F(Clocks, WhatWasMissedIsCaughtUpOnceInOrder) {
  open(scripted(almanac));
  play("at 13\nhome\nat day 300\nat day 5\nat 19");
  crash();
  play(
      "link https://example.org/ages/age\n"
      R"(expect log = ["year", "20", "dawn", "dusk"])");
  crash();
  play(R"(expect log = ["year", "20", "dawn", "dusk"])");
}

TEST_F(Clocks, AFixedHourStaysSo) {
  SampleAge age = scripted(almanac);
  age.settings = "[calendar]\nhour = 21.5";
  open(age);
  play("at day 9\nexpect hour = 21\nexpect log = []");
  EXPECT_EQ(ask("look")["date"]["minute"], 30);
}

TEST(Calendar, GivesTheDocumentedDates) {
  const PrivateShard shard;
  const auto at = [&](const char* time) {
    const Value date = parse_json(run_to_end(shard.command({"time", "--at", time, "--json"})).output);
    std::vector<std::int64_t> parts;
    for (const char* part : {"minute", "hour", "day", "year", "year_index", "sunlight"})
      parts.push_back(date[part].integer());
    return parts;
  };
  EXPECT_THAT(at("1230768000"), ElementsAre(0, 0, 1, 0, 0, 0));
  EXPECT_THAT(at("1230771653"), ElementsAre(0, 12, 1, 0, 0, 12));
  EXPECT_THAT(at("1798205141"), ElementsAre(43, 13, 280, 215, 11, 11));
  EXPECT_THAT(at("1230764400"), ElementsAre(10, 12, 360, -1, 11, 12));
  EXPECT_EQ((Calendar{.year_offset = 13}.date(calendar_epoch).year_name), "Barley");
}

}  // namespace
}  // namespace sheaf
