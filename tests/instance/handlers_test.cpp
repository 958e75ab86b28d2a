#include "tests/instance/rehearsal.h"

namespace sheaf {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Handlers = Rehearsal;

TEST_F(Handlers, APatternPassesTheThingAndThenItsInput) {
  SampleAge age = scripted(R"(age = Age()
@age.on_use("dial*")
def turn(world, player, dial, setting):
    player.tell(f"{dial} {setting!r}")
@age.on_use("dial3")
def stuck(world, player):
    player.tell("stuck")
)");
  age.scene.thing("dial1", {1, 1}, R"({"use": true, "input": "number"})")
      .thing("dial2", {1, -1}, R"({"use": true, "input": "Red, Blue"})")
      .thing("dial3", {-1, 1}, R"({"use": true, "input": "text"})");
  open(age);
  play("use dial1 with 07\n! use dial1 with x\n! use dial1\nuse dial2 with blue\nuse dial3 with hi");
  EXPECT_THAT(heard(), ElementsAre("dial1 7", "dial2 'Blue'", "stuck"));
}

TEST_F(Handlers, LinesForOneAndLinesForAllAreHeardInTheOrderTold) {
  open(scripted(R"(age = Age()
@age.on_use("a")
def speak(world, player):
    world.tell("first")
    player.tell("second")
    world.tell("third")
)"));
  play("as bea\nas ann\nuse a");
  EXPECT_THAT(heard(), ElementsAre("first", "second", "third"));
  play("as bea");
  EXPECT_THAT(heard(), ElementsAre("first", "third"));
}

const std::string doorman = R"(class S(State):
    log: list[str] = []
age = Age(S)
@age.on_create
def create(world):
    world.state.log.append("create")
@age.on_arrive
def arrive(world, player):
    world.state.log.append("+" + player.name)
    player.tell("Welcome.")
    world.tell(f"{player.name} makes {len(world.players)}.")
@age.on_depart
def depart(world, player):
    world.state.log.append("-" + player.name)
)";

TEST_F(Handlers, EachArrivalHasOneDepartureAndACrashIsNeither) {
  open(scripted(doorman));
  play("as ann\nas bea");
  EXPECT_THAT(heard(), ElementsAre("Welcome.", "bea makes 2."));
  crash();
  play("home\nas ann\nlink https://example.org/ages/age");
  play(R"(expect log = ["create", "+ann", "+bea", "-bea", "-ann", "+ann"])");
}

TEST_F(Handlers, OneWhoDoesNotComeBackAfterACrashDeparts) {
  open(scripted(doorman));
  play("as bea\nas ann");
  shard().player("bea").set_connected(false, shard().now());
  crash();
  play("wait 1");
  EXPECT_EQ(ask("look")["players"], Value(List()));
  play(R"(expect log = ["create", "+bea", "+ann"]
          wait 30
          expect log = ["create", "+bea", "+ann", "-bea"])");
}

TEST_F(Handlers, AScriptHearsSpeechIfItAsksTo) {
  open(
      scripted("class S(State):\n  open: bool = False\nage = Age(S)\n@age.on_say\n"
               "def riddle(world, player, text):\n  world.state.open = text == 'a río'"));
  play("say a road\nexpect open = false\nsay a río");
  EXPECT_EQ(ask("look")["state"]["open"], true);
}

TEST_F(Handlers, AQuestionWaitsForItsAnswerEvenOverACrash) {
  open(scripted(R"(age = Age()
@age.on_use("a")
def offer(world, player):
    player.ask("Which?", ["Tea", "Rum"], pour, 2)
@age.answer
def pour(world, player, choice, cups):
    player.tell(f"{cups} of {choice}")
)"));
  play("! choose 1");
  EXPECT_EQ(ask("use a")["question"], parse_json(R"({"text": "Which?", "choices": ["Tea", "Rum"]})"));
  crash();
  play("! choose 3\nchoose 2\n! choose 2\nuse a\nchoose tea");
  EXPECT_THAT(heard(), ElementsAre("2 of Rum", "2 of Tea"));
}

TEST_F(Handlers, CuesReachOneOrAll) {
  open(scripted(R"(age = Age()
@age.on_use("a")
def fanfare(world, player):
    player.show("Two\nlines", title="Map", picture="map.png")
    world.play_sound("gong.ogg", at="a", caption="A gong")
    world.play_animation("swing")
    print("for the writer")
)"));
  play("as bea\nas ann\nuse a");
  EXPECT_THAT(ask("heard")["lines"].list(),
              testing::Contains(
                  parse_json(R"({"from": null, "text": "Two\nlines", "title": "Map", "page": "map.png"})")));
  play("as bea");
  EXPECT_EQ(ask("heard")["lines"], parse_json(R"([{"from": null, "text": "A gong", "sound": "gong.ogg"},
                                                  {"from": null, "text": "", "animation": "swing"}])"));
  EXPECT_EQ(log, "for the writer\n\n");
}

TEST_F(Handlers, AScriptLinksAPlayerNowOrLater) {
  open(scripted(R"(age = Age()
@age.on_use("a")
def now(world, player):
    player.link("https://example.org/ages/age#corner")
@age.on_use("b")
def later(world):
    world.after(2, banish)
@age.timer
def banish(world):
    for player in world.players:
        player.link("urn:far")
)"));
  play("use a");
  EXPECT_EQ(ask("look")["position"], parse_json("[4.0, 0.0, 4.0]"));
  play("use b\nwait 3");
  EXPECT_EQ(ask("look")["age"], "urn:far");
}

TEST_F(Handlers, RandomNumbersComeFromTheInstancesSeed) {
  const SampleAge age = scripted(
      "import random\nage = Age()\n@age.on_use('a')\n"
      "def roll(world, player):\n  player.tell(world.random.random())\n  player.tell(random.random())");
  const auto rolls = [&] {
    open(age);
    play("use a\nuse a");
    return heard();
  };
  const std::vector<std::string> first = rolls();
  EXPECT_EQ(std::set(first.begin(), first.end()).size(), 4);
  EXPECT_EQ(rolls(), first);
}

TEST_F(Handlers, TheManualsExampleWorks) {
  open({"well", yard().thing("well", {1, 0}), example_from("scripting.md", "## An example", "python")});
  play(example_from("scripting.md", "## An example", "walk"));
  EXPECT_EQ(ask("look")["mine"]["drinks"], 1);
}

const std::string first_version = R"(class S(State):
    kept: int = 1
    dial: int = 0
    gone: str = ""
age = Age(S)
@age.on_use("a")
def a(world):
    world.state.dial = 3
    world.state.gone = "soon"
    world.after(60, old_timer)
@age.timer
def old_timer(world): pass
)";

SampleAge at_version(SampleAge age, const std::string& version) {
  age.version = version;
  return age;
}

TEST_F(Handlers, AnUpgradeKeepsValuesByNameAndGoingBackLosesNothing) {
  open(scripted(first_version));
  play("use a");
  upgrade(at_version(
      scripted("class S(State):\n  kept: int = 9\n  dial: int = 0\n  new: int = 5\nage = Age(S)"), "1.1"));
  play("wait 61");
  EXPECT_EQ(ask("look")["state"], parse_json(R"({"kept": 1, "dial": 3, "new": 5})"));
  EXPECT_THAT(log, HasSubstr("a timer is dropped, since the module no longer has old_timer"));
  upgrade(scripted(first_version));
  EXPECT_EQ(ask("look")["state"], parse_json(R"({"kept": 1, "dial": 3, "gone": "soon"})"));
}

TEST_F(Handlers, AnUpgradeHandlerRunsOnceAndAFailedOneChangesNothing) {
  const std::string second = R"(class S(State):
    dial: str = ""
    upgrades: int = 0
age = Age(S)
@age.on_upgrade
def convert(world, old, version):
    world.state.upgrades += 1
    world.state.dial = "NESW"[old["dial"]] + version
)";
  open(scripted(first_version));
  play("use a");
  upgrade(at_version(scripted(second + "    raise ValueError('not yet')\n"), "2"));
  EXPECT_THAT(refusal_of("link https://example.org/ages/age"), HasSubstr("cannot be entered"));
  EXPECT_EQ(shard().instance().saved().values.at("dial"), 3);

  upgrade(at_version(scripted(second), "2"));
  play("link https://example.org/ages/age");
  crash();
  play("expect dial = \"W1.0\"\nexpect upgrades = 1");
}

}  // namespace
}  // namespace sheaf
