#include "client/play/sitting.h"

#include <thread>

#include "system/places.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

class Sitting {
 public:
  Sitting(LoginPage login, const Connect& connect, std::optional<Quality> quality)
      : connect_(connect),
        window_(Window::Visibility::shown),
        renderer_(window_, quality.value_or(window_.draws_in_software() ? Quality::low() : Quality::high())),
        paper_(window_),
        controls_(window_, paper_),
        outlook_(window_, renderer_, !quality && window_.draws_in_software()),
        login_(std::move(login)),
        unattended_(login_.complete()) {
    if (const Path log = environment("SHEAF_SCREEN_LOG"); !log.empty()) log_.emplace(log);
    if (unattended_) log_in();
  }

  /// False once the window has been closed.
  bool frame(Instant now, Seconds elapsed) {
    const Wishes wishes =
        controls_.poll(!game_ || game_->typing() ? Controls::Mode::typing : Controls::Mode::playing);
    if (connection_) connection_->poll();
    if (arrival_) arrive(*std::exchange(arrival_, std::nullopt));

    Dict facts;
    paper_.begin_frame();
    if (game_) {
      if (connection_->download) game_->show_download(connection_->download());
      game_->frame(wishes, now, elapsed);
      if (connection_->decorate) connection_->decorate(outlook_, paper_, facts);
    } else if (unattended_) {
      paper_.veil(1);
    } else if (login_.show(paper_)) {
      log_in();
    }
    paper_.end_frame();
    window_.show_frame();
    if (log_)
      game_ ? game_->describe(*log_, window_.size(), facts) : log_->write({{"login", login_.failure}});
    return !wishes.quit;
  }

 private:
  void log_in() {
    login_.waiting = true;
    auto connection = attempt(
        [&] { return connect_(login_, [this](Result<void> result) { arrival_ = std::move(result); }); });
    if (!connection) return arrive(failure(connection.error()));
    connection_ = std::move(*connection);
  }

  void arrive(const Result<void>& result) {
    login_.waiting = false;
    if (result) {
      login_.password.clear();
      game_.emplace(*connection_->player, connection_->obey, outlook_, soundtrack_, paper_);
      return;
    }
    if (unattended_) throw Error(result.error());
    connection_.reset();
    arrival_.reset();
    login_.failure = one_line(result.error());
  }

  const Connect& connect_;
  Window window_;
  Renderer renderer_;
  Paper paper_;
  Controls controls_;
  Outlook outlook_;
  Soundtrack soundtrack_;
  LoginPage login_;
  bool unattended_;
  std::optional<ScreenLog> log_;
  std::optional<Result<void>> arrival_;
  std::optional<Game> game_;
  std::optional<Connection> connection_;
};

}  // namespace

void play(LoginPage login, const Connect& connect, std::optional<Quality> quality) {
  // Without a GPU, or while the window is hidden, nothing else keeps a cheap frame from using a whole core.
  constexpr Seconds shortest_frame{1.0 / 240};
  Sitting sitting(std::move(login), connect, quality);
  Instant last = std::chrono::steady_clock::now();
  for (Instant now = last; sitting.frame(now, now - last);
       last = std::exchange(now, std::chrono::steady_clock::now())) {
    std::this_thread::sleep_until(now + shortest_frame);
  }
}

}  // namespace sheaf::client
