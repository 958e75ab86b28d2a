#include "bench/arena.h"

#include <algorithm>
#include <ctime>

namespace sheaf {
namespace {

SampleAge arena_age() {
  Sketch scene = Sketch().floor("ground", {-60, -60}, {60, 60}).spawn("start", {0, 0, 0});
  std::string values;
  for (int value = 0; value < arena_values; ++value) {
    scene.thing(fmt::format("s{}", value), {value - 25, 0}, R"({"use": true, "reach": 200})");
    values += fmt::format("    v{}: bool = False\n", value);
  }
  return {"arena", scene,
          fmt::format(R"(from sheaf import Age, State

class Arena(State):
{}
age = Age(Arena)

def flipper(name):
    return lambda world, player: setattr(world.state, name, not getattr(world.state, name))

for number in range({}):
    age.on_use(f"s{{number}}")(flipper(f"v{{number}}"))
)",
                      values, arena_values)};
}

}  // namespace

Arena::Arena() : age_(arena_age()), cache_(loop_, shard_.scratch() / "cache") {
  shard_.start();
  shard_.install(age_);
}

void Arena::await(const std::function<void(Done)>& start) {
  std::optional<Result<void>> result;
  start([&](Result<void> given) { result = std::move(given); });
  loop_.run_until([&] { return result.has_value(); });
  or_fail(*result);
}

void Arena::run_for(Seconds time) {
  loop_.run_until([] { return false; }, time);
}

OnlinePlayer& Arena::log_in() {
  // Accounts are slow to make, so each has an avatar in every room.
  const std::string account = fmt::format("account{}", players_.size() % players_in_room);
  shard_.add_account(account);
  const Login login{ShardFolder(shard_.dir()).address(), account, PrivateShard::password,
                    fmt::format("Player {}", players_.size())};
  await([&](Done done) { players_.emplace_back(loop_, cache_, login, done); });
  return players_.back();
}

std::vector<OnlinePlayer*> Arena::fill_room() {
  std::vector<OnlinePlayer*> room{&log_in()};
  Player& host = room[0]->player();
  await([&](Done done) { host.link(age(), done); });
  while (room.size() < players_in_room) {
    Player& guest = room.emplace_back(&log_in())->player();
    await([&](Done done) { host.invite(guest.avatar(), done); });
    await([&](Done done) { guest.visit(host.avatar(), {}, done); });
  }
  return room;
}

std::vector<pid_t> Arena::servers() const {
  const pid_t up = *Lock::holder(ShardPaths{shard_.dir()}.lock("up"));
  std::vector<pid_t> all = descendants_of(up);
  all.push_back(up);
  return all;
}

Seconds Arena::server_cpu() const {
  Seconds total{0};
  for (const pid_t pid : servers()) {
    clockid_t clock = 0;
    timespec used{};
    if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &used) != 0)
      fail("process {} has gone", pid);
    total += std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
  }
  return total;
}

double Arena::server_kib() const {
  double total = 0;
  for (const pid_t pid : servers()) {
    const std::string status = read_file(fmt::format("/proc/{}/status", pid));
    total += std::stod(status.substr(status.find("VmRSS:") + 6));
  }
  return total;
}

double median(std::vector<double> samples) {
  if (samples.empty()) fail("nothing was measured");
  std::ranges::nth_element(samples, samples.begin() + std::ssize(samples) / 2);
  return samples[samples.size() / 2];
}

}  // namespace sheaf
