#include "tests/instance/rehearsal.h"
#include "words/text_game.h"

namespace sheaf {
namespace {

using testing::HasSubstr;

class Reading : public Rehearsal {
 protected:
  void begin(const SampleAge& age) {
    open(age);
    game.emplace(shard().player("walker"), nullptr,
                 [this](const std::string& text) { written += (written.empty() ? "" : "\n") + text; });
    game->advance();
  }

  std::string type(const std::string& line) {
    written.clear();
    for (game->type(line); game->is_busy(); game->advance()) shard().advance(shard().now() + movement_tick);
    game->advance();
    return written;
  }

  std::optional<TextGame> game;
  std::string written;
};

class InProse : public Reading {
 protected:
  void SetUp() override {
    SampleAge age = scripted(R"(class S(State):
    dial: int = 0
    key: Item = item("brass key")
age = Age(S)
@age.on_use("star_dial")
def turn(world, player, number):
    world.state.dial = number
@age.on_use("a")
def offer(world, player):
    player.ask("Take it?", ["Yes, please", "No"], take)
@age.answer
def take(world, player):
    world.state.key.give(player)
    player.move_to("corner")
)");
    age.scene.thing("star_dial", {0, -4}, R"({"use": "Spin", "input": "number", "label": "Dial of Stars"})")
        .thing("lever", {4, 0}, R"({"toggle": "lit", "about": "It is worn."})")
        .thing("inner_lever", {-4, 0}, R"({"use": true})")
        .thing("red_button", {2, 2})
        .thing("blue_button", {-2, 2})
        .thing("lamp", {0, 3}, R"({"when": "lit", "about": "A lamp shows {dial}."})");
    begin(age);
  }
};

/// A road runs north from a yard, 100 m to a mill. A gate beyond that shuts off a garden.
class InALargeAge : public Reading {
 protected:
  void SetUp() override {
    SampleAge age{"age", yard()};
    const auto place = [&](const std::string& name, Vec3 at, const std::string& extras) {
      age.scene.node({{"name", name}, {"translation", to_value(at)}, {"extras", parse_json(extras)}});
    };
    age.scene.floor("road", {-5, -105}, {5, -5})
        .floor("gate", {-5, -106}, {5, -105}, R"({"floor": "ground", "when": "open"})")
        .floor("lawn", {-5, -140}, {5, -106})
        .thing("yard_lever", {3, 0}, R"({"toggle": "turning", "label": "Yard lever"})")
        .thing("mill_lever", {3, -100}, R"({"toggle": "open", "label": "Mill lever"})")
        .thing("tap", {0, -110}, R"({"use": true, "label": "Brass tap"})")
        .thing("sundial", {0, -138}, R"({"use": true, "about": "It says noon."})")
        .thing("blue_book", {2, -121}, R"({"link": "urn:test:blue", "label": "Blue book"})")
        .thing("wheel", {-4, -100}, R"({"when": "turning", "about": "The wheel turns."})")
        .thing("tower", {0, -139}, R"({"about": "A tower stands far to the north.", "reach": 200})");
    place("mill_yard", {0, 0, -100}, R"({"spawn": true, "label": "The Mill", "about": "Flour lies about."})");
    place("garden", {0, 0, -120}, R"({"spawn": true, "label": "The Garden", "about": "Roses."})");
    for (int seat = 1; seat <= 3; ++seat)
      place(fmt::format("seat_{}", seat), {-seat, 0.45, 3}, R"({"seat": true, "label": "Bench"})");
    begin(age);
  }
};

TEST_F(InALargeAge, OnlyWhatIsNearIsDescribedWithTheWaysOn) {
  EXPECT_EQ(written,
            "age\nIt is midday, in spring. A tower stands far to the north.\n"
            "You can use: Yard lever (3 m east).\nYou can sit on: Bench (3 seats, 3 m south).\n"
            "You can go to: The Mill (100 m north).");
  EXPECT_EQ(type("pull lever"), "You use Yard lever.");
  EXPECT_EQ(type("go north"),
            "You go to The Mill.\nFlour lies about. The wheel turns. "
            "A tower stands far to the north.\nYou can use: Mill lever (3 m east).\n"
            "Out of reach: Brass tap (10 m north).\nYou can go to: start (100 m south).\n"
            "No way is open to: The Garden (20 m north).");
}

TEST_F(InALargeAge, WhatIsShutOffIsNotMadeOutUntilAWayOpens) {
  EXPECT_EQ(type("use tap"), "There is no open way to Brass tap.");
  EXPECT_THAT(type("examine sundial"), HasSubstr("too far off"));
  EXPECT_THAT(type("go west"), HasSubstr("no open way to any place west"));
  EXPECT_EQ(type("pull mill lever"),
            "Flour lies about.\nYou use Mill lever.\nA way is now open to: The Garden.\nFrom here you can "
            "also use: Blue book.");
  EXPECT_EQ(type("examine sundial"), "It says noon.");
}

TEST_F(InALargeAge, AVerbThatDoesNotFitItsObjectDoesWhatWasMeant) {
  EXPECT_THAT(type("use the mill"), HasSubstr("You use Mill lever."));
  EXPECT_THAT(type("use garden"), HasSubstr("You go to The Garden."));
  EXPECT_EQ(type("read sundial"), "It says noon.");
  EXPECT_EQ(type("open tower"), "A tower stands far to the north.");
  EXPECT_EQ(type("look at the roses"), "Roses.");
  EXPECT_THAT(type("stand on start"), HasSubstr("You go to start."));
}

TEST_F(InALargeAge, APageIsLiftedFromTheBookAtHand) {
  EXPECT_THAT(type("lift a page"), HasSubstr("no linking book near you"));
  type("pull mill lever\ngo garden");
  EXPECT_EQ(type("lift a page"), "You lift a page from Blue book. It is on your shelf.");
  EXPECT_EQ(type("ages"), "You can link to: age and blue.");
}

TEST_F(InALargeAge, SittingTakesTheNearestFreeSeat) {
  play("as bea\nuse seat_1\nwait 2");
  type("sit down");
  EXPECT_EQ(shard().player("walker").stay()->seat()->name, "seat_2");
  type("stand up");
  EXPECT_EQ(shard().player("walker").stay()->seat(), nullptr);
  EXPECT_THAT(type("sit by the bench"), HasSubstr("You sit down: Bench."));
}

TEST_F(InProse, ArrivingSaysWhatIsWhere) {
  EXPECT_THAT(written, HasSubstr("It is midday, in spring."));
  EXPECT_THAT(written, HasSubstr("Dial of Stars (4 m north)"));
  EXPECT_THAT(written, HasSubstr("lever (4 m east)"));
  EXPECT_THAT(written, HasSubstr("You can go to: corner (6 m south-east)."));
  const std::string arrival = written;
  EXPECT_EQ(type("Look around."), arrival);
}

TEST_F(InProse, CaseArticlesSlipsAndSynonymsAreForgiven) {
  EXPECT_EQ(type("PULL the Levr!"), "You use lever.\nA lamp shows 0.");
  EXPECT_EQ(type("set the dial to 3"), "You use Dial of Stars.\nA lamp shows 3.");
  EXPECT_THAT(type("turn the dial 7"), HasSubstr("shows 7"));
  EXPECT_THAT(type("spin stars with 4"), HasSubstr("shows 4"));
  EXPECT_EQ(type("look at lever"), "It is worn.");
  EXPECT_EQ(type("x lamp"), "A lamp shows 4.");
  EXPECT_EQ(type("walk to the inner lever"), "You go to inner lever.");
  EXPECT_EQ(type("\"Hello, <you>\""), "walker says: Hello, <you>");
}

TEST_F(InProse, WhatIsCarriedMayBeNamedBesideWhatIsUsed) {
  type("use a\n1");
  for (const char* line :
       {"put key in red button", "use red button with the brass key", "use key on red button"})
    EXPECT_THAT(type(line), HasSubstr("You use red button.")) << line;
  EXPECT_THAT(type("use key"), HasSubstr("use key on THING"));
  EXPECT_THAT(type("aim dial at 5\npull lever"), HasSubstr("A lamp shows 5."));
  EXPECT_THAT(type("tickle the lever"), HasSubstr("Try: use lever."));
}

TEST_F(InProse, WhatIsUnclearIsAskedAbout) {
  EXPECT_EQ(type("press button"), "Which do you mean: blue button, or red button?");
  EXPECT_EQ(type("use unicorn"), "There is no \"unicorn\" here to use.");
  EXPECT_EQ(type("use letter"), "There is no \"letter\" here to use.");
  EXPECT_THAT(type("use dial"), HasSubstr("takes a number"));
  EXPECT_THAT(type("hello there"), HasSubstr("To speak, start with: say"));
  EXPECT_THAT(type("help"), HasSubstr("examine THING"));
}

TEST_F(InProse, QuestionsItemsMovesAndCompanyAreTold) {
  EXPECT_THAT(type("use a"), HasSubstr("Take it?\n  1. Yes, please\n  2. No"));
  EXPECT_THAT(type("1"), testing::AllOf(testing::StartsWith("You find yourself at corner.\nYou can use"),
                                        testing::EndsWith("\nYou now carry: brass key.")));
  play("as bea\nsay /me bows");
  EXPECT_EQ(type(""), "* bea bows\nbea linked in.");
  EXPECT_EQ(type("give the key to Bea\ni"), "You hand it over.\nYou are carrying nothing.");
}

}  // namespace
}  // namespace sheaf
