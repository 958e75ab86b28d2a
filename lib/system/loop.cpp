#include "system/loop.h"

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>
#include <csignal>
#include <deque>

namespace sheaf {
namespace {

using Ticks = std::chrono::steady_clock::duration;

void await_signal(asio::signal_set& signals, const std::function<void(int)>& handler) {
  signals.async_wait([&signals, handler](std::error_code error, int signal) {
    if (error) return;
    await_signal(signals, handler);
    handler(signal);
  });
}

}  // namespace

struct Loop::Parts {
  asio::io_context context{1};
  asio::executor_work_guard<asio::io_context::executor_type> work{context.get_executor()};
  std::deque<asio::signal_set> signals;
};

Loop::Loop() : parts_(std::make_unique<Parts>()) {
  // A peer that has gone is an error from write(), and no reason to die.
  std::ignore = std::signal(SIGPIPE, SIG_IGN);
}

Loop::~Loop() = default;

bool Loop::run_until(const std::function<bool()>& done, Seconds patience) {
  const auto deadline = std::chrono::time_point_cast<Ticks>(now() + patience);
  while (!done()) {
    if (parts_->context.run_one_until(deadline) == 0) return done();
  }
  return true;
}

void Loop::poll() {
  parts_->context.poll();
}

void Loop::post(std::function<void()> work) {
  asio::post(parts_->context, std::move(work));
}

void Loop::on_signals(std::initializer_list<int> signals, std::function<void(int)> handler) {
  asio::signal_set& set = parts_->signals.emplace_back(parts_->context);
  for (const int signal : signals) set.add(signal);
  await_signal(set, handler);
}

asio::io_context& Loop::context() {
  return parts_->context;
}

struct Alarm::Parts {
  asio::steady_timer timer;
  std::function<void()> work;
  /// A wait that had already run out when it was replaced still ends without an error.
  std::uint64_t setting = 0;
};

Alarm::Alarm(Loop& loop) : parts_(std::make_shared<Parts>(Parts{asio::steady_timer(loop.context())})) {}

Alarm::~Alarm() = default;

void Alarm::at(Instant when, std::function<void()> work) {
  if (when == never) return cancel();
  parts_->work = std::move(work);
  parts_->timer.expires_at(std::chrono::ceil<Ticks>(std::min(when, Loop::now() + Seconds(1e9))));
  parts_->timer.async_wait([weak = std::weak_ptr(parts_), setting = ++parts_->setting](std::error_code) {
    const auto parts = weak.lock();
    if (parts && parts->setting == setting) std::exchange(parts->work, nullptr)();
  });
}

void Alarm::every(Seconds interval, std::function<void()> work) {
  const Instant now = Loop::now();
  const Instant on_the_beat = parts_->timer.expiry() + interval;
  at(on_the_beat > now && on_the_beat < now + interval ? on_the_beat : now + interval,
     [this, interval, work] {
       every(interval, work);
       work();
     });
}

void Alarm::cancel() {
  ++parts_->setting;
  parts_->work = nullptr;
  parts_->timer.cancel();
}

bool Alarm::is_set() const {
  return parts_->work != nullptr;
}

}  // namespace sheaf
