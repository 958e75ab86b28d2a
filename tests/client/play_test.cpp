#include <fcntl.h>

#include "system/places.h"
#include "tests/client/game_window.h"
#include "tests/support/shard_test.h"

namespace sheaf::client {
namespace {

const std::string office = "urn:sheaf:age:office";
const std::string gatehouse = "urn:sheaf:age:gatehouse";
constexpr int seconds_to_start = 600;

double z_of(const Value& frame) {
  return frame["position"].list()[2].number();
}

/// The game as a newcomer starts it.
class Playing : public testing::Test {
 protected:
  void SetUp() override {
    const Descriptor output = open_file(shard.scratch() / "run.log", O_WRONLY | O_CREAT);
    Launch run = on_desktop(
        shard.command({"--yes", "--dir", shard.dir(), "--base-port", std::to_string(shard.port())}));
    run.command[0] = Path(SHEAF_SOURCE) / "run";
    run.environment.push_back("SHEAF_SCREEN_LOG=" + window.log_path().string());
    run.output = run.errors = output.get();
    game.emplace(run);
    window.wait_until(
        "it has started", [&](const Value& frame) { return !frame["age"].is_null(); }, seconds_to_start);
  }

  void TearDown() override {
    if (game) game->stop(Seconds(60));
    EXPECT_THAT(processes_in(shard.dir()), testing::IsEmpty());
    if (HasFailure()) fmt::print("{}", read_file(shard.scratch() / "run.log"));
  }

  Launch on_desktop(Launch launch) const {
    launch.environment.push_back("DISPLAY=" + desktop.display());
    return launch;
  }

  /// Until the view has come to rest.
  Value settle() {
    return window.wait_until("all is still", [](const Value& frame) {
      return frame["busy"] == false && frame["scenery_moves"] == false;
    });
  }

  PrivateShard shard;
  Desktop desktop;
  GameWindow window{desktop, shard.scratch() / "screen.log",
                    sibling_program("../screenshots").lexically_normal()};
  std::optional<Process> game;
};

TEST_F(Playing, ANewcomerLinksPullsTheLeverAndHasCompany) {
  const Value arrival = window.wait_in(office);
  const std::string name = arrival["avatar"].text();
  window.hold("s", [&](const Value& frame) { return z_of(frame) > z_of(arrival) + 0.2; });
  window.point_at("gatehouse_book");
  window.photograph("1-office");
  window.xdotool("click 1");
  window.press("picture");
  window.wait_in(gatehouse);

  Talker bea = shard.bot("bea");
  window.say("/invite bea");
  window.wait_for_line("bea may now visit");
  bea.does("visit " + name);
  bea.does("go bell");
  const Value at_bell = window.wait_until(
      "bea is in sight", [](const Value& frame) { return !frame["players"]["bea"].is_null(); });
  window.point_at("lever");
  window.photograph("2-door-closed");
  EXPECT_EQ(bea.does("look")["state"]["door_open"], false);

  window.xdotool("click 1");
  window.wait_until("the door opens", [](const Value& frame) { return frame["state"]["door_open"] == true; });
  EXPECT_LT(z_of(settle()), z_of(at_bell) - 1);
  window.say("It is open");
  window.wait_for_line(name + ": It is open");
  bea.does("say So it is");
  window.wait_for_line("bea: So it is");
  EXPECT_THAT(to_json(bea.does("heard")), testing::HasSubstr("It is open"));
  EXPECT_EQ(bea.does("look")["state"]["door_open"], true);
  window.photograph("3-lever-pulled");

  // Linking back gives the same view as before, in which the doorway is in the middle.
  window.xdotool("key h");
  window.wait_in(office);
  window.say("/link " + gatehouse);
  window.wait_in(gatehouse);
  const Value before = window.wait_until(
      "bea is in sight", [](const Value& frame) { return !frame["players"]["bea"].is_null(); });
  window.photograph("4-door-open");
  EXPECT_GT(window.difference("2-door-closed", "4-door-open", "50x80+615+280"), 0.08);

  bea.does("go lever");
  window.wait_until("bea crosses the screen", [&](const Value& frame) {
    const Value& place = frame["players"]["bea"];
    return !place.is_null() && place.list()[0].integer() > before["players"]["bea"].list()[0].integer() + 80;
  });
  window.photograph("5-company");
}

TEST_F(Playing, OthersAreSeenToSwimClimbAndRideALift) {
  Sketch scene = Sketch().floor("shore", {-8, -10}, {2, 3}).spawn("start", {0, 0, 0});
  scene.floor("pool", {2, -10}, {8, 3}, R"({"floor": "water"})", -0.2)
      .box("loft", {-1, 0, -10}, {2, 3, -7}, R"({"floor": "ground"})")
      .mesh("ladder", quad({0, 0, -6.95}, {0.8, 0, -6.95}, {0.8, 3, -6.95}, {0, 3, -6.95}),
            R"({"floor": "ladder"})")
      .box("lift", {-3.5, -0.1, -9}, {-1, 0.1, -7}, R"({"floor": "ground", "animate": "up"})")
      .slides(6, {{0, 0, 0}, {0, 2.9, 0}})
      .thing("button", {-3.3, -8}, R"({"toggle": "up"})")
      .under("lift");
  const SampleAge age{"baths", scene, "", "instancing = \"public\""};
  window.wait_in(office);
  shard.install(age);
  window.say("/link " + age.uri());
  window.wait_in(age.uri());

  Talker swimmer = shard.bot_in(age, "swimmer");
  Talker climber = shard.bot_in(age, "climber");
  Talker rider = shard.bot_in(age, "rider");
  swimmer.does("walk 2.8 -5");
  climber.does("walk 0.4 -5");
  climber.does("walk 0.4 -6.83");
  rider.does("walk -2 -7.3");
  const auto row_of = [](const Value& frame) {
    return frame["players"]["rider"].is_null() ? 1e6 : frame["players"]["rider"].list()[1].number();
  };
  const double below = row_of(
      window.wait_until("the rider is in sight", [&](const Value& frame) { return row_of(frame) < 1e6; }));
  rider.does("use button");
  window.wait_until("the rider rises", [&](const Value& frame) { return row_of(frame) < below - 60; });
  window.photograph("7-baths");
  EXPECT_NEAR(position_in(climber.does("look")).y, 1.3, 0.5);
}

TEST_F(Playing, AScriptShowsAPictureAsksAQuestionAndLendsAKey) {
  SampleAge age{"shrine", yard().box("altar", {-0.5, 0, -3.5}, {0.5, 1.5, -3}, R"({"use": "Touch"})"),
                R"(from sheaf import *
class S(State):
    key: Item = item("brass key")
age = Age(S)
@age.on_use("altar")
def touch(world, player):
    player.show("The way in, as it once was.", title="A painting", picture="view.jpg")
    player.ask("Will you take the key?", ["Take it", "Leave it"], take)
@age.answer
def take(world, player):
    world.state.key.give(player)
    player.add_status("watched")
    world.play_sound("stock:bell", caption="A gong")
)"};
  age.other_files["package/view.jpg"] = read_file(Path(SHEAF_SOURCE) / "docs/images/gatehouse.jpg");
  shard.install(age);
  window.wait_in(office);
  window.say("/link " + age.uri());
  window.wait_in(age.uri());
  window.point_at("altar");
  window.xdotool("click 1");
  window.wait_for_page("A painting");
  window.photograph("6-picture");
  window.xdotool("key Escape");
  window.wait_for_page("Will you take the key?");
  window.photograph("7-question");
  window.xdotool("key 1");
  window.wait_until("the gong has a caption",
                    [](const Value& frame) { return frame["captions"] == List{"A gong"}; });
  window.photograph("8-carrying");
}

TEST(Play, AWrongPasswordAndAMissingDisplayAreOneLineEach) {
  PrivateShard shard;
  shard.start();
  const Desktop desktop;
  Launch play = shard.command({"play", "--account", "nobody", "--dir", shard.dir()});
  play.environment.push_back("DISPLAY=" + desktop.display());
  EXPECT_THAT(run_to_end(play), IsRefusedWith("wrong password"));
  play.environment.back() = "DISPLAY=";
  EXPECT_THAT(run_to_end(play), IsRefusedWith("display"));
}

}  // namespace
}  // namespace sheaf::client
