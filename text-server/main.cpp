// sheaf-text FOLDER: runs the players who play by chatting to the shard in FOLDER.
#include <csignal>

#include "system/log.h"
#include "text-server/parlour.h"

int main(int count, char** arguments) {
  return sheaf::run_program([&] {
    if (count != 2) sheaf::fail("usage: sheaf-text FOLDER");
    const sheaf::ShardFolder folder(arguments[1]);
    sheaf::Loop loop;
    bool stopping = false;
    loop.on_signals({SIGTERM, SIGINT}, [&](int /*signal*/) { stopping = true; });
    sheaf::Parlour parlour(loop, folder);
    loop.run_until([&] { return stopping; });
    parlour.close();
    return 0;
  });
}
