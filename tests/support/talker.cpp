#include "tests/support/talker.h"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

#include "system/loop.h"
#include "world/error.h"

namespace sheaf {

void wait_until(std::string_view what, const std::function<bool()>& holds, Seconds patience) {
  const Instant give_up = Loop::now() + patience;
  while (!holds()) {
    if (Loop::now() > give_up) fail("never saw that {}", what);
    std::this_thread::sleep_for(std::chrono::milliseconds(15));
  }
}

Talker::Talker(Launch launch) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) fail_with_errno("socketpair");
  socket_ = Descriptor(ends[0]);
  const Descriptor theirs(ends[1]);
  launch.input = launch.output = theirs.get();
  launch.errors = STDERR_FILENO;
  process_.emplace(launch);
}

Talker::~Talker() {
  if (!socket_) return;
  socket_ = {};
  if (!process_->wait(Seconds(2))) process_->stop(Seconds(2));
}

void Talker::send(const std::string& line) {
  const std::string bytes = line + '\n';
  if (::send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL) < 0) fail_with_errno(line);
}

Value Talker::answer() {
  while (unread_.find('\n') == std::string::npos) {
    pollfd ready{socket_.get(), POLLIN};
    if (poll(&ready, 1, 120'000) <= 0) fail("no answer came");
    std::array<char, 65536> block;
    const ssize_t count = read(socket_.get(), block.data(), block.size());
    if (count <= 0) fail("it ended without an answer");
    unread_.append(block.data(), count);
  }
  const std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  return parse_json(line);
}

Value Talker::operator()(const std::string& line) {
  send(line);
  return at_place(line, [this] { return answer(); });
}

Value Talker::does(const std::string& line) {
  Value given = (*this)(line);
  if (given["ok"] != true) fail("{}: {}", line, to_json(given));
  return given;
}

std::string Talker::refusal_of(const std::string& line) {
  const Value given = (*this)(line);
  return given["ok"] == true ? "" : given["error"].text();
}

Value Talker::look_until(std::string_view what, const std::function<bool(const Value&)>& holds) {
  Value seen;
  const auto waited = attempt([&] {
    wait_until(what, [&] {
      seen = (*this)("look");
      return seen["ok"] == true && holds(seen);
    });
  });
  if (!waited) fail("{}; the last look gave {}", waited.error(), to_json(seen));
  return seen;
}

void Talker::await_state(const std::string& name, const Value& value) {
  look_until(name + " is " + to_json(value), [&](const Value& seen) { return seen["state"][name] == value; });
}

std::vector<std::string> Talker::heard() {
  std::vector<std::string> lines;
  for (const Value given = does("heard"); const Value& line : given["lines"].list()) {
    lines.push_back((line["from"].is_null() ? "" : line["from"].text() + ": ") + line["text"].text());
  }
  return lines;
}

std::string Talker::hear_until(const std::string& words) {
  std::string all;
  const auto has_heard = [&] {
    for (const std::string& line : heard()) all += line + '\n';
    return all.find(words) != std::string::npos;
  };
  if (const auto waited = attempt([&] { wait_until(words, has_heard); }); !waited)
    fail("{}; it heard: {}", waited.error(), all);
  return all;
}

Value Talker::ask_until(const std::string& line, const std::string& words) {
  Value given;
  const auto holds = [&] {
    given = (*this)(line);
    return (given["xml"].is_null() ? to_json(given) : given["xml"].text()).find(words) != std::string::npos;
  };
  if (const auto waited = attempt([&] { wait_until(words, holds); }); !waited)
    fail("{}; {} gave {}", waited.error(), line, to_json(given));
  return given;
}

std::string Talker::see_until(const std::string& words) {
  return ask_until("seen", words)["xml"].text();
}

void Talker::await_line(const std::string& line) {
  wait_until("\"" + line + "\" is heard", [&] { return std::ranges::count(heard(), line) > 0; });
}

}  // namespace sheaf
