// Ten rooms of 30. Each player moves at 20 Hz, acts every 10 s and speaks every 30 s.
#include <algorithm>

#include "bench/arena.h"
#include "bench/workloads.h"

namespace sheaf {
namespace {

constexpr int rooms = 10;

void check_agreement(const std::vector<OnlinePlayer*>& room) {
  for (OnlinePlayer* watcher : room) {
    const Stay& view = *watcher->player().stay();
    if (view.state() != room[0]->player().stay()->state()) fail("a change did not reach every player");
    if (view.others().size() != room.size() - 1) fail("a player was not seen");
    for (const auto& [slot, figure] : view.others()) {
      const auto is_there = [&, &figure = figure](OnlinePlayer* other) {
        return other->player().avatar() == figure.name() &&
               glm::distance(other->player().stay()->pose().position, figure.latest().position) < 0.02;
      };
      if (std::ranges::none_of(room, is_there)) fail("a position was not passed on");
    }
  }
}

}  // namespace

std::vector<Measure> measure_crowd() {
  Arena arena;
  std::vector<std::vector<OnlinePlayer*>> groups;
  std::vector<Player*> all(rooms * players_in_room);
  std::size_t bytes = 0;
  for (int room = 0; room < rooms; ++room) {
    for (int seat = 0; OnlinePlayer * each : groups.emplace_back(arena.fill_room())) {
      each->watch([&](std::size_t size) { bytes += size; });
      all[seat++ * rooms + room] = &each->player();
    }
  }

  std::string fault;
  const auto note = [&](const auto& result) { fault = result ? fault : result.error(); };
  const Instant start = Loop::now();
  std::size_t acts = 0;
  Alarm acting(arena.loop());
  acting.every(Seconds(10.0) / all.size(), [&] {
    all[acts % all.size()]->use(fmt::format("s{}", acts % arena_values), std::nullopt, note);
    if (++acts % 3 == 0) all[acts / 3 % all.size()]->say("Has anyone found the second lever yet?", note);
  });
  double slowness = 1;
  Alarm steering(arena.loop());
  steering.every(Seconds(0.1), [&] {
    for (std::size_t i = 0; i < all.size(); ++i) {
      const double turn = (Loop::now() - start).count() * (0.2 + 0.002 * static_cast<double>(i));
      slowness = std::max<double>(slowness, all[i]->stay()->slowness());
      all[i]->stay()->steer(direction_of(turn + static_cast<double>(i)) * running_speed);
    }
  });

  arena.run_for(Seconds(3));
  bytes = 0;
  slowness = 1;
  const Seconds cpu_before = arena.server_cpu();
  constexpr Seconds span{10};
  arena.run_for(span);
  const double player_seconds = span.count() * static_cast<double>(all.size());
  const double cpu = (arena.server_cpu() - cpu_before).count() * 1e6 / player_seconds;
  const double down = static_cast<double>(bytes) / player_seconds;

  acting.cancel();
  steering.cancel();
  for (Player* player : all) player->stay()->steer(Vec2(0));
  arena.run_for(Seconds(1));
  if (!fault.empty()) fail("{}", fault);
  std::ranges::for_each(groups, check_agreement);
  return {{"server CPU per player-second, µs", cpu, {"cpu_us_per_player_second", "rusage"}},
          {"payload down per player-second, B", down, {"payload_bytes_down_per_player_second"}},
          {"most ticks between poses; 1 unless it shed", slowness}};
}

}  // namespace sheaf
