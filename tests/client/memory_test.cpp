#include "tests/client/game_window.h"
#include "tests/support/shard_test.h"

namespace sheaf::client {
namespace {

double resident_mib(pid_t pid) {
  const std::string status = read_file(fmt::format("/proc/{}/status", pid));
  return std::stod(status.substr(status.find("RssAnon:") + 8)) / 1024;
}

TEST(ClientMemory, IsFlatOverAHundredLinks) {
  const std::string office = "urn:sheaf:age:office";
  const std::string gatehouse = "urn:sheaf:age:gatehouse";
  PrivateShard shard;
  shard.start();
  shard.add_account("walker");
  const Desktop desktop;
  GameWindow window(desktop, shard.scratch() / "screen.log", shard.scratch() / "pictures");
  Launch play = shard.command({"play", "--account", "walker", "--dir", shard.dir()});
  // Mesa then fills no pixels. GALLIUM_NOOP would do that too, but leaks every vertex buffer.
  play.environment.insert(play.environment.end(), {"LP_NO_RAST=1", "DISPLAY=" + desktop.display(),
                                                   "SHEAF_SCREEN_LOG=" + window.log_path().string()});
  const Process game(play);
  window.wait_in(office);

  // A single reading may catch what is about to be freed, or miss what a frame is about to take again.
  const auto median_over = [&](int links) {
    std::vector<double> readings;
    for (int link = 0; link < links; ++link) {
      const std::string& age = link % 2 == 0 ? gatehouse : office;
      window.say("/link " + age.substr(age.rfind(':') + 1));
      window.wait_in(age);
      if (age == office) readings.push_back(resident_mib(game.pid()));
    }
    std::ranges::sort(readings);
    return readings[readings.size() / 2];
  };
  median_over(10);
  const double early = median_over(20);
  median_over(50);
  const double late = median_over(20);
  fmt::print("{:.1f} MiB about the 20th link, and {:.1f} about the 90th\n", early, late);
  EXPECT_LT(late, early + 8);
}

}  // namespace
}  // namespace sheaf::client
