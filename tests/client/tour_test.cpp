// An evening in the client, from sign-up to a solved puzzle and through every screen, with real input.
// Its photographs are in build/screenshots.
#include "system/places.h"
#include "tests/client/newcomer.h"
#include "tests/support/shard_test.h"
#include "tests/support/web_site.h"
#include "world/calendar.h"

namespace sheaf::client {
namespace {

/// The speed, near 1, at which the shard's calendar is now at that hour.
double speed_for_hour(double hour) {
  const double hours = Calendar().hours(std::chrono::system_clock::now());
  return (hours + glm::mod(hour - hours, 24.0)) / hours;
}

class Evening {
 public:
  Evening(int width, const std::string& light)
      : size_(fmt::format("{} {}", width, width * 9 / 16)),
        desktop_(fmt::format("{}x{}", width, width * 9 / 16)),
        window_(desktop_, shard_.scratch() / "screen.log",
                sibling_program(fmt::format("../screenshots/tour-{}-{}", width, light)).lexically_normal()) {
    shard_.write_settings(fmt::format("calendar_speed = {}", speed_for_hour(light == "day" ? 9.5 : 22.5)));
    shard_.start();
  }

  void spend() {
    arrive();
    settle_in();
    make_friends();
    talk();
    go_out();
    solve_the_gatehouse();
    download();
    pick("Avatars");
    Newcomer(window_).wait_on("avatars");
    photograph("avatars");
    game_->stop(Seconds(30));
  }

 private:
  void arrive() {
    Launch play = shard_.command({"play"});
    if (const std::string quality = environment("SHEAF_TOUR_QUALITY"); !quality.empty())
      play.command.insert(play.command.end(), {"--quality", quality});
    play.environment.insert(play.environment.end(), {"DISPLAY=" + desktop_.display(),
                                                     "SHEAF_SCREEN_LOG=" + window_.log_path().string(),
                                                     "HOME=" + shard_.scratch().path().string()});
    game_.emplace(play);
    Newcomer newcomer(window_);
    newcomer.wait_on("shards");
    window_.xdotool("search --name ^Sheaf$ windowmove 0 0 windowsize " + size_);
    newcomer.join(shard_, "ann", "Ann");
    photograph("office");
  }

  void photograph(const std::string& name) {
    // The log is ahead of the screen, and pictures and fades take a moment.
    std::this_thread::sleep_for(std::chrono::milliseconds(900));
    window_.photograph(name);
  }

  void pick(const std::string& entry) {
    window_.xdotool("key Tab");
    window_.wait_for_screen("menu");
    window_.press(entry);
  }

  void close(const std::string& name) {
    photograph(name);
    window_.xdotool("key Escape");
    window_.wait_for_screen("");
  }

  void use(const std::string& thing) {
    window_.point_at(thing);
    window_.xdotool("click 1");
  }

  void settle_in() {
    window_.xdotool("key Tab");
    window_.wait_for_spot("Recent people");
    close("menu");

    pick("Wardrobe");
    window_.wait_for_screen("wardrobe");
    const Value coat = window_.wait_until(
        "it is known", [](const Value& frame) { return frame["looks"].truthy(); })["looks"]["coat"];
    window_.press("Coat");
    window_.wait_until("another is tried on",
                       [&](const Value& frame) { return frame["looks"]["coat"] != coat; });
    photograph("wardrobe");
    window_.press("Wear this");
    window_.wait_until("it is worn", [&](const Value& frame) {
      return frame["screen"] == "" && frame["looks"]["coat"] != coat;
    });

    use("welcome_note");
    window_.wait_for_spot("Close");
    close("journal");
    pick("Journals");
    window_.wait_for_spot("Welcome note");
    close("journals");
    pick("Settings");
    window_.wait_for_screen("settings");
    close("settings");
  }

  void make_friends() {
    bea_.emplace(shard_.bot("bea", {"--avatar", "Bea"}));
    for (const char* line : {"befriend Ann", "group make Night Walkers", "group invite Ann to Night Walkers",
                             "share urn:sheaf:age:gatehouse with Ann", "link urn:sheaf:age:courtyard",
                             "walk -1.7 4.5", "walk -1.5 5"}) {
      bea_->does(line);
    }
    window_.wait_for_line("visit Bea");
    pick("Invitations");
    window_.wait_for_spot("Go there");
    photograph("invitations");
    window_.press("Agree");
    bea_->await_line("Ann is now your friend.");
    window_.wait_until("it is answered",
                       [](const Value& frame) { return frame["spots"]["Agree"].is_null(); });
    window_.press("Join");
    bea_->ask_until("groups", R"("members":["Bea","Ann"])");
    close("invitations-answered");
    pick("Groups");
    window_.wait_for_spot("Write to all");
    close("groups");
  }

  void talk() {
    bea_->does("tell Ann Come and see the blossom 🌸 花がきれい");
    window_.wait_for_line("blossom");
    window_.xdotool("key f");
    window_.wait_for_spot("Write a letter");
    photograph("friends");
    window_.press("Write a letter");
    window_.wait_until("the tab is Bea's", [](const Value& frame) {
      return frame["writing_to"] == "Bea" && frame["writing"] == true;
    });
    window_.xdotool("key Up sleep 0.5 key ctrl+c sleep 0.5 key ctrl+v sleep 0.5 type '? Yes!'");
    photograph("chat");
    window_.xdotool("key Return");
    bea_->await_line("Ann: Come and see the blossom 🌸 花がきれい? Yes!");
  }

  void go_out() {
    std::vector<Talker> crowd;
    for (const auto& [name, place] :
         {std::pair("Caspar", Vec2(2, 4.4)), {"Dima", {-3.4, 4}}, {"Émile", {3.8, 4}}}) {
      crowd.push_back(shard_.bot("bea", {"--avatar", name}));
      for (const std::string& line :
           {std::string("link urn:sheaf:age:courtyard"), fmt::format("walk {} {}", place.x, place.y),
            fmt::format("walk {} {}", place.x * 0.9, place.y + 0.4)})
        crowd.back().does(line);
    }
    window_.xdotool("key b");
    window_.press("The Courtyard");
    window_.wait_for_spot("picture");
    photograph("bookshelf");
    window_.press("picture");
    window_.wait_in("urn:sheaf:age:courtyard");
    window_.xdotool("key v keydown w");
    window_.wait_until("there is room behind",
                       [](const Value& frame) { return frame["position"].list()[2].number() < 7.6; });
    window_.xdotool("keyup w mousemove 0 0");
    bea_->does("say There you are!");
    bea_->does("emote wave");
    crowd[0].does("emote dance");
    window_.wait_for_line("Bea: /me waves");
    photograph("company");
    window_.xdotool("key p");
    window_.wait_for_line("photograph");
    window_.xdotool("key v");
    pick("Photographs");
    window_.wait_for_screen("photographs");
    close("photographs");
    pick("Recent people");
    window_.press("Dima");
    window_.wait_for_spot("Follow");
    close("recent");
  }

  void download() {
    WebSite site;
    const SampleAge fen{"fen", yard()};
    const Path plugin = shard_.pack(fen);
    const std::string bytes = read_file(plugin.parent_path() / "fen.package.zip");
    shard_.json({"admin", "install", plugin, "--mirror",
                 site.put("fen", {.bytes = bytes, .stalls_at = bytes.size() / 2})});
    window_.say("/link " + fen.uri());
    window_.wait_until("the download shows", [](const Value& frame) { return !frame["download"].is_null(); });
    photograph("download");
    window_.xdotool("key Return");
    window_.wait_in("urn:sheaf:age:gatehouse");
    pick("Cache");
    window_.wait_for_screen("cache");
    close("cache");
    site.put("fen", {bytes});
  }

  void solve_the_gatehouse() {
    pick("Link home");
    window_.wait_in("urn:sheaf:age:office");
    use("gatehouse_book");
    window_.wait_for_spot("picture");
    photograph("book");
    window_.press("lift");
    window_.press("picture");
    window_.wait_in("urn:sheaf:age:gatehouse");
    use("lever");
    window_.wait_until("the door opens",
                       [](const Value& frame) { return frame["state"]["door_open"] == true; });
    photograph("gatehouse");
    window_.say("/go bridge");
    window_.wait_for_line("into the ravine");
    window_.wait_in("urn:sheaf:age:gatehouse");
    photograph("ravine");
    window_.xdotool("key x");
    window_.wait_until("it is marked", [](const Value& frame) { return frame["marked"] == "prop"; });
    window_.xdotool("key space");
    window_.wait_until("it is propped", [](const Value& frame) { return frame["state"]["propped"] == true; });
    window_.say("/go lookout");
    window_.wait_for_line("\"You go to the lookout.\"");
    photograph("lookout");
  }

  std::string size_;
  PrivateShard shard_;
  Desktop desktop_;
  GameWindow window_;
  std::optional<Process> game_;
  std::optional<Talker> bea_;
};

TEST(Tour, SmallByDay) {
  Evening(1280, "day").spend();
}

// These differ from that only in their photographs, and the large ones take minutes without a GPU.
TEST(Tour, DISABLED_LargeByNight) {
  Evening(2560, "night").spend();
}

TEST(Tour, DISABLED_SmallByNight) {
  Evening(1280, "night").spend();
}

TEST(Tour, DISABLED_LargeByDay) {
  Evening(2560, "day").spend();
}

}  // namespace
}  // namespace sheaf::client
