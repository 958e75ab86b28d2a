#include <SDL2/SDL.h>
#include <gmock/gmock.h>

#include <future>

#include "client/play/outlook.h"
#include "tests/client/desktop.h"

namespace sheaf::client {
namespace {

constexpr glm::ivec2 picture_size{320, 180};

Scene::Primitive panel(glm::vec3 corner, glm::vec3 across, glm::vec3 along, std::size_t material) {
  return {.positions = {corner, corner + across, corner + across + along, corner + along},
          .normals = std::vector(4, glm::normalize(glm::cross(across, along))),
          .indices = {0, 1, 2, 0, 2, 3},
          .material = material};
}

/// It is 2 m square, stands on y = 0 at z = -6, and faces the eye.
Scene::Primitive board(float x, std::size_t material) {
  return panel({x - 1, 0, -6}, {2, 0, 0}, {0, 2, 0}, material);
}

Scene::Primitive ground(std::size_t material) {
  return panel({-50, 0, 50}, {100, 0, 0}, {0, 0, -100}, material);
}

const Scene::Material red_glow{.colour = {0, 0, 0, 1}, .emission = {1, 0, 0}, .metallic = 0};
const Scene::Material chalk{.colour = {0.6, 0.6, 0.6, 1}, .metallic = 0};

class Drawing : public testing::Test {
 protected:
  /// SDL takes its display from the environment.
  struct Display : Desktop {
    Display() { setenv("DISPLAY", display().c_str(), 1); }
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display() { unsetenv("DISPLAY"); }
  };

  void show(Scene scene, Figure::Kind kind = Figure::Kind::scenery) {
    scenery.emplace(std::make_shared<Scene>(std::move(scene)), Dict());
    figure = renderer.add(renderer.load(scenery->scene(), kind));
    figure->place(*scenery);
  }

  void draw(double hour = 12) {
    renderer.draw(eye, light_of(*scenery, eye.position, {hour}, renderer.quality().lamps), picture_size);
    picture = renderer.picture();
  }

  glm::ivec3 colour_at(Vec3 point) const {
    const glm::ivec2 pixel = eye.on_screen(point).value() * Vec2(picture_size);
    return picture.colours.at(pixel.y * picture_size.x + pixel.x);
  }

  int redness_at(Vec3 point) const { return colour_at(point).r - colour_at(point).b; }

  Display display;
  Window window{Window::Visibility::hidden};
  Renderer renderer{window, Quality::low()};
  Eye eye{{0, 1, 0}};
  std::optional<Scenery> scenery;
  std::unique_ptr<Figure> figure;
  Pixels picture;
};

TEST_F(Drawing, WaterMirrorsThingsOnceTheQualityIsRaised) {
  show({.nodes = {{.mesh = 0}, {.mesh = 1, .extras = {{"water", true}}}},
        .meshes = {{{board(0, 0)}}, {{ground(1)}}},
        .materials = {red_glow, {.colour = {0, 0.02, 0.05, 1}, .roughness = 0}}});
  for (const Quality& quality : {Quality::low(), Quality::high(), Quality::medium(), Quality::low()}) {
    renderer.set_quality(quality);
    draw();
    EXPECT_GT(redness_at({0, 1, -6}), 150) << quality.name;
    EXPECT_EQ(redness_at({0, -0.6, -6}) > 30, quality.name != "low") << quality.name;
    EXPECT_LT(redness_at({3, -0.6, -6}), 0) << quality.name;
  }
}

TEST_F(Drawing, AShadowGoesRoundWithTheHourAndTheMoonCastsOneToo) {
  Scene::Material solid = chalk;
  solid.double_sided = true;
  const auto sun = glm::angleAxis(glm::pi<double>(), Vec3(0, 1, 0)) * glm::angleAxis(-0.6, Vec3(1, 0, 0));
  show({.nodes = {{.mesh = 0}, {.rotation = sun, .light = 0}},
        .meshes = {{{board(0, 0), ground(0)}}},
        .materials = {solid},
        .lights = {{.kind = Scene::Light::Kind::directional, .intensity = 3}}});
  const auto is_shaded = [&](double x) { return colour_at({x, 0, -4.5}).g < colour_at({3.5, 0, -5}).g - 12; };
  for (const Quality& quality : Quality::presets()) {
    renderer.set_quality(quality);
    for (const auto& [hour, x] : {std::pair(12.0, 0.0), {14.5, -1.5}, {9.5, 1.5}, {0, 0}}) {
      draw(hour);
      for (const double each : {-1.5, 0.0, 1.5})
        EXPECT_EQ(is_shaded(each), each == x) << quality.name << hour;
    }
    EXPECT_THAT(colour_at({3.5, 0, -5}).g, testing::AllOf(testing::Gt(70), testing::Lt(140)));
  }
}

TEST_F(Drawing, AFlameBloomsAndEdgesAreSmoothAboveTheLowQuality) {
  // With a lamp and no sun, it is night.
  show({.nodes = {{.rotation = glm::angleAxis(0.2, Vec3(0, 0, 1)), .mesh = 0}},
        .meshes = {{{board(0, 0)}}},
        .materials = {red_glow},
        .lights = {{}}});
  for (const Quality& quality : Quality::presets()) {
    renderer.set_quality(quality);
    draw();
    EXPECT_EQ(colour_at({1.1, 1, -6}).r > colour_at({5, 1, -6}).r + 20, quality.fine) << quality.name;
    const auto between = std::ranges::count_if(
        picture.colours, [](glm::u8vec4 c) { return c.r > 170 && c.r < 215 && c.b < 100; });
    EXPECT_EQ(between > 20, quality.fine) << quality.name;
  }
}

TEST_F(Drawing, AnAvatarShowsTheChosenNodesInItsOwnTints) {
  Scene avatar{.nodes = {{.mesh = 0}, {.mesh = 1}, {.mesh = 2}},
               .meshes = {{{board(-3, 0)}}, {{board(0, 1)}}, {{board(3, 1)}}},
               .materials = {chalk, chalk}};
  avatar.materials[1].name = "coat";
  show(avatar, Figure::Kind::avatar);
  const auto other = renderer.add(renderer.load(avatar, Figure::Kind::avatar));
  other->place(std::vector(3, glm::translate(glm::dmat4(1), {0, 2, 0})), {false, true, false});
  figure->tint("coat", {1, 0, 0});
  figure->place(scenery->to_world(), {true, true, false});
  draw();
  EXPECT_NEAR(redness_at({-3, 1, -6}), 0, 30);
  EXPECT_GT(redness_at({0, 1, -6}), 100);
  EXPECT_LT(redness_at({3, 1.5, -6}), -20);
  EXPECT_NEAR(redness_at({0, 3, -6}), 0, 30);
  figure->place(scenery->to_world(), {false, false, true});
  draw();
  EXPECT_LT(redness_at({0, 1.5, -6}), -20);
  EXPECT_GT(redness_at({3, 1, -6}), 100);
}

TEST_F(Drawing, ASkinMayHaveAThousandJoints) {
  Scene scene{.nodes = {{.mesh = 0}}, .meshes = {{}}, .materials = {red_glow}};
  for (std::uint16_t joint = 0; joint < 1000; ++joint) {
    scene.nodes[0].skin.push_back({scene.nodes.size()});
    scene.nodes.push_back({.translation = {joint == 999 ? 3 : -3, 0, 0}});
    Scene::Primitive& each = scene.meshes[0].primitives.emplace_back(board(0, 0));
    each.rigging = {each.positions, each.normals, {4, {joint, 0, 0, 0}}, {4, {1, 0, 0, 0}}};
  }
  show(scene, Figure::Kind::avatar);
  draw();
  EXPECT_GT(redness_at({3, 1, -6}), 150);
  EXPECT_LT(redness_at({0, 1.5, -6}), 0);
}

TEST_F(Drawing, AShapeKeyFollowsItsValue) {
  Scene scene{.nodes = {{.mesh = 0, .extras = {{"animate", "moved"}}}},
              .meshes = {{{board(0, 0)}, {0}}},
              .materials = {red_glow},
              .animations = {
                  {"slide",
                   {{.path = Scene::Channel::Path::weight, .times = {0, 1}, .values = {{}, {1, 0, 0, 0}}}}}}};
  scene.meshes[0].primitives[0].shape_keys = {{std::vector(4, glm::vec3(3, 0, 0))}};
  show(scene);
  for (const bool moved : {true, false}) {
    scenery->advance({{"moved", moved}}, Seconds(2));
    figure->place(*scenery);
    draw();
    EXPECT_EQ(redness_at({3, 1, -6}) > 150, moved);
    EXPECT_EQ(redness_at({0, 1, -6}) > 150, !moved);
  }
}

TEST_F(Drawing, ALargeImageIsUploadedAFewMegabytesAtATime) {
  Scene scene{.nodes = {{.mesh = 0}}, .meshes = {{{board(0, 0)}}}, .materials = {{.unlit = true}}};
  Pixels image{{4096, 2048}, std::vector(4096 * 2048, glm::u8vec4(0, 0, 255, 255))};
  std::fill(image.colours.end() - 4096 * 512, image.colours.end(), glm::u8vec4(255, 0, 0, 255));
  scene.images = {{.read = [&] { return encode_png(image); }}};
  scene.materials[0].maps[Scene::Material::colour_map] = Scene::Map{};
  scene.meshes[0].primitives[0].uvs[0].assign(4, {0.5, 0.9});
  Upload upload = renderer.upload(renderer.prepare(scene, Figure::Kind::scenery));
  // Twelve levels, the first of 32 MiB.
  for (int step = 0; step < 20; ++step) ASSERT_EQ(upload.go_on(Seconds(0)), nullptr);
  scenery.emplace(std::make_shared<Scene>(scene), Dict());
  figure = renderer.add(upload.go_on(Seconds(600)));
  figure->place(*scenery);
  draw();
  EXPECT_GT(redness_at({0, 1, -6}), 150);
}

TEST_F(Drawing, ThePictureFollowsAWindowThatIsResized) {
  show({.nodes = {{.mesh = 0}}, .meshes = {{{board(0, 0)}}}, .materials = {red_glow}});
  SDL_ShowWindow(window.handle());
  SDL_SetWindowSize(window.handle(), 700, 400);
  for (int frame = 0; frame < 3; ++frame) {
    SDL_PumpEvents();
    draw();
    renderer.present(window.size());
    window.show_frame();
  }
  const Finished middle =
      display.run("import -window Sheaf -format '%w %[fx:p{350,200}.r>p{350,200}.b]' info:");
  EXPECT_EQ(middle.output, "700 1");
}

TEST_F(Drawing, FramesGoOnWhileAnAgeIsReadAndAnotherMayTakeItsPlace) {
  std::promise<void> finish;
  Outlook outlook(window, renderer, false);
  outlook.go_to(
      [finished = finish.get_future().share()] {
        finished.wait();
        return Scene();
      },
      false);
  for (int frame = 0; frame < 10; ++frame) outlook.advance({}, Seconds(0.1));
  EXPECT_EQ(outlook.darkness(), 1);
  outlook.go_to([] { return Scene{.nodes = {{.name = "second"}}}; }, false);
  while (outlook.between_ages()) outlook.advance({}, Seconds(0.1));
  EXPECT_EQ(outlook.scenery()->scene().nodes.at(0).name, "second");
  finish.set_value();
}

}  // namespace
}  // namespace sheaf::client
