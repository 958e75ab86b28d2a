#include "client/online.h"

#include "client/play/sitting.h"
#include "client/typed_commands.h"

namespace sheaf::client {
namespace {

/// All that lasts as long as one login.
struct Visit {
  Visit(Loop& loop, PackageCache& cache, Login login, Done arrived)
      : online(loop, cache, std::move(login), std::move(arrived)), commands(loop, online.player()) {}

  OnlinePlayer online;
  TypedCommands commands;
};

}  // namespace

void play_online(const Login& login, std::optional<Quality> quality) {
  Loop loop;
  PackageCache cache(loop, PackageCache::default_folder());
  const Address& given = login.address;
  const bool usual_port = given.domain.empty() || given.port == Address().port;
  const std::string shown = usual_port ? given.domain : fmt::format("{}:{}", given.domain, given.port);

  const Connect connect = [&](const LoginPage& page, Done arrived) {
    Login typed = login;
    typed.account = page.account;
    typed.password = page.password;
    if (page.address != shown) {
      typed.address = parse_address(page.address);
      // An authority that was named for one shard is not trusted for another.
      if (given.domain.empty() || typed.address.domain == given.domain) typed.address.ca_file = given.ca_file;
    }
    const auto visit = std::make_shared<Visit>(loop, cache, std::move(typed), std::move(arrived));
    const auto poll = [&loop, visit] {
      loop.poll();
      visit->online.advance();
    };
    const Game::Obey obey = std::bind_front(&TypedCommands::obey, &visit->commands);
    return Connection{&visit->online.player(), poll, obey, [&cache] { return cache.progress(); }};
  };
  play({shown, login.account, login.password}, connect, quality);
}

}  // namespace sheaf::client
