// sheaf-portraits: draws a UI package's avatars as the client would, with no shard.
#include <CLI/CLI.hpp>
#include <ctime>

#include "client/play/crowd.h"
#include "client/portraits/sitter.h"
#include "system/log.h"
#include "world/error.h"
#include "world/text.h"
#include "world/walking.h"

namespace sheaf::client {
namespace {

constexpr Seconds frame{1.0 / 60};

/// A pale floor, under the light that a scene with no lamps gets.
Scene studio_floor() {
  const Scene::Primitive floor{.positions = {{-40, 0, -40}, {-40, 0, 40}, {40, 0, 40}, {40, 0, -40}},
                               .normals = std::vector<glm::vec3>(4, {0, 1, 0}),
                               .indices = {0, 1, 2, 0, 2, 3},
                               .material = 0};
  return {.nodes = {{.mesh = 0}},
          .meshes = {{{floor}}},
          .materials = {{.colour = {0.45, 0.41, 0.34, 1}, .metallic = 0}}};
}

class Studio {
 public:
  explicit Studio(const FileReader& read)
      : renderer_(window_, Quality::high()),
        scenery_(std::make_shared<Scene>(studio_floor()), {}),
        floor_(renderer_.add(renderer_.load(scenery_.scene(), Figure::Kind::scenery))),
        crowd_(renderer_, read) {
    floor_->place(scenery_.to_world(), scenery_.shown());
  }

  /// They have the detail that they would have `distance` metres away.
  void portray(const Sitter& sitter, bool face, double distance, const Path& png) {
    crowd_.cut();
    for (auto left = static_cast<int>(sitter.since / frame) + 2; left >= 0; --left) {
      const std::optional<Person> person = sitter.at(-left * frame);
      crowd_.show(person ? std::vector{*person} : std::vector<Person>(), {{0, 0, distance}}, frame);
    }
    const glm::ivec2 size(face ? 640 : 480, 640);
    Eye eye = face ? Eye::looking({0, 1.62, 0.62}, {0, 1.6, 0}) : Eye::looking({0, 1.2, 2.1}, {0, 0.95, 0});
    eye.aspect = 1.0 * size.x / size.y;
    renderer_.draw(eye, light_of(scenery_, eye.position), size);
    renderer_.save_png(png);
  }

  /// The CPU time of a frame in which that many walk in rings before the eye.
  Seconds time(int count) {
    constexpr int warm_up = 60;
    constexpr int frames = 600;
    const Eye eye = Eye::looking({0, 2, 14}, {0, 1, 0});
    std::vector<Person> people(count);
    for (int i = 0; i < count; ++i) people[i].name = fmt::format("Walker {}", i);
    std::clock_t start = 0;
    for (int tick = -warm_up; tick < frames; ++tick) {
      if (tick == 0) start = std::clock();
      for (int i = 0; i < count; ++i) {
        const double radius = 2 + i % 7;
        const double angle = i + tick * frame.count() * (i % 3 == 0 ? running_speed : walking_speed) / radius;
        const Vec2 place = direction_of(angle) * radius;
        people[i].pose = {{place.x, 0, place.y}, angle + glm::half_pi<double>(), Motion::walk};
      }
      crowd_.show(people, eye, frame);
      renderer_.draw(eye, light_of(scenery_, eye.position), {1280, 720});
    }
    return Seconds(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / frames);
  }

 private:
  Window window_{Window::Visibility::hidden};
  Renderer renderer_;
  Scenery scenery_;
  std::unique_ptr<Figure> floor_;
  Crowd crowd_;
};

int run(int argc, char** argv) {
  CLI::App app("Draws avatars, each to a PNG of its own.", "sheaf-portraits");
  std::vector<std::string> sources;
  std::string package;
  std::string out = ".";
  bool face = false;
  double distance = 2;
  int crowd = 0;
  app.add_option("sitters", sources, R"(Each a JSON object: {"hair": "braid", "does": "wave"})");
  app.add_option("--package", package,
                 "A folder with avatar.glb, clothes.glb or wardrobe.toml. The rest are the standard ones");
  app.add_option("--out", out, "The folder for 001.png and so on");
  app.add_flag("--face", face, "Head and shoulders only");
  app.add_option("--distance", distance, "Give the detail that is seen from this many metres")
      ->check(CLI::Range(1, 1000));
  app.add_option("--time", crowd, "Print what this many moving avatars cost a frame")
      ->check(CLI::Range(1, 500));
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& asked) {
    return app.exit(asked);
  }
  if (sources.empty() && crowd == 0) fail("name someone to draw, such as '{{}}', or give --time");
  std::vector<Sitter> sitters;
  sitters.reserve(sources.size());
  for (const std::string& source : sources)
    sitters.push_back(at_place(source, [&] { return read_sitter(parse_json(source)); }));

  Studio studio([&](const std::string& path) {
    const Path own = Path(package) / path;
    return !package.empty() && exists(own) ? read_file(own) : read_standard_avatar(path);
  });
  create_directories(Path(out));
  for (int number = 1; const Sitter& sitter : sitters)
    studio.portray(sitter, face, distance, Path(out) / fmt::format("{:03}.png", number++));
  if (crowd > 0) {
    const Seconds empty = studio.time(0);
    fmt::print("{} avatars add {:.2f} ms of CPU to a frame of {:.2f} ms\n", crowd,
               (studio.time(crowd) - empty).count() * 1000, empty.count() * 1000);
  }
  return 0;
}

}  // namespace
}  // namespace sheaf::client

int main(int argc, char** argv) {
  return sheaf::run_program([&] { return sheaf::client::run(argc, argv); });
}
