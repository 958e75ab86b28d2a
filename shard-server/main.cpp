// sheaf-shard FOLDER: the shard-server of the shard in FOLDER.
#include <unistd.h>

#include "shard-server/package_server.h"
#include "shard-server/shard.h"
#include "system/log.h"
#include "system/places.h"
#include "system/processes.h"

namespace sheaf {
namespace {

/// Adopts the instance-server that an earlier shard-server left running, or else starts one.
Process find_or_start_host(const ShardFolder& folder) {
  if (const auto pid = Lock::holder(folder.lock(first_host))) {
    if (auto running = Process::find(*pid)) return std::move(*running);
  }
  return Process({.command = {sibling_program("sheaf-instances"), folder.root, first_host},
                  .errors = STDERR_FILENO,
                  .orphan_signal = 0});
}

int run(const ShardFolder& folder) {
  Loop loop;
  bool stopping = false;
  loop.on_signals({SIGTERM, SIGINT}, [&](int /*signal*/) { stopping = true; });
  Process host = find_or_start_host(folder);
  const PackageServer packages(PackageStore(folder.packages()), loopback, folder.settings.port(Port::http));
  Shard shard(loop, folder);

  while (!loop.run_until([&] { return stopping; }, Seconds(0.25))) {
    if (!host.wait()) continue;
    log("the instance-server ended with status {}, and is being started again", host.status());
    host = find_or_start_host(folder);
  }
  host.stop(Seconds(10));
  return 0;
}

}  // namespace
}  // namespace sheaf

int main(int count, char** arguments) {
  return sheaf::run_program([&] {
    if (count != 2) sheaf::fail("usage: sheaf-shard FOLDER");
    return sheaf::run(sheaf::ShardFolder(arguments[1]));
  });
}
