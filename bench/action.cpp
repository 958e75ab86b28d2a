// A hundred actions a second in a room of 30, at random gaps. Each runs a Python handler and is saved.
#include <random>
#include <span>

#include "bench/arena.h"
#include "bench/workloads.h"

namespace sheaf {
namespace {

constexpr std::size_t warm_up = 100;
constexpr std::size_t actions = warm_up + 500;

struct Act {
  Instant sent;
  double reply = 0;  ///< Milliseconds.
  double last = 0;
  int seen_by = 0;
};

double milliseconds_since(Instant then) {
  return (Loop::now() - then).count() * 1000;
}

}  // namespace

std::vector<Measure> measure_action() {
  Arena arena;
  const std::vector<OnlinePlayer*> room = arena.fill_room();
  std::vector<Act> log;
  std::vector<std::string> names(arena_values);
  for (int value = 0; value < arena_values; ++value) names[value] = fmt::format("v{}", value);
  // The values are flipped in turn, so a player's state says which actions they have seen.
  for (OnlinePlayer* each : room) {
    each->watch([&, each, next = std::size_t{0}](std::size_t /*bytes*/) mutable {
      const Dict& state = each->player().stay()->state();
      for (; next < log.size() && state.at(names[next % arena_values]) == (next / arena_values % 2 == 0);
           ++next) {
        if (++log[next].seen_by == players_in_room) log[next].last = milliseconds_since(log[next].sent);
      }
    });
  }
  arena.run_for(Seconds(2));

  std::mt19937 random(1);
  std::string fault;
  for (std::size_t number = 0; number < actions; ++number) {
    log.push_back({Loop::now()});
    // A player may act only 20 times a second, so they take turns.
    room[number % room.size()]->player().use(fmt::format("s{}", number % arena_values), std::nullopt,
                                             [&, number](const auto& result) {
                                               log[number].reply = milliseconds_since(log[number].sent);
                                               if (!result) fault = result.error();
                                             });
    arena.run_for(Seconds(std::uniform_real_distribution(0.005, 0.015)(random)));
  }
  arena.run_for(Seconds(1));
  if (!fault.empty()) fail("{}", fault);

  std::vector<double> replies;
  std::vector<double> lasts;
  for (const Act& act : std::span(log).subspan(warm_up)) {
    if (act.seen_by != players_in_room) fail("a change did not reach every player");
    replies.push_back(act.reply);
    lasts.push_back(act.last);
  }
  return {
      {"reply, median ms", median(replies), {"immediate_paced", "reply_ms", "p50"}},
      {"last of 30, median ms; peer sending at once",
       median(lasts),
       {"immediate_paced", "last_of_30_ms", "p50"}},
      {"last of 30, median ms; peer's default", median(lasts), {"patch_50ms_paced", "last_of_30_ms", "p50"}}};
}

}  // namespace sheaf
