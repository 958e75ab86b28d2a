#include <fcntl.h>
#include <gmock/gmock.h>
#include <netinet/in.h>
#include <unistd.h>

#include <random>

#include "system/places.h"
#include "system/processes.h"
#include "tests/client/game_window.h"

namespace sheaf::client {
namespace {

const std::string office = "urn:sheaf:age:office";
const std::string gatehouse = "urn:sheaf:age:gatehouse";
constexpr int seconds_to_start = 600;

/// Ten free ports, below those that the system hands out by itself.
int free_ports() {
  const auto is_free = [](int port) {
    const Descriptor probe(socket(AF_INET, SOCK_STREAM, 0));
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    return bind(probe.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
  };
  for (std::random_device random;;) {
    const int base = 20000 + static_cast<int>(random() % 1000) * 10;
    int count = 0;
    while (count < 10 && is_free(base + count)) ++count;
    if (count == 10) return base;
  }
}

double z_of(const Value& frame) {
  return frame["position"].list()[2].number();
}

/// The game as a newcomer starts it, with a second account on its shard.
class Playing : public testing::Test {
 protected:
  void SetUp() override {
    const Descriptor output = open_file(folder.path() / "run.log", O_WRONLY | O_CREAT);
    game.emplace(Launch{
        .command = {Path(SHEAF_SOURCE) / "run", "--yes", "--dir", shard, "--base-port",
                    std::to_string(free_ports())},
        .environment = {"DISPLAY=" + desktop.display(), "SHEAF_SCREEN_LOG=" + window.log_path().string(),
                        "XDG_CACHE_HOME=" + folder.path().string()},
        .output = output.get(),
        .errors = output.get()});
    window.wait_until(
        "it has started", [&](const Value& frame) { return !frame["age"].is_null(); }, seconds_to_start);
    ASSERT_EQ(run_shell(sheaf("account add bea")).status, 0);
  }

  void TearDown() override {
    if (bot != nullptr) pclose(bot);
    if (game) game->stop(Seconds(60));
    if (HasFailure()) fmt::print("{}", read_file(folder.path() / "run.log"));
  }

  std::string sheaf(const std::string& words, const std::string& password = "bea-password") const {
    return fmt::format("XDG_CACHE_HOME='{}' SHEAF_PASSWORD={} timeout 600 '{}' {} --dir '{}'",
                       folder.path().string(), password, sibling_program("sheaf").string(), words,
                       shard.string());
  }

  /// The answer of the second player, a bot, to a line.
  Value bea(const std::string& line) {
    if (bot == nullptr) {
      const Path pipe = folder.path() / "answers";
      run_shell(fmt::format("mkfifo '{}'", pipe.string()));
      bot = popen(fmt::format("{} > '{}'", sheaf("bot bea"), pipe.string()).c_str(), "we");
      answers.open(pipe);
    }
    fmt::print(bot, "{}\n", line);
    std::fflush(bot);
    std::string answer;
    std::getline(answers, answer);
    if (answer.empty() || parse_json(answer)["ok"] != true) fail("the bot could not {}: {}", line, answer);
    return parse_json(answer);
  }

  /// Until the view has come to rest.
  Value settle() {
    return window.wait_until("all is still", [](const Value& frame) {
      return frame["busy"] == false && frame["scenery_moves"] == false;
    });
  }

  ScratchPath folder{std::filesystem::temp_directory_path()};
  bool made = create_directory(folder.path());
  Path shard = folder.path() / "shard";
  Desktop desktop;
  GameWindow window{desktop, folder.path() / "screen.log",
                    sibling_program("../screenshots").lexically_normal()};
  std::optional<Process> game;
  std::FILE* bot = nullptr;
  std::ifstream answers;
};

TEST_F(Playing, ANewcomerLinksPullsTheLeverAndHasCompany) {
  const Value arrival = window.wait_in(office);
  const std::string name = arrival["avatar"].text();
  window.hold("s", [&](const Value& frame) { return z_of(frame) > z_of(arrival) + 0.2; });
  window.point_at("gatehouse_book");
  window.photograph("1-office");
  window.xdotool("click 1");
  window.wait_in(gatehouse);

  bea("look");
  window.say("/invite bea");
  window.wait_for_line("Done.");
  bea("visit " + name);
  bea("go bell");
  const Value at_bell = window.wait_until(
      "bea is in sight", [](const Value& frame) { return !frame["players"]["bea"].is_null(); });
  window.point_at("lever");
  window.photograph("2-door-closed");
  EXPECT_EQ(bea("look")["state"]["door_open"], false);

  window.xdotool("click 1");
  window.wait_until("the door opens", [](const Value& frame) { return frame["state"]["door_open"] == true; });
  EXPECT_LT(z_of(settle()), z_of(at_bell) - 1);
  window.say("It is open");
  window.wait_for_line(name + ": It is open");
  bea("say So it is");
  window.wait_for_line("bea: So it is");
  EXPECT_THAT(to_json(bea("heard")), testing::HasSubstr("It is open"));
  EXPECT_EQ(bea("look")["state"]["door_open"], true);
  window.photograph("3-lever-pulled");

  // Linking back gives the same view as before, in which the doorway is in the middle.
  window.xdotool("key h");
  window.wait_in(office);
  window.say("/link " + gatehouse);
  window.wait_in(gatehouse);
  const Value before = window.wait_until(
      "bea is in sight", [](const Value& frame) { return !frame["players"]["bea"].is_null(); });
  window.photograph("4-door-open");
  EXPECT_GT(window.difference("2-door-closed", "4-door-open", "50x80+615+280"), 0.08);

  bea("go lever");
  window.wait_until("bea crosses the screen", [&](const Value& frame) {
    const Value& place = frame["players"]["bea"];
    return !place.is_null() && place.list()[0].integer() > before["players"]["bea"].list()[0].integer() + 80;
  });
  window.photograph("5-company");
}

TEST_F(Playing, AWrongPasswordIsOneLine) {
  const Finished finished = desktop.run(sheaf("play --account bea", "not-it"));
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.output, testing::HasSubstr("password"));
  EXPECT_EQ(std::ranges::count(finished.output, '\n'), 1) << finished.output;
}

}  // namespace
}  // namespace sheaf::client
