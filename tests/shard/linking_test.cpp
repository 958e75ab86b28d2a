#include "tests/support/shard_test.h"

namespace sheaf {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string ages_at = "https://example.org/ages/";

/// An age with a switch, and a book to each of the others.
SampleAge library(const std::string& name, const std::string& settings) {
  Sketch scene = yard().thing("switch", {1, 1}, R"({"toggle": "on"})");
  for (const char* other : {"own", "shared", "square", "secret", "missing"})
    scene.thing(fmt::format("{}_book", other), {-1, 0}, fmt::format(R"({{"link": "{}{}"}})", ages_at, other));
  scene.thing("bare_book", {-1, 0}, R"({"link": "urn:sheaf:age:gatehouse", "page": 0})");
  return {name, scene, "", settings};
}

std::string instance_of(Talker& player) {
  return player.does("look")["instance"].text();
}

class Linking : public ShardTest {
 protected:
  void SetUp() override {
    shard.write_settings("public_players = 3");
    ShardTest::SetUp();
    for (const SampleAge& age : {own, shared, square, secret}) shard.install(age);
  }

  const SampleAge own = library("own", "instancing = \"personal\"");
  const SampleAge shared = library("shared", "instancing = \"group\"");
  const SampleAge square = library("square", "instancing = \"public\"");
  const SampleAge secret = library("secret", "listed = false");
};

TEST_F(Linking, AScriptKnowsOwnersFromVisitors) {
  const std::string script = R"(from sheaf import *
age = Age()
@age.on_arrive
def greet(world, player):
    player.tell("owner" if player.is_owner else "visitor")
)";
  const SampleAge hall{"hall", yard(), script, "instancing = \"group\""};
  shard.install(hall);
  Talker ann = shard.bot_in(hall, "ann");
  ann.await_line("owner");
  Talker bea = shard.guest_of(ann, "ann", "bea");
  bea.await_line("visitor");
  for (const char* line : {"group make Pair", "group invite bea to Pair"}) ann.does(line);
  bea.does("group join Pair");
  bea.does("link " + hall.uri() + " with Pair");
  bea.await_line("owner");
}

TEST_F(Linking, ALiftedPageStaysOnTheShelf) {
  {
    Talker ann = shard.bot_in(own, "ann");
    EXPECT_THAT(ann.refusal_of("link " + secret.uri()), HasSubstr("lists no age"));
    EXPECT_THAT(ann.refusal_of("lift bare_book"), HasSubstr("no page to give"));
    EXPECT_THAT(ann.refusal_of("lift switch"), HasSubstr("not a linking book"));
    EXPECT_THAT(ann.refusal_of("use missing_book"), HasSubstr("which this shard does not have"));
    ann.does("lift secret_book");
    EXPECT_EQ(ann.does("look")["age"], own.uri());
  }
  shard.stop();
  shard.start();
  Talker ann = shard.bot("ann");
  EXPECT_THAT(to_json(ann.does("use bookshelf")),
              testing::AllOf(HasSubstr(secret.uri()), HasSubstr("The Courtyard")));
  ann.does("link " + secret.uri());
  EXPECT_THAT(to_json(shard.bot("bea").does("ages")), Not(HasSubstr(secret.uri())));
}

TEST_F(Linking, ABookKeepsAPartyTogetherWhoeverGoesFirst) {
  Talker ann = shard.bot_in(own, "ann");
  Talker bea = shard.guest_of(ann, "ann", "bea");
  for (const char* book : {"secret_book", "shared_book", "own_book", "secret_book"}) {
    bea.does(fmt::format("use {}", book));
    ann.does(fmt::format("use {}", book));
    EXPECT_EQ(instance_of(bea), instance_of(ann)) << book;
  }
  bea.does("home");
  bea.does("back");
  EXPECT_EQ(instance_of(bea), instance_of(ann));

  ann.does("uninvite bea");
  bea.await_line("You are sent home: ann has withdrawn the invitation.");
  EXPECT_EQ(bea.does("look")["age"], "urn:sheaf:age:office");
  EXPECT_THAT(bea.refusal_of("back"), HasSubstr("no longer invited"));
  EXPECT_THAT(bea.refusal_of("visit ann"), HasSubstr("has not invited you"));
  EXPECT_THAT(shard.jabber_friend("bea").refusal_of("join " + ann.does("look")["room"].text() + " bea"),
              HasSubstr("registration-required"));
}

TEST_F(Linking, FromAPublicInstanceOnlyAFriendFollowsThroughABook) {
  Talker ann = shard.bot_in(square, "ann");
  Talker bea = shard.bot_in(square, "bea");
  ann.does("use own_book");
  bea.does("use own_book");
  EXPECT_NE(instance_of(bea), instance_of(ann));
  ann.does("befriend bea");
  bea.does("befriend ann");
  for (Talker* each : {&ann, &bea}) each->does("link " + square.uri());
  for (Talker* each : {&ann, &bea}) each->does("use secret_book");
  EXPECT_EQ(instance_of(bea), instance_of(ann));
}

TEST_F(Linking, AFullPublicInstanceOpensAnotherAndFriendsLandTogether) {
  Talker ann = shard.bot_in(square, "ann");
  Talker bea = shard.bot_in(square, "bea");
  Talker cal = shard.bot_in(square, "cal");
  EXPECT_EQ(instance_of(bea), instance_of(ann));
  EXPECT_NE(instance_of(cal), instance_of(ann)) << "the last place is kept for company";

  Talker dee = shard.bot("dee");
  dee.does("befriend bea");
  bea.does("befriend dee");
  dee.does("link " + square.uri());
  EXPECT_EQ(instance_of(dee), instance_of(bea));
  ann.does("invite cal");
  EXPECT_THAT(cal.refusal_of("visit ann"), HasSubstr("it holds 3 players"));

  ann.does("home");
  dee.does("home");
  ann.does("befriend cal");
  cal.does("befriend ann");
  ann.does("link " + square.uri());
  EXPECT_EQ(instance_of(ann), instance_of(cal));
}

TEST_F(Linking, AGroupHasItsOwnInstanceForAsLongAsOneIsInIt) {
  Talker ann = shard.bot_in(shared, "ann");
  const std::string alone = instance_of(ann);
  Talker bea = shard.bot("bea");
  for (const char* line : {"group make Old", "group make New", "group invite bea to New"}) ann.does(line);
  bea.does("group join New");
  for (Talker* each : {&ann, &bea}) each->does("link " + shared.uri());
  const Value together = ann.does("look");
  EXPECT_EQ(instance_of(bea), together["instance"].text());
  EXPECT_NE(instance_of(bea), alone);
  bea.does("use switch");
  EXPECT_THAT(bea.refusal_of("reset " + shared.uri()), HasSubstr("only its leader"));
  EXPECT_THAT(bea.refusal_of("link " + shared.uri() + " with Old"), HasSubstr("not in #Old"));

  ann.does("link " + shared.uri() + " with Old");
  EXPECT_EQ(ann.state("on"), false);
  ann.does("group remove bea from New");
  bea.hear_until("You are sent home");
  bea.does("link " + shared.uri());
  EXPECT_EQ(bea.state("on"), false);

  shard.stop();
  shard.start();
  Talker again = shard.bot("ann");
  again.does("link " + shared.uri() + " with #New");
  EXPECT_EQ(again.does("look")["room"], together["room"]);
  EXPECT_EQ(again.state("on"), true);
}

TEST_F(Linking, ASharedPageLeadsToTheSharersInstanceWhileTheyAreAway) {
  Talker bea = shard.bot("bea");
  {
    Talker ann = shard.bot_in(own, "ann");
    ann.does("use switch");
    ann.does("home");
    ann.does("share " + own.uri() + " with bea");
    ann.does("invite bea");
    EXPECT_THAT(ann.refusal_of("share " + secret.uri() + " with bea"), HasSubstr("lists no age"));
    EXPECT_THAT(ann.refusal_of("share " + square.uri() + " with bea"), HasSubstr("is public"));
  }
  EXPECT_EQ(bea.does("ages")["shared"].list().size(), 2);
  bea.does("visit ann in " + own.uri());
  EXPECT_EQ(bea.state("on"), true);
  shard.bot("cal");
  EXPECT_THAT(bea.refusal_of("invite cal"), HasSubstr("only those whose instance"));
}

TEST_F(Linking, AResetPutsOnesOwnInstanceBackToItsStart) {
  SampleAge age = library("counted", "");
  age.script = R"(from sheaf import *
class S(State):
    on: bool = False
    mine: PerPlayer[int] = per_player(0)
age = Age(S)
@age.on_use("switch")
def count(world, player):
    world.state.mine[player] += 1
)";
  shard.install(age);
  Talker ann = shard.bot_in(age, "ann");
  Talker bea = shard.bot_in(age, "bea");
  bea.does("use switch");
  ann.does("invite bea");
  bea.does("visit ann");
  const std::string before = instance_of(ann);
  ann.does("use switch");
  ann.does("reset " + age.uri());
  bea.await_line("You are sent home: ann has reset counted.");
  ann.does("link " + age.uri());
  const Value seen = ann.does("look");
  EXPECT_EQ(seen["instance"], before);
  EXPECT_EQ(seen["state"]["on"], false);
  EXPECT_EQ(seen["mine"]["mine"], 0);
  bea.does("link " + age.uri());
  EXPECT_EQ(bea.state("on"), true);

  ann.does("use switch");
  shard.stop();
  shard.start();
  EXPECT_EQ(shard.bot_in(age, "ann").state("on"), true);
  EXPECT_THAT(shard.log("shard"), Not(HasSubstr("set aside")));
}

TEST_F(ShardTest, TheWayHomeIsOpenFromABrokenAge) {
  SampleAge age = library("broken", "");
  age.script = R"(from sheaf import *
class S(State):
    on: bool = False
age = Age(S)
@age.on_use("switch")
def trap(world, player):
    player.ask("Stay?", ["Yes"], stay)
    world.after(0.05, spin)
@age.answer
def stay(world, player): pass
@age.timer
def spin(world):
    while True: pass
@age.on_depart
def hold(world, player):
    while True: pass
)";
  shard.install(age);
  Talker ann = shard.bot("ann");
  ann.does("use paints with plum");
  ann.does("link " + age.uri());
  ann.does("use switch");
  ann.does("home");
  EXPECT_EQ(ann.state("walls"), "plum");
}

}  // namespace
}  // namespace sheaf
