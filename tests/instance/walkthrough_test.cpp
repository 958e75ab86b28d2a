#include "local/reading_room.h"
#include "tests/instance/rehearsal.h"

namespace sheaf {
namespace {

using testing::HasSubstr;
using testing::Not;

class Walkthroughs : public Rehearsal {
 protected:
  /// A keypad opens the door to a vault, where there is a trap with the given handler.
  static SampleAge vault(const std::string& trap = "world.state.sprung += 1") {
    SampleAge age = scripted(R"(class S(State):
    turns: int = 0
    door_open: bool = False
    code: int = secret(4711)
    sprung: int = 0
    answers: int = 0
    key: Item = item("key")
age = Age(S)
@age.on_use("a")
def turn(world, player):
    print("for the writer")
    world.state.turns += 1
    world.tell(f"{player.name} turns it.")
@age.on_use("b")
def offer(world, player):
    player.ask("Take it?", ["Yes", "No"], take)
@age.answer
def take(world, player):
    world.state.answers += 1
    world.state.key.give(player)
@age.on_use("keypad")
def dial(world, player, number):
    world.state.door_open = world.state.door_open or number == world.state.code
@age.on_use("trap")
def spring(world, player):
    )" + trap + "\n");
    age.scene.thing("keypad", {0, -4}, R"({"use": true, "input": "number"})")
        .floor("door", {-1, -7}, {1, -5}, R"({"floor": "ground", "when": "door_open"})")
        .floor("vault", {-5, -20}, {5, -7})
        .thing("trap", {0, -18});
    return age;
  }

  std::string failure_of(const std::string& lines) {
    const Result<void> played = attempt([&] { play(lines); });
    return played ? "" : played.error();
  }
  Value value(const std::string& name) { return shard().instance().keeper().value(name, "walker"); }
};

TEST_F(Walkthroughs, BranchesAndLoopsNestAndMayNameSecrets) {
  open(vault());
  play(
      "UNTIL turns >= 3\r\n  if code == 4711 and not night\r\n    use a\r\n  else\r\n    use trap\r\n  "
      "End\r\nend\r\n"
      "if door_open\nuse a\nelse\n? use trap\n? use a\nend");
  EXPECT_EQ(value("turns"), 4);
}

TEST_F(Walkthroughs, AFaultyBlockNamesItsLine) {
  open(vault());
  EXPECT_EQ(failure_of("until door_open\nwait 0\nend"),
            "play:1: until door_open: it is still not so after 200 turns");
  EXPECT_THAT(failure_of("\nif dor_open\nend"),
              HasSubstr(R"(play:2: if dor_open: there is no value "dor_open". Did you mean "door_open"?)"));
  EXPECT_EQ(failure_of("use a\nif night"), "play:2: if night: it has no end");
  EXPECT_EQ(failure_of("use a\nend"), "play:2: this end has no if or until");
  EXPECT_EQ(failure_of("until night\nelse\nend"), "play:2: this else has no if");
  EXPECT_THAT(failure_of("if not night\n  use trap\nend"),
              testing::StartsWith("play:2: use trap: there is no open way"));
  EXPECT_THAT(failure_of("? usee a"), HasSubstr("is not a command"));
  EXPECT_EQ(value("turns"), 0);
}

TEST_F(Walkthroughs, MeddlingGetsPastALockAndLeavesEveryoneAtTheStart) {
  open(vault());
  play("as bea\nas walker\nmeddle 1000");
  EXPECT_GT(value("sprung").integer(), 0);
  EXPECT_GT(value("answers").integer(), 0);
  EXPECT_EQ(value("key"), "");
  EXPECT_THAT(heard(), testing::IsEmpty());
  const Value seen = ask("look");
  EXPECT_EQ(seen["position"], to_value(Vec3(0)));
  EXPECT_EQ(seen["players"].list().at(0)["name"], "bea");
  EXPECT_EQ(seen["players"].list().at(0)["position"], to_value(Vec3(0)));
}

TEST_F(Walkthroughs, MeddlingFindsAFailingHandlerAndSaysHowToRepeatIt) {
  const auto meddled = [&] {
    log.clear();
    open(vault("1 / 0"));
    return failure_of("meddle 1000");
  };
  EXPECT_THAT(meddled(),
              testing::MatchesRegex("play:1: meddle 1000: .*server.py:27: ZeroDivision.*--seed 1.*"));
  EXPECT_THAT(log, HasSubstr("  use trap\n"));
  EXPECT_THAT(log, HasSubstr("door_open = true"));
  const std::string first = log;
  meddled();
  EXPECT_EQ(log, first);
}

TEST_F(Walkthroughs, AFileIsPlayedWholeOrInPart) {
  const TemporaryFolder folder;
  write_file(folder / "Turns.part", "use a\n# The second stage\nuse a\nuse a");
  write_file(folder / "again.part", "play again.part");
  const LocalAge age = load(vault());
  const auto turns = [&](const std::string& lines, std::uint64_t seed = 1) {
    Walkthrough walkthrough(age, [](const auto&) {}, {folder.path(), seed});
    const Result<void> played = attempt([&] { walkthrough.run_all(lines, "first.walk"); });
    return played ? to_json(walkthrough.shard().instance().keeper().value("turns", "")) : played.error();
  };
  EXPECT_EQ(turns("play turns.part\nplay Turns.part"), "6");
  EXPECT_EQ(turns("play Turns.part to second stage"), "1");
  std::set<std::string> stages;
  for (std::uint64_t seed = 1; seed <= 12; ++seed) stages.insert(turns("play Turns.part partway", seed));
  EXPECT_GT(stages.size(), 2);
  EXPECT_THAT(turns("play Turns.part to third"), HasSubstr("no comment there holds"));
  EXPECT_EQ(turns("play again.part"),
            "first.walk:1: again.part:1: play again.part: a file cannot play itself");
  EXPECT_THAT(turns("play ../other.walk"), HasSubstr("outside the age's folder"));
}

TEST_F(Walkthroughs, AnAgeIsReadInProseByEachPlayerInTurnWithNothingOfItsScript) {
  std::string written;
  ReadingRoom room(load(vault("1 / 0")), [&](const std::string& text) { written += text + "\n"; });
  const auto type = [&](const std::string& line) {
    written.clear();
    room.type(line);
    return written;
  };
  EXPECT_THAT(written, HasSubstr("keypad (4 m north)"));
  EXPECT_THAT(type("as bea"), HasSubstr("Also here: walker"));
  EXPECT_EQ(type("push a"), "You use a.\nbea turns it.\n");
  EXPECT_EQ(type("as Walker"), "You are walker.\nbea linked in.\nbea turns it.\n");
  type("at 23");
  EXPECT_THAT(type("look"), HasSubstr("It is night"));
  EXPECT_THAT(type("expect code = 1"), HasSubstr("is not a word here"));
  type("set keypad to 4711");
  EXPECT_THAT(type("use trap"), testing::AllOf(HasSubstr("did not work"), Not(HasSubstr("server.py"))));
  EXPECT_THAT(type("home"), HasSubstr("To return, type: link age"));
  EXPECT_THAT(type("link age"), HasSubstr("Also here: bea"));
}

}  // namespace
}  // namespace sheaf
