#include "client/online.h"

#include "client/lobby/downloads.h"
#include "client/lobby/lobby.h"
#include "client/play/sitting.h"
#include "client/typed_commands.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

/// All that lasts as long as one avatar is played.
struct Visit {
  Visit(Loop& loop, PackageCache& cache, std::unique_ptr<OnlinePlayer> arrived)
      : online(std::move(arrived)), commands(loop, online->player()), downloads(cache, online->player()) {}

  std::unique_ptr<OnlinePlayer> online;
  TypedCommands commands;
  Downloads downloads;
};

/// Takes the player from the lobby to the game and back.
class Doorway {
 public:
  explicit Doorway(const Login& login) : way_(loop_, cache_, login) {}

  std::optional<Connection> show(const LobbyFrame& frame) {
    // Not before there is a window, which can take longer to open than a login may.
    if (!std::exchange(has_begun_, true)) way_.begin();
    if (const std::optional<Exit> exit = std::exchange(exit_, std::nullopt)) {
      way_.go_to(exit == Exit::shards ? WayIn::Step::shards : WayIn::Step::avatars);
      if (exit == Exit::avatars) way_.list_avatars();
    }
    loop_.poll();
    if (frame.goes_back && !way_.is_unattended()) way_.go_back();
    if (!lobby_) lobby_.emplace(way_);
    lobby_->show(frame);
    std::unique_ptr<OnlinePlayer> arrived = way_.advance();
    if (!arrived) return std::nullopt;
    lobby_.reset();
    return connection_for(std::make_shared<Visit>(loop_, cache_, std::move(arrived)));
  }

 private:
  Connection connection_for(const std::shared_ptr<Visit>& visit) {
    const auto poll = [this, visit] {
      loop_.poll();
      visit->online->advance();
    };
    const auto obey = [this, visit](const std::string& line, const Narrator::Answered& answer) {
      const std::string word = folded(trimmed(line));
      if (word != "switch" && word != "logout") return visit->commands.obey(line, answer);
      exit_ = word == "switch" ? Exit::avatars : Exit::shards;
    };
    const auto decorate = [visit](Outlook& /*outlook*/, Paper& paper, Dict& facts) {
      visit->downloads.show(paper, Loop::now(), facts);
    };
    return {.player = &visit->online->player(),
            .poll = poll,
            .obey = obey,
            .decorate = decorate,
            .has_keys = [visit] { return visit->downloads.has_page(); },
            .close = [visit] { visit->downloads.send_to_background(); },
            .leave = [this](Exit exit) { exit_ = exit; },
            .has_left = [this] { return exit_.has_value(); }};
  }

  Loop loop_;
  PackageCache cache_{loop_, PackageCache::default_folder()};
  WayIn way_;
  std::optional<Lobby> lobby_;
  std::optional<Exit> exit_;
  bool has_begun_ = false;
};

}  // namespace

void play_online(const Login& login, std::optional<Quality> quality) {
  Doorway doorway(login);
  play(std::bind_front(&Doorway::show, &doorway), quality);
}

}  // namespace sheaf::client
