#include <algorithm>

#include "tests/support/shard_test.h"

namespace sheaf {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Gatehouse : public ShardTest {
 protected:
  void SetUp() override {
    ShardTest::SetUp();
    shard.install(age);
  }

  SampleAge age = gatehouse();
};

TEST_F(Gatehouse, TheLeverOpensTheDoorForEveryone) {
  Talker ann = shard.bot_in(age, "ann");
  Talker bea = shard.guest_of(ann, "ann", "bea");
  EXPECT_THAT(bea.refusal_of("go bridge"), HasSubstr("no open way"));
  bea.does("walk 0 -9");
  EXPECT_GT(position_in(bea.does("look")).z, -5);

  ann.does("use lever");
  EXPECT_THAT(ann.heard(), ElementsAre("Chains rattle somewhere above."));
  bea.await_state("door_open", true);
  bea.does("walk 0 -9");
  EXPECT_NEAR(position_in(bea.does("look")).z, -9, 0.01);
  EXPECT_EQ(shard.guest_of(ann, "ann", "cat").state("door_open"), true);
}

TEST_F(Gatehouse, EachAvatarHasAnInstanceThatOthersNeedAnInvitationTo) {
  Talker ann = shard.bot_in(age, "ann");
  ann.does("use lever");
  Talker bea = shard.bot_in(age, "bea");
  EXPECT_EQ(bea.state("door_open"), false);
  EXPECT_THAT(bea.refusal_of("visit ann"), HasSubstr("has not invited you"));
  EXPECT_EQ(shard.json({"admin", "players"}).list().size(), 2);

  const Value instance = ann.does("look")["instance"];
  ann.does("home");
  ann.does("link " + age.uri());
  EXPECT_EQ(ann.does("look")["instance"], instance);
}

TEST_F(Gatehouse, OthersAreSeenMovingWithUdpAndWithout) {
  Talker ann = shard.bot_in(age, "ann");
  Talker bea = shard.guest_of(ann, "ann", "bea");
  Talker cat = shard.guest_of(ann, "ann", "cat", {"--no-udp"});
  ann.does("walk 2 2");
  cat.does("walk -2 1");
  const auto sees = [](Talker& watcher, const std::string& name, Vec3 place) {
    return watcher.look_until(name + " has arrived", [&](const Value& seen) {
      return std::ranges::any_of(seen["players"].list(), [&](const Value& other) {
        return other["name"] == name && glm::distance(position_in(other), place) < 0.02;
      });
    });
  };
  EXPECT_EQ(sees(bea, "ann", {2, 0, 2})["udp"], true);
  EXPECT_EQ(sees(cat, "ann", {2, 0, 2})["udp"], false);
  sees(bea, "cat", {-2, 0, 1});
}

TEST_F(Gatehouse, TheDoorIsStillOpenAfterARestartAndTheBellIsNotRinging) {
  {
    Talker ann = shard.bot_in(age, "ann");
    ann.does("use lever");
    ann.does("use bell");
  }
  EXPECT_EQ(shard.stop(), 0);
  EXPECT_TRUE(is_empty(shard.dir() / "journal/host1")) << "it is all in the vault";
  shard.start();
  Talker ann = shard.bot_in(age, "ann");
  EXPECT_EQ(ann.does("look")["state"],
            parse_json(R"({"door_open": true, "propped": false, "ringing": false, "far_pulled": false})"));
}

TEST_F(Gatehouse, TheBellFallsSilentByItself) {
  Talker ann = shard.bot_in(age, "ann");
  ann.does("use bell");
  ann.does("wait 2");
  EXPECT_EQ(ann.state("ringing"), true);
  ann.await_state("ringing", false);
}

TEST_F(Gatehouse, TheBridgeHoldsOnlyWhenPropped) {
  Talker ann = shard.bot_in(age, "ann");
  ann.does("use lever");
  EXPECT_THAT(ann.refusal_of("use far_lever"), HasSubstr("moved"));
  EXPECT_EQ(position_in(ann.does("look")), Vec3(12, -6, -12));

  ann.does("link " + age.uri());
  ann.does("use prop");
  ann.does("use far_lever");
  EXPECT_EQ(ann.state("far_pulled"), true);
}

TEST_F(ShardTest, AnAgeNeedsNoScript) {
  const SampleAge age{"plain", yard()
                                   .thing("switch", {1, 0}, R"({"toggle": "lit"})")
                                   .thing("moth", {-1, 0}, R"({"use": true, "when": "lit"})")};
  shard.install(age);
  Talker ann = shard.bot_in(age, "ann");
  EXPECT_EQ(ann.does("look")["things"], Value(List{"switch"}));
  EXPECT_THAT(ann.refusal_of("use moth"), HasSubstr("there is no"));
  ann.does("USE Switch\r");
  EXPECT_EQ(ann.does("look")["things"], Value(List{"moth", "switch"}));
}

TEST_F(ShardTest, AnUnlistedAgeIsReachedOnlyByItsBook) {
  const SampleAge hidden{"hidden", yard().spawn("nook", {3, 0, 3}), "", "listed = false"};
  const SampleAge library{"library",
                          yard().thing("book", {1, 0}, to_json(Dict{{"link", hidden.uri() + "#nook"}}))};
  shard.install(hidden);
  shard.install(library);
  Talker ann = shard.bot_in(library, "ann");
  EXPECT_THAT(ann.refusal_of("link " + hidden.uri()), HasSubstr("lists no age"));
  ann.does("use book");
  EXPECT_EQ(ann.does("look")["age"], hidden.uri());
  EXPECT_EQ(position_in(ann.does("look")), Vec3(3, 0, 3));
  EXPECT_THAT(ann.refusal_of("link " + hidden.uri()), HasSubstr("lists no age"));
}

TEST_F(ShardTest, TheShippedAgesCanBePlayedThrough) {
  Talker ann = shard.bot("ann");
  EXPECT_THAT(ann.does("read welcome_note")["text"].text(), HasSubstr("linking books"));
  for (const char* line :
       {"use gatehouse_book", "use lever", "use prop", "use courtyard_book", "use lantern"}) {
    ann.does(line);
  }
  EXPECT_EQ(ann.state("lanterns_lit"), true);
}

}  // namespace
}  // namespace sheaf
