#pragma once

#include <list>

#include "folder/shard_folder.h"
#include "system/processes.h"

namespace sheaf {

struct RunningPart {
  std::string role;
  pid_t pid = 0;

  static void fields(auto& self, auto& field) {
    field("role", self.role);
    field("pid", self.pid);
  }
};

/// The processes of a shard that is running.
std::vector<RunningPart> running_parts(const ShardFolder& folder);

/// Starts a shard's processes, each with a log. Destroying it stops them, the last first.
class Supervisor {
 public:
  explicit Supervisor(const ShardFolder& folder);
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor();

  void start(const std::string& role, Launch launch);
  /// Runs a process that is to end by itself. False if the last of that role has yet to.
  bool run_errand(const std::string& role, Launch launch);
  /// Throws an Error that names the log if one has ended.
  void check_alive();
  /// Starts again whatever has ended, after a pause if it keeps ending.
  void revive(Instant now);

 private:
  struct Part {
    std::string role;
    Launch launch;
    std::optional<Process> process;
    Instant started;
    bool is_errand = false;
  };

  Path log_of(const Part& part) const { return folder_.logs() / (part.role + ".log"); }
  void launch(Part& part);

  const ShardFolder& folder_;
  std::list<Part> parts_;
};

}  // namespace sheaf
