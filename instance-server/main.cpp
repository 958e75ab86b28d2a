// sheaf-instances FOLDER NAME: runs instance bots for the shard in FOLDER, as the host NAME.
#include "instance-server/host.h"
#include "system/log.h"

namespace sheaf {
namespace {

/// What has not reached the vault by then stays in the journal.
constexpr Seconds saving_patience{5};

int run(const ShardFolder& folder, const std::string& name) {
  const std::optional<Lock> lock = Lock::take(folder.lock(name));
  if (!lock) fail("{} is running already", name);
  Loop loop;
  bool stopping = false;
  loop.on_signals({SIGTERM, SIGINT}, [&](int /*signal*/) { stopping = true; });
  // It outlives a shard-server that dies, but not the `up` that runs them both.
  Alarm watch(loop);
  watch.every(Seconds(0.5), [&, up = Lock::holder(folder.lock("up"))] {
    stopping = stopping || !up || Lock::holder(folder.lock("up")) != up;
  });

  Host host(loop, folder, name);
  loop.run_until([&] { return stopping; });
  host.close();
  if (!loop.run_until([&] { return host.is_saved() || !folder.is_running(); }, saving_patience)) {
    log("the vault is not answering; the journal keeps what is unsaved");
  }
  return 0;
}

}  // namespace
}  // namespace sheaf

int main(int count, char** arguments) {
  return sheaf::run_program([&] {
    if (count != 3) sheaf::fail("usage: sheaf-instances FOLDER NAME");
    return sheaf::run(sheaf::ShardFolder(arguments[1]), arguments[2]);
  });
}
