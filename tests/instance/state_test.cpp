#include <random>
#include <set>

#include "tests/instance/rehearsal.h"

namespace sheaf {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using State = Rehearsal;

const std::string every_kind = R"(
class S(State):
    count: int = 0
    notes: list[str] = []
    buzzing: bool = transient(False)
    code: int = secret(417)
    pulls: PerPlayer[int] = per_player(0)
    role: PerPlayer[str] = per_player(secret("none"))
    total: Shared[int] = shared(100)
    key: Item = item("brass key")
age = Age(S)

@age.on_use("a")
def pull(world, player):
    state = world.state
    state.count += 1
    state.notes.append(player.name)
    del state.notes[:-3]
    state.buzzing = True
    state.code += 1
    state.pulls[player] += 1
    state.role[player] = "spy"
    state.total.add(2)

@age.on_use("b")
def take(world, player):
    world.state.key.give(player)
    world.after(0.3, calm)

@age.on_use("c")
def fall(world, player):
    world.state.count -= 1
    player.move_to("corner")

@age.timer
def calm(world):
    world.state.buzzing = False
)";

TEST_F(State, EachKindIsSeenByThoseWhoShouldSeeIt) {
  open(scripted(every_kind));
  play("as bea\nas ann\nuse a\nexpect code = 418\nexpect role = \"spy\"");
  const Value seen =
      parse_json(R"({"count": 1, "notes": ["ann"], "buzzing": true, "total": 102, "key": ""})");
  EXPECT_EQ(ask("look")["state"], seen);
  EXPECT_EQ(ask("look")["mine"], parse_json(R"({"pulls": 1})"));
  play("as bea");
  EXPECT_EQ(ask("look")["state"], seen);
  EXPECT_EQ(ask("look")["mine"], parse_json(R"({"pulls": 0})"));
}

TEST_F(State, NoStanzaHoldsASecretOrAnotherPlayersValue) {
  open(scripted(every_kind));
  play("as bea\nas ann");
  std::string all;
  std::string beas;
  shard().holds_back = [&](const Stanza& stanza) {
    (stanza.to.resource() == "bea" ? beas : all) += to_xml(stanza);
    return false;
  };
  play("use a\nas bea\nhome\nlink https://example.org/ages/age");
  EXPECT_THAT(beas, HasSubstr("count"));
  for (const char* secret : {"code", "role", "spy"}) EXPECT_THAT(all + beas, testing::Not(HasSubstr(secret)));
  EXPECT_THAT(all, HasSubstr("pulls\":1"));
  EXPECT_THAT(beas, testing::Not(HasSubstr("pulls\":1")));
}

TEST_F(State, ACrashLosesOnlyWhatIsTransient) {
  open(scripted(every_kind));
  play("use a\nuse b");
  crash();
  play("expect count = 1\nexpect code = 418\nexpect pulls = 1\nexpect total = 102\nexpect buzzing = false");
  EXPECT_EQ(ask("inventory")["items"], parse_json(R"([{"name": "key", "label": "brass key"}])"));
  EXPECT_FALSE(shard().instance().saved().values.contains("buzzing"));
}

TEST_F(State, AThingCarriedIsPassedOnAndGoesBackWhenItsCarrierLeaves) {
  open(scripted(every_kind));
  play(R"(as bea
          as ann
          ! drop key
          use b
          ! give key to nobody
          give Brass Key to BEA
          expect key = "bea"
          ! give key to bea
          as bea
          expect heard ann gives you: brass key
          drop key
          expect key = ""
          use b
          home
          as ann
          expect key = "")");
}

TEST_F(State, ASceneMayDependOnAPlayersOwnValueAndTheHour) {
  SampleAge age =
      scripted("class S(State):\n  sees: PerPlayer[bool] = per_player(False)\n  n: int = 3\nage = Age(S)");
  age.scene
      .thing("lens", {1, 1},
             R"({"toggle": "sees", "label": "Lens {n}", "about": "It is {hour} in {season}."})")
      .thing("ghost", {-1, -1}, R"({"use": true, "when": "sees and night and n >= 3"})");
  open(age);
  play("as bea\nas ann\nuse lens\n! use ghost\nat 22\nuse ghost\nas bea\n! use ghost\nat day 100");
  EXPECT_EQ(ask("examine lens"), parse_json(R"({"label": "Lens 3", "text": "It is 22 in summer."})"));
}

TEST_F(State, AWrongTypeOrNameNamesItsLineAndChangesNothing) {
  open(scripted(R"(class S(State):
    count: int = 0
    notes: list[str] = []
age = Age(S)
@age.on_use("a")
def a(world):
    world.state.notes.append("kept?")
    world.state.count = "one"
@age.on_use("b")
def b(world):
    world.state.cuont = 1
@age.on_use("c")
def c(world):
    world.state.count = 1
    world.state.notes.append(2)
)"));
  play("! use a\n! use b\n! use c\nexpect count = 0\nexpect notes = []");
  EXPECT_THAT(log, HasSubstr("server.py:9: TypeError: count must be int, and cannot be str"));
  EXPECT_THAT(
      log,
      HasSubstr("server.py:12: AttributeError: S declares no value named 'cuont'. Did you mean 'count'?"));
  EXPECT_THAT(log, HasSubstr("the handler at server.py:13 failed: TypeError: notes[0] must be str"));
}

TEST_F(State, AFullDiskRefusesTheActionAndChangesNothing) {
  open(scripted(every_kind));
  play("use b");
  shard().instance().disk_is_full = true;
  EXPECT_THAT(refusal_of("use a"), HasSubstr("could not be saved"));
  play("wait 5\nexpect count = 0\nexpect total = 100\nexpect pulls = 0");
  shard().instance().disk_is_full = false;
  play("use a\nwait 2\nexpect count = 1\nexpect buzzing = false");
}

TEST_F(State, AnActionWhoseAnswerWasLostIsAppliedOnceAndAnsweredAgain) {
  open(
      scripted("class S(State):\n  n: int = 0\nage = Age(S)\n@age.on_use('a')\n"
               "def a(world, player):\n  world.state.n += 1\n  player.tell('Click.')"));
  Player& ann = shard().player("walker");
  shard().holds_back = [](const Stanza& stanza) {
    return to_xml(stanza).find("Click.") != std::string::npos;
  };
  std::optional<bool> worked;
  ann.use("a", std::nullopt, [&](const auto& result) { worked = result.has_value(); });
  play("wait 1\nexpect n = 1");
  ann.set_connected(false, shard().now());
  ann.set_connected(true, shard().now());
  shard().holds_back = nullptr;
  crash();
  play("wait 2\nexpect n = 1");
  EXPECT_EQ(worked, true);
  EXPECT_THAT(heard(), ElementsAre("Click."));
}

TEST_F(State, WhoeverJoinsWheneverEndsWithTheSameWorld) {
  const SampleAge age = scripted(every_kind);
  for (unsigned seed = 1; seed <= 6; ++seed) {
    open(age);
    std::mt19937 random(seed);
    shard().holds_back = [&](const Stanza& /*stanza*/) { return random() % 3 != 0; };
    std::vector<Player*> players{&shard().player("first")};
    for (int step = 0; step < 400; ++step) {
      Player& player = *players[random() % players.size()];
      const unsigned roll = random() % 100;
      if (roll < 3) {
        players.push_back(&shard().player(fmt::format("late{}", step)));
      } else if (roll < 5 && &player != players[0]) {
        player.link({age.uri()}, [](const auto&) {});
      } else if (roll < 6) {
        crash();
      } else if (roll < 60) {
        player.use(std::string(1, "aabc"[random() % 4]), std::nullopt, [](const auto&) {});
      }
      shard().advance(shard().now() + Seconds(0.03));
    }
    shard().holds_back = nullptr;
    play("as first\nwait 15");
    const auto world_of = [&](const Player& player) {
      play("as " + player.avatar());
      const Value seen = ask("look");
      std::set<std::string> names{player.avatar()};
      for (const Value& other : seen["players"].list()) names.insert(other["name"].text());
      EXPECT_EQ(seen["mine"]["pulls"], shard().instance().keeper().value("pulls", player.avatar()));
      return std::pair(to_json(seen["state"]), names);
    };
    const auto expected = world_of(*players[0]);
    EXPECT_EQ(ask("look")["state"]["count"], shard().instance().keeper().value("count", ""));
    EXPECT_GT(ask("look")["state"]["total"].integer(), 120);
    for (const Player* player : players) EXPECT_EQ(world_of(*player), expected) << "seed " << seed;
  }
  EXPECT_THAT(log, IsEmpty());
}

}  // namespace
}  // namespace sheaf
