#include "cli/supervisor.h"

#include <algorithm>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include "system/log.h"
#include "world/fields.h"

namespace sheaf {
namespace {

constexpr Seconds stopping_patience{30};
constexpr Seconds shortest_life{1};

Path parts_file(const ShardFolder& folder) {
  return folder.run() / "processes.json";
}

}  // namespace

std::vector<RunningPart> running_parts(const ShardFolder& folder) {
  auto parts = read_json<std::vector<RunningPart>>(read_file(parts_file(folder)));
  if (const auto host = Lock::holder(folder.lock(first_host))) parts.push_back({"instances", *host});
  return parts;
}

Supervisor::Supervisor(const ShardFolder& folder) : folder_(folder) {
  // What a dead part leaves running becomes this process's to wait for.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
}

Supervisor::~Supervisor() {
  for (; !parts_.empty(); parts_.pop_back()) {
    if (parts_.back().process) parts_.back().process->stop(stopping_patience);
    if (parts_.back().role != "shard") continue;
    // An instance-server outlives a shard-server that has died, and needs the vault to save.
    const auto host = Lock::holder(folder_.lock(first_host));
    if (auto left = host ? Process::find(*host) : std::nullopt) left->stop(stopping_patience);
  }
}

void Supervisor::start(const std::string& role, Launch launch) {
  this->launch(parts_.emplace_back(Part{role, std::move(launch)}));
}

bool Supervisor::run_errand(const std::string& role, Launch launch) {
  if (std::ranges::count(parts_, role, &Part::role) > 0) return false;
  this->launch(parts_.emplace_back(Part{.role = role, .launch = std::move(launch), .is_errand = true}));
  return true;
}

void Supervisor::launch(Part& part) {
  part.started = Loop::now();
  const Descriptor log = open_file(log_of(part), O_WRONLY | O_CREAT | O_APPEND);
  part.launch.output = part.launch.errors = log.get();
  part.process.emplace(part.launch);
  std::vector<RunningPart> running;
  for (const Part& each : parts_) {
    if (each.process && !each.is_errand) running.push_back({each.role, each.process->pid()});
  }
  write_file(parts_file(folder_), write_json(running));
}

void Supervisor::check_alive() {
  for (Part& part : parts_) {
    if (part.process->wait()) fail("the {} server did not start: see {}", part.role, log_of(part).string());
  }
}

void Supervisor::revive(Instant now) {
  parts_.remove_if([](Part& part) { return part.is_errand && (!part.process || part.process->wait()); });
  for (Part& part : parts_) {
    if (part.is_errand) continue;
    if (part.process && part.process->wait()) {
      log("the {} server ended with status {}, and is being started again: see {}", part.role,
          part.process->status(), log_of(part).string());
      part.process.reset();
    }
    if (part.process || now < part.started + shortest_life) continue;
    if (const auto started = attempt([&] { launch(part); }); !started) log("{}", started.error());
  }
  const auto is_part = [this](pid_t pid) {
    return std::ranges::any_of(parts_,
                               [&](const Part& part) { return part.process && part.process->pid() == pid; });
  };
  for (siginfo_t ended{}; waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) == 0; ended = {}) {
    if (ended.si_pid == 0 || is_part(ended.si_pid)) return;
    waitpid(ended.si_pid, nullptr, 0);
  }
}

}  // namespace sheaf
