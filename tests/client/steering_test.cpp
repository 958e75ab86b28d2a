#include <gmock/gmock.h>

#include "client/stage/viewpoint.h"
#include "system/places.h"
#include "tests/client/game_window.h"
#include "tests/support/shard_test.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

/// The eye of someone who stands at the origin, with a wall 5 m behind them.
class Viewpoints : public testing::Test {
 protected:
  Eye after(Seconds time, double heading = 0) {
    viewpoint.follow({.heading = heading}, std::nullopt, walls, time);
    return viewpoint.eye();
  }

  Scenery scenery{
      std::make_shared<Scene>(Scene{
          .nodes = {{.mesh = 0}},
          .meshes = {{{{.positions = {{-20, -5, 5}, {20, -5, 5}, {0, 30, 5}}, .indices = {0, 1, 2}}}}}}),
      {}};
  Sightlines walls{scenery};
  Viewpoint viewpoint;
};

TEST_F(Viewpoints, ZoomGoesFromTheEyesAsFarAsTheWall) {
  viewpoint.zoom(-1);
  EXPECT_NEAR(after(Seconds(9)).position.z, 1.4, 0.1);
  viewpoint.zoom(-30);
  EXPECT_NEAR(after(Seconds(9)).position.z, 4.6, 0.2);
  for (int notch = 0; notch < 12; ++notch) viewpoint.zoom(1);
  after(Seconds(9));
  EXPECT_FALSE(viewpoint.sees_avatar());
}

TEST_F(Viewpoints, WithReducedMotionTheViewCuts) {
  after(Seconds(1));
  EXPECT_LT(after(Seconds(0.02), 1).heading, 0.5);
  viewpoint.reduce_motion(true);
  EXPECT_NEAR(after(Seconds(0.02), 2).heading, 2, 1e-9);
}

/// A room that is walked with no shard.
class SteeringInARoom : public testing::Test {
 protected:
  void SetUp() override {
    const Path folder = Path(SHEAF_SOURCE) / "ages/office";
    Launch launch{{sibling_program("sheaf-client"), "--quality", "low", "--preview", folder}};
    launch.environment = {"DISPLAY=" + desktop.display(), "SHEAF_SCREEN_LOG=" + window.log_path().string(),
                          "HOME=" + home.path().string(), "XDG_CONFIG_HOME=" + home.path().string()};
    game.emplace(launch);
    window.wait_in("urn:sheaf:age:office", 300);
  }

  void TearDown() override {
    if (game) game->stop(Seconds(60));
  }

  static const Path& made(const ScratchPath& folder) {
    create_directories(folder.path());
    return folder.path();
  }

  ScratchPath home{std::filesystem::temp_directory_path()};
  Desktop desktop;
  GameWindow window{desktop, made(home) / "screen.log", sibling_program("../screenshots").lexically_normal()};
  std::optional<Process> game;
};

TEST_F(SteeringInARoom, TheKeyboardAloneChoosesAChairSitsAndGetsUp) {
  window.xdotool("mousemove 640 715");
  for (Value frame = window.wait_until("it shows", [](const Value&) { return true; });
       frame["marked"] != "chair";) {
    window.xdotool("key x");
    frame = window.wait_until("the mark moves",
                              [&](const Value& next) { return next["marked"] != frame["marked"]; });
  }
  window.photograph("steering-marked");
  window.xdotool("key space");
  window.wait_until("it is seated", [](const Value& frame) { return position_in(frame).y > 0.4; });
  window.xdotool("key v k");
  window.wait_until("the chair is seen",
                    [](const Value& frame) { return !frame["things"]["chair"].is_null(); });
  window.photograph("steering-seated");
  window.hold("s", [](const Value& frame) { return position_in(frame).y < 0.1; });
}

TEST_F(SteeringInARoom, ACommandThatIsTypedAtOnceLosesNoLetters) {
  window.xdotool("type --delay 0 '/use armchair'");
  window.xdotool("key Return");
  window.wait_for_line("You sit down: Armchair");
  window.wait_until("it is seated", [](const Value& frame) { return position_in(frame).y > 0.4; });
}

TEST_F(SteeringInARoom, AClickRunsThereAndAfterJItJumps) {
  const auto places_until = [&](const std::function<bool(double)>& arrived) {
    std::set<double> places;
    window.wait_until("it arrives", [&](const Value& frame) {
      return arrived(position_in(frame).z) && frame["busy"] == false;
    });
    const std::string log = read_file(window.log_path());
    for (const std::string_view line : lines_of(std::string_view(log).substr(0, log.rfind('\n')))) {
      if (const Value frame = parse_json(line); frame["in_view"] == true) places.insert(position_in(frame).z);
    }
    return places;
  };
  window.xdotool("key j");
  window.xdotool("mousemove 640 700 click 1");
  EXPECT_EQ(places_until([](double z) { return z < 1; }).size(), 2U);
  window.xdotool("key j");
  window.hold("s", [](const Value& frame) { return position_in(frame).z > 2; });
  window.xdotool("click 1");
  EXPECT_GT(places_until([](double z) { return z < 1; }).size(), 3U);
}

}  // namespace
}  // namespace sheaf::client
