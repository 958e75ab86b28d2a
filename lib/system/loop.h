#pragma once

#include <functional>
#include <initializer_list>
#include <memory>

#include "world/clocks.h"

namespace asio {
class io_context;
}

namespace sheaf {

/// A program's event loop. Whatever is made on it must be destroyed before it, and then calls nobody back.
class Loop {
 public:
  Loop();
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;
  ~Loop();

  static Instant now() { return std::chrono::steady_clock::now(); }

  /// Runs until `done`, which is asked after each event. False if `patience` ran out first.
  bool run_until(const std::function<bool()>& done, Seconds patience = Seconds(1e9));
  /// Runs what is ready, without waiting.
  void poll();
  /// May be called from any thread.
  void post(std::function<void()> work);
  void on_signals(std::initializer_list<int> signals, std::function<void(int)> handler);

  asio::io_context& context();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

class Alarm {
 public:
  explicit Alarm(Loop& loop);
  Alarm(const Alarm&) = delete;
  Alarm& operator=(const Alarm&) = delete;
  ~Alarm();

  /// Each of these replaces what was set before.
  void at(Instant when, std::function<void()> work);
  void after(Seconds delay, std::function<void()> work) { at(Loop::now() + delay, std::move(work)); }
  void every(Seconds interval, std::function<void()> work);
  void cancel();
  bool is_set() const;

 private:
  struct Parts;
  std::shared_ptr<Parts> parts_;
};

}  // namespace sheaf
