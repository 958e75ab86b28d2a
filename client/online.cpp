#include "client/online.h"

#include <list>

#include "client/play/sitting.h"
#include "words/vocabulary.h"

namespace sheaf::client {
namespace {

/// What a command gave, for the chat. Most give nothing, and then the line says only that it worked.
std::string in_prose(const Dict& answer) {
  if (answer.empty()) return "Done.";
  if (answer.contains("text")) return to_display(entry(answer, "text"));
  std::string lines;
  for (const auto& [name, value] : answer)
    lines += fmt::format("{}{}: {}", lines.empty() ? "" : "\n", name, to_display(value));
  return lines;
}

/// All that lasts as long as one login.
struct Visit {
  Visit(Loop& loop, PackageCache& cache, Login login, Done arrived)
      : online(loop, cache, std::move(login), std::move(arrived)),
        vocabulary(online.player(), [this, &loop](Seconds delay, std::function<void()> then) {
          waits.remove_if([](const Alarm& alarm) { return !alarm.is_set(); });
          waits.emplace_back(loop).after(delay, std::move(then));
        }) {}

  OnlinePlayer online;
  Vocabulary vocabulary;
  std::list<Alarm> waits;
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
    const Game::Obey obey = [visit = visit.get()](const std::string& line, auto answer) {
      visit->vocabulary.run(line, [answer](const Result<Dict>& result) { answer(result.map(in_prose)); });
    };
    return Connection{&visit->online.player(), poll, obey, [&cache] { return cache.progress(); }};
  };
  play({shown, login.account, login.password}, connect, quality);
}

}  // namespace sheaf::client
