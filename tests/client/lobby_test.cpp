#include <fcntl.h>

#include "online/address_book.h"
#include "system/places.h"
#include "tests/client/newcomer.h"
#include "tests/support/shard_test.h"
#include "tests/support/web_site.h"

namespace sheaf::client {
namespace {

using testing::HasSubstr;

const std::string home_age = "urn:sheaf:age:office";

class Lobby : public ShardTest {
 protected:
  void TearDown() override {
    for (std::optional<Process>* each : {&game, &keyring, &bus}) {
      if (*each) (*each)->stop(Seconds(30));
    }
    if (HasFailure()) fmt::print("{}", read_file(shard.scratch() / "output.log"));
    ShardTest::TearDown();
  }

  Process launch(Launch what) const {
    const Descriptor output = open_file(shard.scratch() / "output.log", O_WRONLY | O_CREAT | O_APPEND);
    what.output = what.errors = output.get();
    return Process(what);
  }

  void start_client(std::vector<std::string> words = {}) {
    words.insert(words.begin(), "play");
    Launch play = shard.command(words);
    play.environment.insert(play.environment.end(), {"DISPLAY=" + desktop.display(),
                                                     "SHEAF_SCREEN_LOG=" + window.log_path().string()});
    game = launch(play);
  }

  /// A real one, on a bus that only this test has.
  void start_keyring() {
    const std::string socket = shard.scratch() / "bus";
    const Path config = shard.scratch() / "bus.conf";
    write_file(config, "<busconfig><listen>unix:path=" + socket +
                           "</listen><policy context='default'><allow send_destination='*'/>"
                           "<allow receive_sender='*'/><allow own='*'/></policy></busconfig>");
    bus = launch({{find_program("dbus-daemon", "dbus-daemon"), "--config-file", config}});
    wait_until("the bus listens", [&] { return exists(Path(socket)); });
    shard.environment = {"DBUS_SESSION_BUS_ADDRESS=unix:path=" + socket,
                         "HOME=" + shard.scratch().path().string(),
                         "XDG_RUNTIME_DIR=" + shard.scratch().path().string()};
    write_file(shard.scratch() / "unlock", "the keyring's own");
    const Descriptor unlock = open_file(shard.scratch() / "unlock", O_RDONLY);
    Launch daemon = shard.command({});
    daemon.command = {find_program("gnome-keyring-daemon", "gnome-keyring"), "--foreground", "--unlock",
                      "--components=secrets"};
    daemon.input = unlock.get();
    keyring = launch(daemon);
    wait_until("the keyring answers", [&] { return search_keyring("nobody").output.empty(); });
  }

  Finished search_keyring(const std::string& account) const {
    Launch lookup = shard.command({});
    lookup.command = {
        find_program("secret-tool", "libsecret-tools"), "lookup", "shard", address(), "account", account};
    return run_to_end(lookup);
  }

  void wait_for_keyring(const std::string& state) {
    window.wait_until("the keyring has " + state,
                      [&](const Value& frame) { return frame["keyring"] == state; });
  }

  std::string address() const { return fmt::format("localhost:{}", shard.port()); }

  void expect_no_password_in_files() const {
    EXPECT_EQ(
        run_shell(fmt::format("grep -rl '{}' '{}'", Newcomer::password, shard.scratch().path().string()))
            .output,
        "");
  }

  Desktop desktop;
  GameWindow window{desktop, shard.scratch() / "screen.log",
                    sibling_program("../screenshots/lobby").lexically_normal()};
  Newcomer person{window};
  std::optional<Process> bus, keyring, game;
};

TEST_F(Lobby, ANewcomerJoinsByKeyboardAndIsAskedForThePasswordEachTime) {
  start_client();
  person.join(shard, "ann", "Annika");

  EXPECT_GT(window.difference("lobby-first", "lobby-trust", "1280x720+0+0"), 0) << "the lobby is not drawn";

  window.say("/switch");
  person.wait_on("avatars");
  person.press("Make a new avatar");
  person.fill("Name", "a@b");
  person.wait_for_notice("cannot be a name");
  person.fill("Name", "Bryn");
  EXPECT_EQ(window.wait_in(home_age)["avatar"], "Bryn");
  window.say("/switch");
  person.wait_on("avatars");
  window.photograph("avatars");
  person.press("Annika");
  EXPECT_EQ(window.wait_in(home_age)["avatar"], "Annika");

  window.say("/logout");
  person.press("The Long Shore");
  person.wait_on("login");
  wait_for_keyring("no-keyring");
  person.fill("Password", "");
  person.wait_for_notice("Give both");
  person.fill("Password", "not it");
  person.wait_for_notice("Wrong password");
  window.photograph("wrong-password");
  shard.stop();
  person.fill("Password", Newcomer::password);
  person.wait_for_notice("Trying again");
  window.photograph("trying-again");
  shard.start();
  person.wait_on("avatars");
  expect_no_password_in_files();

  shard.stop();
  remove(shard.dir() / "certificate.pem");
  shard.start();
  person.press("Back");
  person.wait_on("login");
  person.fill("Password", Newcomer::password);
  EXPECT_EQ(person.wait_on("changed")["focus"], "Back to safety");
  window.photograph("changed");
  person.press("The admin confirms it: trust it");
  person.wait_on("login");
  person.press("Forget this shard");
  EXPECT_TRUE(person.wait_on("shards")["spots"]["The Long Shore"].is_null());
  EXPECT_THAT(read_address_book(shard.scratch() / "data/sheaf/shards.json").known, testing::IsEmpty());
}

TEST_F(Lobby, TheKeyringKeepsThePasswordUntilThePlayerSaysOtherwise) {
  start_keyring();
  start_client();
  person.join(shard, "ann", "Annika");
  wait_until("the password is kept", [&] { return search_keyring("ann").output == Newcomer::password; });
  expect_no_password_in_files();

  game->stop(Seconds(30));
  start_client({address()});
  person.wait_on("login");
  wait_for_keyring("password");
  window.photograph("keyring");
  person.press("Keep it in the keyring");
  person.press("Log in");
  person.wait_on("avatars");
  wait_until("the password is gone", [&] { return search_keyring("ann").output.empty(); });
}

TEST_F(Lobby, TheListJoinsAPublishedOneToTheOwnShardWithoutWaitingForIt) {
  create_directories(shard.scratch() / "data/sheaf");
  create_directory_symlink(shard.dir(), shard.scratch() / "data/sheaf/shard");
  WebSite site;
  const std::string list = R"({"format": 1, "shards": [
      {"address": "shore.invalid", "name": "The Long Shore", "about": "Tide pools, and a light that nobody tends."},
      {"address": "attic.invalid:5300", "name": "Le Grenier"}, {"address": "ya.invalid", "name": "Маяк"}]})";
  const std::string url = site.put("list", {.bytes = list, .stalls_at = 10});
  start_client();
  window.wait_in(home_age);
  window.say("/logout");
  person.press("Take up a list");
  person.fill("The list's URL", "example.org");
  person.wait_for_notice("starts with https://");
  person.fill("The list's URL", url);
  person.wait_for_notice("Fetching");
  person.press("Your own shard");
  person.wait_on("login");
  site.put("list", {list});
  window.xdotool("key Escape");
  window.wait_for_spot("Le Grenier");
  person.wait_on("shards");
  window.xdotool("key Down");
  window.wait_until("it is described", [](const Value& frame) { return frame["shard"] == "shore.invalid"; });
  // The log is a frame ahead of the left page.
  window.xdotool("sleep 0.5");
  window.photograph("shards");
}

TEST_F(Lobby, AStoppedDownloadGoesOnFromWhereItWasAtTheNextLink) {
  WebSite site;
  const SampleAge fen{"fen", yard()};
  const Path plugin = shard.pack(fen);
  const std::string bytes = read_file(plugin.parent_path() / "fen.package.zip");
  shard.json({"admin", "install", plugin, "--mirror", site.put("fen", {.bytes = bytes, .stalls_at = 100})});
  start_client({"--dir", shard.dir()});
  window.wait_in(home_age);
  window.say("/link " + fen.uri());
  window.press("Stop");
  window.wait_for_line("stopped the download");
  window.wait_in(home_age);
  site.put("fen", {bytes});
  window.say("/link " + fen.uri());
  window.wait_in(fen.uri());
  EXPECT_THAT(site.requests(), testing::ElementsAre("fen", "fen bytes=100-"));
}

TEST_F(Lobby, TheSettingsCanBeChangedBeforeLoggingIn) {
  start_client();
  person.press("Settings");
  person.press("Reduced motion");
  const Path file = shard.scratch() / "config/sheaf/preferences.toml";
  wait_until("it is saved", [&] { return exists(file); });
  EXPECT_THAT(read_file(file), HasSubstr("reduced_motion = true"));
  window.photograph("settings");
  window.xdotool("key Escape");
  person.wait_on("shards");
}

TEST_F(Lobby, DownloadsGoOnInTheBackgroundAndTheCacheCanBeEmptied) {
  WebSite site;
  std::map<std::string, std::string> packages;
  for (const std::string name : {"fen", "moor"}) {
    const Path plugin = shard.pack({name, yard()});
    packages[name] = read_file(plugin.parent_path() / (name + ".package.zip"));
    const std::string mirror =
        site.put(name, {.bytes = packages[name], .stalls_at = packages[name].size() / 2});
    shard.json({"admin", "install", plugin, "--mirror", mirror});
  }
  start_client({"--dir", shard.dir()});
  window.wait_in(home_age);
  for (const auto& [name, bytes] : packages) {
    window.say("/link " + SampleAge{name}.uri());
    window.wait_until("the download shows", [size = bytes.size()](const Value& frame) {
      return frame["download"] == List{size / 2, size};
    });
    window.photograph("download");
    window.xdotool(name == "fen" ? "key Return" : "key Escape");
    window.wait_in(home_age);
  }
  window.say("Still here");
  window.wait_for_line("explorer: Still here");
  site.put("moor", {packages["moor"]});
  const Value told = window.wait_until("the moor is ready", [](const Value& frame) {
    return to_json(frame["downloads"]).find("ready") != std::string::npos;
  });
  EXPECT_THAT(told["downloads"].list().at(0).text(), HasSubstr(" of "));
  window.photograph("background");
  site.put("fen", {packages["fen"]});
  window.say("/link " + SampleAge{"moor"}.uri());
  window.wait_in(SampleAge{"moor"}.uri());
  EXPECT_THAT(site.requests(), testing::Contains("moor").Times(1));

  const auto cached = [&] {
    return parse_json(run_to_end(shard.command({"cache", "list", "--json"})).output).list().size();
  };
  window.say("/logout");
  person.press("Cache");
  person.press("Moor 1.0");
  window.wait_until("it is chosen",
                    [](const Value& frame) { return !frame["spots"]["Remove this one"].is_null(); });
  window.photograph("cache");
  const std::size_t held = cached();
  EXPECT_GE(held, 3);
  person.press("Remove this one");
  window.wait_until("it is gone", [](const Value& frame) { return frame["spots"]["Moor 1.0"].is_null(); });
  EXPECT_EQ(cached(), held - 1);
  person.press("Remove them all");
  wait_until("the cache is empty", [&] { return cached() == 0; });
  window.xdotool("key Escape");
  person.wait_on("shards");
}

}  // namespace
}  // namespace sheaf::client
