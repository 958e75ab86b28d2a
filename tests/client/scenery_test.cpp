#include "client/stage/scenery.h"

#include <gmock/gmock.h>

#include <glm/gtx/component_wise.hpp>

#include "client/stage/eye.h"
#include "client/stage/lighting.h"
#include "client/stage/sharpness.h"
#include "client/stage/sightlines.h"

namespace sheaf::client {
namespace {

class Stage : public testing::Test {
 protected:
  /// A wall of a metre square, facing +Z.
  std::size_t add(Dict extras, Vec3 at = Vec3(0), std::optional<std::size_t> parent = {}) {
    scene->meshes = {
        {{{.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}}, .indices = {0, 1, 2, 2, 1, 3}}}}};
    scene->nodes.push_back({.parent = parent, .translation = at, .mesh = 0, .extras = std::move(extras)});
    return scene->nodes.size() - 1;
  }

  /// A node whose clip takes two seconds to raise it by 8 m.
  Scenery with_lift(Dict extras, const Dict& state) {
    extras["animate"] = "value";
    scene->animations.push_back(
        {"rise", {{.node = add(extras), .times = {1, 3}, .values = {{}, {0, 8, 0, 0}}}}});
    return {scene, state};
  }

  void add_light(Scene::Light::Kind kind, float intensity, Vec3 at = Vec3(0), Dict extras = {}) {
    scene->nodes.at(add(std::move(extras), at)).light = scene->lights.size();
    // It shines straight down.
    scene->nodes.back().rotation = glm::angleAxis(-glm::half_pi<double>(), Vec3(1, 0, 0));
    scene->lights.push_back({.kind = kind, .intensity = intensity});
  }

  static double height_after(Scenery& scenery, const Value& value, double seconds) {
    scenery.advance({{"value", value}}, Seconds(seconds));
    return scenery.to_world().at(0)[3].y;
  }

  static Lighting noon_light(const Scenery& scenery, Vec3 eye = Vec3(0)) {
    return light_of(scenery, eye, {}, 8);
  }

  std::shared_ptr<Scene> scene = std::make_shared<Scene>();
};

TEST_F(Stage, AClipIsInPlaceOnArrivalAndThenMovesAtItsOwnSpeed) {
  Scenery scenery = with_lift({}, {{"value", true}});
  EXPECT_EQ(height_after(scenery, true, 0), 8);
  EXPECT_EQ(height_after(scenery, false, 0.5), 6);
  EXPECT_EQ(height_after(scenery, 0.25, 60), 2);
  EXPECT_FALSE(scenery.advance({{"value", 0.25}}, Seconds(1)));
}

TEST_F(Stage, StepsRunFromEndToEnd) {
  Scenery scenery = with_lift({{"steps", 5}}, {{"value", 1}});
  EXPECT_EQ(height_after(scenery, 1, 0), 2);
  EXPECT_EQ(height_after(scenery, 99, 60), 8);
}

TEST_F(Stage, AWrappingClipGoesTheShortWayRound) {
  Scenery scenery = with_lift({{"steps", 4}, {"wrap", true}}, {{"value", -1}});
  EXPECT_EQ(height_after(scenery, 3, 0), 6);
  EXPECT_EQ(height_after(scenery, 0, 0.25), 7);
  EXPECT_EQ(height_after(scenery, 4, 60), 0);
}

TEST_F(Stage, ALoopRunsWhileItsValueIsTrue) {
  Scenery scenery = with_lift({{"loop", true}}, {});
  EXPECT_EQ(height_after(scenery, true, 2.5), 2);
  EXPECT_EQ(height_after(scenery, false, 1), 2);
}

TEST_F(Stage, NodesThatShareAnAnimationFollowTheirOwnValues) {
  with_lift({}, {});
  Scene::Channel second = scene->animations[0].channels[0];
  second.node = add({{"animate", "other"}});
  scene->animations[0].channels.push_back(second);
  const Scenery scenery(scene, {{"other", true}});
  EXPECT_EQ(scenery.to_world()[0][3].y, 0);
  EXPECT_EQ(scenery.to_world()[1][3].y, 8);
}

TEST_F(Stage, WhenAndHiddenReachChildrenAndLamps) {
  add({}, Vec3(0), add({{"when", "lit"}}));
  add({{"hidden", true}});
  add_light(Scene::Light::Kind::point, 10, Vec3(0), {{"when", "lit"}});
  Scenery scenery(scene, {});
  EXPECT_THAT(scenery.shown(), testing::Each(false));
  EXPECT_THAT(noon_light(scenery).lamps, testing::IsEmpty());
  scenery.advance({{"lit", true}}, Seconds(0));
  EXPECT_THAT(scenery.shown(), testing::ElementsAre(true, true, false, true));
  EXPECT_THAT(noon_light(scenery).lamps, testing::SizeIs(1));
}

TEST_F(Stage, ASunInLuxIsAsBrightAsOneInWatts) {
  EXPECT_EQ(glm::compMax(noon_light({scene, {}}).sky.key), 3);
  add_light(Scene::Light::Kind::directional, 3 * 683);
  EXPECT_FLOAT_EQ(noon_light({scene, {}}).sky.key.r, 3);
  scene->lights[0].intensity = 100'000;
  EXPECT_FLOAT_EQ(noon_light({scene, {}}).sky.key.r, 5);
}

TEST_F(Stage, OfManyLampsTheNearestShine) {
  for (int i = 0; i < 20; ++i) add_light(Scene::Light::Kind::point, 10, Vec3(i, 0, 0));
  const Lighting light = noon_light({scene, {}}, Vec3(19, 0, 0));
  ASSERT_EQ(light.lamps.size(), 8);
  EXPECT_EQ(light.lamps.back().position.x, 12);
}

TEST_F(Stage, ALampHasFadedOutWhenAnotherTakesItsPlace) {
  add_light(Scene::Light::Kind::point, 10, {-10, 0, 0});
  add_light(Scene::Light::Kind::point, 10, {10, 0, 0});
  const auto lamp_at = [&](double x) { return light_of({scene, {}}, {x, 0, 0}, {}, 1).lamps.at(0); };
  EXPECT_EQ(lamp_at(-5).colour.r, 10);
  EXPECT_LT(lamp_at(-0.01).colour.r, 0.01);
  EXPECT_EQ(lamp_at(5).position.x, 10);
}

TEST_F(Stage, ASectionIsDrawnAndLitOnlyWhileItsBoundsAreNear) {
  add({});
  const std::size_t hall = add({{"section", 20}}, {100, 0, 0});
  add({}, {30, 0, 0}, hall);
  add({{"section", "5"}}, {10, 0, 0}, hall);
  add_light(Scene::Light::Kind::point, 10, {-200, 0, 0}, {{"section", true}});
  Scenery scenery(scene, {});
  const auto drawn_from = [&](double x) {
    scenery.look_from({x, 0, 0});
    return scenery.drawn();
  };
  EXPECT_THAT(drawn_from(79.5), testing::ElementsAre(true, false, false, false, false));
  EXPECT_THAT(noon_light(scenery).lamps, testing::IsEmpty());
  EXPECT_THAT(drawn_from(150), testing::ElementsAre(true, true, true, false, false));
  EXPECT_THAT(drawn_from(79.5), testing::ElementsAre(true, true, true, false, false));
  EXPECT_THAT(drawn_from(107), testing::ElementsAre(true, true, true, true, false));
  EXPECT_THAT(drawn_from(-110), testing::ElementsAre(true, false, false, false, true));
  EXPECT_THAT(noon_light(scenery).lamps, testing::SizeIs(1));
}

TEST_F(Stage, ASectionMovesWithItsAnimation) {
  Scenery scenery = with_lift({{"section", 3}}, {});
  EXPECT_FALSE(scenery.look_from({0, 9, 0}));
  height_after(scenery, true, 60);
  EXPECT_TRUE(scenery.look_from({0, 9, 0}));
}

TEST_F(Stage, AWallHidesAThingFromThePointer) {
  const std::size_t wall = add({{"when", "closed"}}, {0, 0, -1});
  const std::size_t thing = add({{"use", true}, {"hidden", true}}, {0, 0, -2});
  Scenery scenery(scene, {{"closed", true}});
  const Sightlines sightlines(scenery);
  const Vec3 from(0.5, 0.4, 0);
  EXPECT_EQ(sightlines.pointed_at(from, {0, 0, -1}).value().node, wall);
  scenery.advance({}, Seconds(0));
  EXPECT_EQ(sightlines.pointed_at(from, {0, 0, -1}).value().node, thing);
  EXPECT_FALSE(sightlines.surface(from, {0, 0, -1}));
}

TEST(Eye, TheRayThroughAPointOnScreenLeadsBackToIt) {
  const Eye eye = Eye::looking({1, 2, 3}, {-4, 0, 5});
  const Vec3 point(-3, 1, 6);
  const Vec3 ray = eye.ray_through(eye.on_screen(point).value());
  EXPECT_NEAR(glm::distance(ray, glm::normalize(point - eye.position)), 0, 1e-9);
  EXPECT_FALSE(eye.on_screen({9, 2, 0}));
}

TEST(Sharpness, FallsWhileFramesAreSlowAndComesBack) {
  Sharpness sharpness;
  const auto width_after = [&](int frames, double seconds) {
    for (int i = 0; i < frames; ++i) sharpness.count_frame(Seconds(seconds));
    return sharpness.picture_for({1280, 720}).x;
  };
  EXPECT_EQ(width_after(1, 3), 1280);
  EXPECT_EQ(width_after(200, 0.1), 800);
  EXPECT_EQ(sharpness.picture_for({2560, 1440}), glm::ivec2(800, 450));
  EXPECT_EQ(width_after(200, 1.0 / 60), 1280);
}

}  // namespace
}  // namespace sheaf::client
