#include "client/play/sitting.h"

#include <thread>

#include "system/places.h"

namespace sheaf::client {
namespace {

class Sitting {
 public:
  Sitting(const Entrance& entrance, std::optional<Quality> quality)
      : entrance_(entrance),
        window_(Window::Visibility::shown),
        renderer_(window_, quality.value_or(window_.draws_in_software() ? Quality::low() : Quality::high())),
        paper_(window_),
        controls_(window_, paper_),
        outlook_(window_, renderer_, !quality && window_.draws_in_software()) {
    if (const Path log = environment("SHEAF_SCREEN_LOG"); !log.empty()) log_.emplace(log);
    // Until Ogre has shown a picture, OpenGL is left aimed at what it rehearsed on, and no page would show.
    renderer_.draw({}, light_of(Scenery(std::make_shared<Scene>(), {}), Vec3(0), {}, 0), {16, 16});
    renderer_.present(window_.size());
  }

  /// False once the window has been closed.
  bool frame(Instant now, Seconds elapsed) {
    if (connection_ && connection_->has_left && connection_->has_left()) end_game();
    if (connection_ && !game_)
      game_.emplace(*connection_->player, connection_->obey, outlook_, soundtrack_, paper_);
    const bool is_typing = !game_ || game_->typing() || (connection_->has_keys && connection_->has_keys());
    const Wishes wishes = controls_.poll(is_typing ? Controls::Mode::typing : Controls::Mode::playing);
    if (connection_) connection_->poll();

    Dict facts;
    paper_.begin_frame();
    if (game_) {
      game_->frame(wishes, now, elapsed);
      if (connection_->decorate) connection_->decorate(outlook_, paper_, facts);
    } else {
      connection_ = entrance_(paper_, facts);
    }
    paper_.end_frame();
    window_.show_frame();
    if (log_) game_ ? game_->describe(*log_, window_.size(), facts) : log_->write(facts);
    return !wishes.quit;
  }

 private:
  void end_game() {
    connection_.reset();
    game_.reset();
    // Or the next game would open on this one's last view, and the lobby would have its sounds.
    const Situation between{.linking = true};
    outlook_.advance(between, Seconds(60));
    soundtrack_.advance(between, outlook_, Seconds(0));
  }

  const Entrance& entrance_;
  Window window_;
  Renderer renderer_;
  Paper paper_;
  Controls controls_;
  Outlook outlook_;
  Soundtrack soundtrack_;
  std::optional<ScreenLog> log_;
  std::optional<Game> game_;
  std::optional<Connection> connection_;
};

}  // namespace

void play(const Entrance& entrance, std::optional<Quality> quality) {
  // Without a GPU, or while the window is hidden, nothing else keeps a cheap frame from using a whole core.
  constexpr Seconds shortest_frame{1.0 / 240};
  Sitting sitting(entrance, quality);
  Instant last = std::chrono::steady_clock::now();
  for (Instant now = last; sitting.frame(now, now - last);
       last = std::exchange(now, std::chrono::steady_clock::now())) {
    std::this_thread::sleep_until(now + shortest_frame);
  }
}

}  // namespace sheaf::client
