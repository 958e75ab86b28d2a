// Creating an instance, joining it and getting its state; and what 2,000 idle ones cost.
#include "bench/arena.h"
#include "bench/workloads.h"

namespace sheaf {

std::vector<Measure> measure_instances() {
  // Each avatar brings two instances: its office, and its own of the age.
  constexpr int avatars = 1000;
  constexpr int warm_up = 100;
  Arena arena;
  Player& player = arena.log_in().player();
  std::vector<double> times;
  double kib_before = 0;
  for (int number = -warm_up; number < avatars; ++number) {
    if (number == 0) kib_before = arena.server_kib();
    arena.await([&](Done done) { player.sign_in(fmt::format("Visitor {}", number), done); });
    const Instant start = Loop::now();
    arena.await([&](Done done) { player.link(arena.age(), done); });
    if (player.stay()->state().size() != arena_values + calendar_names.size())
      fail("the state did not arrive");
    if (number >= 0) times.push_back((Loop::now() - start).count() * 1000);
  }
  // The last checkpoints, and MariaDB's flushing of them, are not idleness.
  arena.run_for(Seconds(5));
  const double kib = (arena.server_kib() - kib_before) / (2 * avatars);
  const Seconds cpu_before = arena.server_cpu();
  constexpr Seconds span{4};
  arena.run_for(span);
  const double cpu = (arena.server_cpu() - cpu_before) / span * 1e6 / (2 * avatars);
  return {{"create, join and get the state, median ms", median(times), {"create_join_ms", "p50"}},
          {"memory of an idle one, KiB", kib, {"rss_kib_per_room"}},
          {"CPU of an idle one, µs a second", cpu, {"idle_cpu_us_per_room_second", "rusage"}}};
}

}  // namespace sheaf
