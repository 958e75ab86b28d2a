#include "cli/playing.h"

#include <unistd.h>

#include <csignal>
#include <iostream>

#include "online/address_book.h"
#include "system/places.h"
#include "system/processes.h"
#include "words/text_game.h"
#include "world/text.h"

namespace sheaf {
namespace {

/// Runs the loop until what `start` began has called back, and gives what it called back with.
template <class T>
Result<T> await(Loop& loop, const std::function<void(std::function<void(Result<T>)>)>& start) {
  std::optional<Result<T>> result;
  start([&](Result<T> given) { result = std::move(given); });
  loop.run_until([&] { return result.has_value(); });
  return std::move(*result);
}

/// A player in its office, and the standard input that drives it.
struct Console {
  explicit Console(Login login) {
    // With an authority named, nothing else is trusted.
    if (login.address.ca_file.empty())
      login.address.fingerprint = read_address_book().about(login.address).fingerprint;
    or_fail(await<void>(loop, [&](auto done) { online.emplace(loop, cache, login, done); }));
    // A connection that merely drops is taken for a break, and its avatar stands there until it is missed.
    loop.on_signals({SIGINT, SIGTERM, SIGHUP}, [this](int signal) {
      online.reset();
      std::signal(signal, SIG_DFL);
      std::raise(signal);
    });
  }

  Vocabulary::Wait waiter() {
    return [this](Seconds delay, auto then) { waiting.after(delay, then); };
  }

  /// Nothing at the end of input. The player goes on hearing the shard while no line comes.
  std::optional<std::string> next_line() {
    const auto read = [] {
      std::string line;
      return std::getline(std::cin, line) ? std::optional(line) : std::nullopt;
    };
    return or_fail(await<std::optional<std::string>>(loop, [&](auto done) { input.run(read, done); }));
  }

  Loop loop;
  PackageCache cache{loop, PackageCache::default_folder()};
  std::optional<OnlinePlayer> online;
  Alarm waiting{loop};
  Background input{loop};
};

void print_paragraph(const std::string& text) {
  std::cout << text << "\n\n" << std::flush;
}

}  // namespace

void run_bot(const Login& login) {
  Console console(login);
  Vocabulary vocabulary(console.online->player(), console.waiter());
  while (const auto line = console.next_line()) {
    if (Vocabulary::is_empty(*line)) continue;
    const Result<Dict> answer = await<Dict>(console.loop, [&](auto done) { vocabulary.run(*line, done); });
    std::cout << answer_as_json(answer) << '\n' << std::flush;
  }
}

void play_in_words(const Login& login) {
  Console console(login);
  Player& player = console.online->player();
  TextGame game(player, console.waiter(), print_paragraph);
  print_paragraph("You are " + player.avatar() + ". To learn how to play, type: help. To stop: quit");
  Alarm telling(console.loop);
  telling.every(movement_tick, [&] { game.advance(); });
  while (true) {
    game.advance();
    console.loop.run_until([&] { return !game.is_busy(); });
    game.advance();
    const auto line = console.next_line();
    if (!line || folded(trimmed(*line)) == "quit") return;
    game.type(*line);
  }
}

Path client_program() {
  Path client = sibling_program("sheaf-client");
  if (!exists(client)) fail("this build has no 3D client: it was made with -DSHEAF_CLIENT=OFF");
  return client;
}

void open_client(const Login& login, const std::string& quality) {
  Launch launch{{client_program(), fmt::format("--port={}", login.address.port)}};
  const auto pass = [&](const char* flag, const std::string& value) {
    if (!value.empty()) launch.command.push_back(fmt::format("--{}={}", flag, value));
  };
  pass("domain", login.address.domain);
  pass("host", login.address.host);
  pass("ca-file", login.address.ca_file);
  pass("account", login.account);
  pass("avatar", login.avatar);
  pass("quality", quality);
  if (!login.udp) launch.command.emplace_back("--no-udp");
  launch.environment = {"SHEAF_PASSWORD=" + login.password};
  become(launch);
}

}  // namespace sheaf
