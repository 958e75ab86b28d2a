#include "client/play/sitting.h"

#include <fcntl.h>

#include <algorithm>
#include <ctime>
#include <thread>

#include "client/lobby/cache_page.h"
#include "client/play/album.h"
#include "client/play/settings_page.h"
#include "system/places.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

Seconds thread_cpu_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

class Sitting {
 public:
  Sitting(const Entrance& entrance, std::optional<Quality> quality)
      : entrance_(entrance),
        window_(Window::Visibility::shown),
        renderer_(window_,
                  quality.value_or(preferences_.values().quality.value_or(Quality::suited_to(window_)))),
        paper_(window_),
        controls_(window_, paper_),
        outlook_(window_, renderer_, false),
        settings_(preferences_, {window_, paper_, controls_, outlook_, soundtrack_, quality}) {
    if (const Path log = environment("SHEAF_SCREEN_LOG"); !log.empty()) log_.emplace(log);
    // Until Ogre has shown a picture, OpenGL is left aimed at what it rehearsed on, and no page would show.
    renderer_.draw({}, light_of(Scenery(std::make_shared<Scene>(), {}), Vec3(0), {}, 0), {16, 16});
    renderer_.present(window_.size());
  }

  /// False once the window has been closed.
  bool frame(Instant now, Seconds elapsed) {
    if (connection_ && connection_->has_left && connection_->has_left()) end_game();
    if (connection_ && !game_) begin_game(*connection_);
    const bool is_covered = connection_ && connection_->has_keys && connection_->has_keys();
    Wishes wishes = controls_.poll(!game_ || is_covered ? Controls::Mode::typing : game_->mode());
    const bool goes_back = std::ranges::count(wishes.commands, Wishes::Command::close) > 0;
    if (is_covered && goes_back) connection_->close();
    if (is_covered) wishes.commands.clear();
    if (connection_) connection_->poll();

    Dict facts;
    paper_.begin_frame();
    if (game_) {
      game_->frame(wishes, now, elapsed);
      photograph(wishes, *connection_->player, game_->talk());
      if (connection_->decorate) connection_->decorate(outlook_, paper_, facts);
    } else {
      connection_ = entrance_({paper_, goes_back, facts, std::bind_front(&SettingsPage::show, &settings_)});
    }
    paper_.end_frame();
    window_.show_frame();
    if (log_) game_ ? game_->describe(*log_, window_.size(), facts) : log_->write(facts);
    return !wishes.quit && !quits_;
  }

 private:
  void begin_game(const Connection& connection) {
    Game& game = game_.emplace(*connection.player, connection.obey, outlook_, soundtrack_, paper_);
    game.talk().note(Chat::Line::Kind::refusal, preferences_.trouble());
    Menus& menus = game.menus();
    menus.offer("settings", [this] { return std::bind_front(&SettingsPage::show, &settings_); });
    menus.offer("photographs", [this] { return std::bind_front(&Album::show, &album_); });
    menus.offer("cache", [] { return std::bind_front(&CachePage::show, std::make_shared<CachePage>()); });
    menus.offer("avatars", [leave = connection.leave] {
      if (!leave) fail("a preview has one avatar");
      leave(Exit::avatars);
      return nullptr;
    });
    menus.offer("quit", [this] {
      quits_ = true;
      return nullptr;
    });
  }

  void photograph(const Wishes& wishes, const Player& player, Talk& talk) {
    const Stay* stay = player.stay();
    if (stay != nullptr && !outlook_.between_ages() &&
        std::ranges::count(wishes.commands, Wishes::Command::photograph) > 0)
      album_.add(renderer_.picture(), stay->ticket().name, std::chrono::system_clock::now());
    for (const Result<Path>& saved : album_.take_saved()) {
      saved ? talk.note(Chat::Line::Kind::answer,
                        "The photograph is in your album: " + saved->filename().string())
            : talk.note(Chat::Line::Kind::refusal, "The photograph is lost: " + saved.error());
    }
  }

  void end_game() {
    connection_.reset();
    game_.reset();
    outlook_.take_avatars_from(read_standard_avatar);
    // Or the next game would open on this one's last view, and the lobby would have its sounds.
    const Situation between{.linking = true};
    outlook_.advance(between, Seconds(60));
    soundtrack_.advance(between, outlook_, Seconds(0));
  }

  const Entrance& entrance_;
  PreferencesFile preferences_;
  Window window_;
  Renderer renderer_;
  Paper paper_;
  Controls controls_;
  Outlook outlook_;
  Soundtrack soundtrack_;
  SettingsPage settings_;
  Album album_;
  bool quits_ = false;
  std::optional<ScreenLog> log_;
  std::optional<Game> game_;
  std::optional<Connection> connection_;
};

}  // namespace

void play(const Entrance& entrance, std::optional<Quality> quality) {
  // Without a GPU, or while the window is hidden, nothing else keeps a cheap frame from using a whole core.
  constexpr Seconds shortest_frame{1.0 / 240};
  Sitting sitting(entrance, quality);
  const Path log_path = environment("SHEAF_FRAME_LOG");
  const Descriptor log = log_path.empty() ? Descriptor() : open_file(log_path, O_WRONLY | O_CREAT | O_APPEND);
  Seconds cpu = thread_cpu_time();
  Instant last = std::chrono::steady_clock::now();
  for (Instant now = last; sitting.frame(now, now - last);
       last = std::exchange(now, std::chrono::steady_clock::now())) {
    if (log) {
      const Seconds cpu_before = std::exchange(cpu, thread_cpu_time());
      const Seconds length = std::chrono::steady_clock::now() - now;
      write_all(log,
                fmt::format("{:.2f} {:.2f}\n", length.count() * 1000, (cpu - cpu_before).count() * 1000));
    }
    std::this_thread::sleep_until(now + shortest_frame);
  }
}

}  // namespace sheaf::client
