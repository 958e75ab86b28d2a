#include "tests/instance/rehearsal.h"
#include "words/text_game.h"

namespace sheaf {
namespace {

using testing::HasSubstr;

class InProse : public Rehearsal {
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

TEST_F(InProse, ArrivingSaysWhatIsWhere) {
  EXPECT_THAT(written, HasSubstr("It is afternoon, in spring."));
  EXPECT_THAT(written, HasSubstr("Dial of Stars (4 m north)"));
  EXPECT_THAT(written, HasSubstr("lever (4 m east)"));
  EXPECT_THAT(written, HasSubstr("You can go to: corner and start."));
  const std::string arrival = written;
  EXPECT_EQ(type("Look around."), arrival);
}

TEST_F(InProse, CaseArticlesSlipsAndSynonymsAreForgiven) {
  EXPECT_EQ(type("PULL the Levr!"), "You use lever.\nA lamp shows 0.");
  EXPECT_EQ(type("set the dial to 3"), "You use Dial of Stars.\nA lamp shows 3.");
  EXPECT_THAT(type("spin stars with 4"), HasSubstr("shows 4"));
  EXPECT_EQ(type("look at lever"), "It is worn.");
  EXPECT_EQ(type("x lamp"), "A lamp shows 4.");
  EXPECT_EQ(type("walk to the inner lever"), "You go to inner lever.");
  EXPECT_EQ(type("\"Hello, <you>\""), "walker says: Hello, <you>");
}

TEST_F(InProse, WhatIsUnclearIsAskedAbout) {
  EXPECT_EQ(type("press button"), "Which do you mean: blue button, or red button?");
  EXPECT_EQ(type("use unicorn"), "There is no \"unicorn\" here to use.");
  EXPECT_THAT(type("use dial"), HasSubstr("takes a number"));
  EXPECT_THAT(type("hello there"), HasSubstr("To speak, start with: say"));
  EXPECT_THAT(type("help"), HasSubstr("examine THING"));
}

TEST_F(InProse, QuestionsItemsMovesAndCompanyAreTold) {
  EXPECT_THAT(type("use a"), HasSubstr("Take it?\n  1. Yes, please\n  2. No"));
  EXPECT_EQ(type("1"), "You find yourself at corner.\nYou now carry: brass key.");
  play("as bea\nsay /me bows");
  EXPECT_EQ(type(""), "* bea bows\nbea linked in.");
  EXPECT_EQ(type("give the key to Bea\ni"), "You hand it over.\nYou are carrying nothing.");
}

}  // namespace
}  // namespace sheaf
