// sheaf-frames: the client's own view, in a window, timed. It prints JSON for sheaf-bench.
// It is a program of its own because Mesa reads GALLIUM_NOOP only once.
#include <CLI/CLI.hpp>
#include <ctime>
#include <numeric>
#include <utility>

#include "bench/arena.h"
#include "client/play/outlook.h"
#include "local/local_shard.h"
#include "script/client_scripts.h"
#include "system/log.h"
#include "system/places.h"

namespace sheaf::client {
namespace {

constexpr Seconds frame_step{1.0 / 30};

struct Trial {
  std::string age;
  std::string spawn;  ///< If empty, the one from which frames take longest.
  std::string state = "{}";
  std::string quality = "low";
  double hour = 12;
  int avatars = 0;
  int frames = 120;
  int links = 0;
};

struct Screen {
  explicit Screen(const Trial& trial) : renderer(window, Quality::named(trial.quality).value()) {}

  void frame(Seconds elapsed) {
    outlook.advance(situation, elapsed);
    outlook.point(Vec2(0.5));
    outlook.draw();
    window.show_frame();
  }

  Window window{Window::Visibility::shown};
  Renderer renderer;
  Outlook outlook{window, renderer, false};
  Situation situation;
};

Seconds process_cpu() {
  return Seconds(static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}

/// The player walks a slow circle from `start`, and the others run in rings around a point ahead of it.
void stroll(Situation& situation, const Spawn& start, double seconds, double part) {
  const double heading = start.heading + glm::two_pi<double>() * part;
  const auto along = [](double way) { return Vec3(direction_of(way).x, 0, direction_of(way).y); };
  const Vec3 origin = start.footing.point;
  situation.self.pose = {origin + along(start.heading) - along(heading), heading, Motion::walk};
  for (int i = 0; Crowd::Member & other : situation.others) {
    const double radius = 2.5 + 0.06 * i;
    const double angle = 2.4 * i++ + 4 * seconds / radius;
    other.pose = {origin + 8.0 * along(start.heading) + radius * along(angle), angle + glm::half_pi<double>(),
                  Motion::run};
  }
}

/// What a player finds who has been in a new instance since noon.
Situation situation_in(const LocalAge& age, const Trial& trial) {
  Loop loop;
  LocalShard shard(loop, age, Instant(), [](const std::string& /*printed*/) {});
  const Player& player = shard.player("Player");
  if (!age.release.day.fixed_hour) shard.skip_to_hour(trial.hour);
  Situation situation{.state = player.here().state(),
                      .hour = age.release.day.fixed_hour.value_or(trial.hour)};
  overlay(situation.state, at_place("--state", [&] { return parse_json(trial.state).dict(); }));
  if (age.package->files().contains(client_script_path))
    situation.state.merge(describe_client_script(age.package->read(client_script_path)).cosmetics);
  for (int i = 0; i < trial.avatars; ++i) situation.others.push_back({fmt::format("Player {}", i)});
  return situation;
}

/// The milliseconds that each frame of a stroll took.
std::vector<double> time_stroll(Screen& screen, const Spawn& spawn, int frames, Seconds hour_length) {
  Situation& situation = screen.situation;
  std::vector<double> times;
  for (int frame = 0; frame < frames; ++frame) {
    const Instant before = Loop::now();
    // A crowd is kept in view.
    stroll(situation, spawn, frame * frame_step.count(), situation.others.empty() ? 1.0 * frame / frames : 0);
    situation.hour += frame_step / hour_length;
    screen.frame(frame_step);
    times.push_back(1000 * (Loop::now() - before).count());
  }
  return times;
}

double mean_of(const std::vector<double>& times) {
  return std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
}

Dict time_frames(const Trial& trial) {
  const Path packed = share_folder() / "ages";
  const LocalAge age =
      load_local_age(packed / (trial.age + ".plugin.zip"), packed / (trial.age + ".package.zip"));
  const Layout& layout = age.package->layout();
  const Spawn* worst = layout.spawn(trial.spawn.empty() ? default_spawn : trial.spawn);
  if (worst == nullptr) fail("the scene has no spawn \"{}\"", trial.spawn);
  const Situation situation = situation_in(age, trial);
  const Seconds hour_length =
      age.release.day.fixed_hour ? Seconds(infinity) : Calendar{.day = age.release.day}.hour_length();
  Screen screen(trial);
  screen.situation = situation;
  stroll(screen.situation, *worst, 0, 0);
  screen.outlook.go_to([&] { return age.package->read_scene(); }, false);
  while (screen.outlook.between_ages()) screen.frame(frame_step);

  Dict spawns;
  double longest = 0;
  for (const Spawn& spawn : layout.spawns) {
    if (!trial.spawn.empty() || layout.thing(spawn.name) != nullptr) continue;
    // The first frames in a new place make shadows and shaders.
    time_stroll(screen, spawn, 4, hour_length);
    const double mean = mean_of(time_stroll(screen, spawn, 12, hour_length));
    spawns.emplace(spawn.name, std::round(mean));
    if (mean > longest) std::tie(longest, worst) = std::pair(mean, &spawn);
  }
  screen.situation.hour = situation.hour;
  time_stroll(screen, *worst, 4, hour_length);
  const Seconds cpu_before = process_cpu();
  std::vector<double> times = time_stroll(screen, *worst, trial.frames, hour_length);
  const double cpu = 1000 * (process_cpu() - cpu_before).count() / trial.frames;
  std::ranges::sort(times);
  return {{"spawn", worst->name},
          {"spawns", spawns},
          {"cpu", cpu},
          {"mean", mean_of(times)},
          {"slow", times[times.size() * 95 / 100]}};
}

/// Between the office and an age, on a real shard. The first round fills the caches, and is timed apart.
Dict time_links(const Trial& trial) {
  Arena arena;
  OnlinePlayer& online = arena.log_in();
  Player& player = online.player();
  Screen screen(trial);
  std::shared_ptr<const Package> package;
  std::vector<double> times;
  double longest = 0;
  double longest_at_first = 0;
  Instant last = Loop::now();
  const auto frame = [&] {
    arena.loop().poll();
    online.advance();
    const Stay* stay = player.stay();
    screen.situation.linking = stay == nullptr || player.is_linking();
    if (stay != nullptr && stay->package() != package) {
      package = stay->package();
      screen.outlook.go_to([package] { return package->read_scene(); }, false);
      screen.situation.self.pose = stay->drawn_pose();
      screen.situation.state = stay->state();
    }
    const Instant now = Loop::now();
    screen.frame(now - std::exchange(last, now));
    if (screen.outlook.darkness() == 1) longest = std::max(longest, 1000 * (Loop::now() - now).count());
  };
  for (int link = -2; link < 2 * trial.links; ++link) {
    for (frame(); screen.outlook.between_ages();) frame();
    if (link <= 0) longest_at_first = std::max(longest_at_first, std::exchange(longest, 0));
    const Instant touched = Loop::now();
    player.link(link % 2 == 0 ? AgeUri{"urn:sheaf:age:" + trial.age} : office_uri,
                [](const Result<void>& done) { or_fail(done); });
    while (screen.outlook.darkness() < 1) frame();
    while (screen.outlook.darkness() == 1) frame();
    if (link >= 0 && link % 2 == 0) times.push_back(1000 * (Loop::now() - touched).count());
  }
  return {{"median", median(times)}, {"longest_frame", longest}, {"longest_at_first", longest_at_first}};
}

int run(int count, char** arguments) {
  CLI::App app("Times the client's view.", "sheaf-frames");
  Trial trial;
  app.add_option("AGE", trial.age, "The name of a shipped age")->required();
  app.add_option("--spawn", trial.spawn, "By default each is sampled, and the worst is timed");
  app.add_option("--state", trial.state, "Values, as a JSON object");
  app.add_option("--quality", trial.quality)->check(CLI::IsMember({"low", "medium", "high"}));
  app.add_option("--hour", trial.hour);
  app.add_option("--avatars", trial.avatars);
  app.add_option("--frames", trial.frames)->check(CLI::PositiveNumber);
  app.add_option("--links", trial.links, "Time so many links to the age, in place of frames");
  CLI11_PARSE(app, count, arguments);
  fmt::print("{}\n", to_json(trial.links > 0 ? time_links(trial) : time_frames(trial)));
  return 0;
}

}  // namespace
}  // namespace sheaf::client

int main(int count, char** arguments) {
  return sheaf::run_program([&] { return sheaf::client::run(count, arguments); });
}
