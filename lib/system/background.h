#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "system/loop.h"
#include "world/error.h"

namespace sheaf {

/// Leaves the calling thread, and those that it starts, only the CPU that no other wants. There is no way
/// back.
void give_way();

/// A thread that does slow work in order, so that the loop need not wait for it.
class Background {
 public:
  explicit Background(Loop& loop);

  /// Runs `work` on the thread, and then `done` on the loop with its result or what it threw.
  /// Destroying the Background waits for the work in hand, and drops the rest and every `done`.
  template <class Work>
  void run(Work work, std::function<void(Result<std::invoke_result_t<Work>>)> done) {
    push([work = std::move(work), done = std::move(done)]() mutable -> std::function<void()> {
      return [result = attempt(work), done = std::move(done)]() mutable { done(std::move(result)); };
    });
  }

  std::stop_token stop_token() const { return thread_.get_stop_token(); }

 private:
  using Job = std::function<std::function<void()>()>;

  void push(Job job);
  void work(const std::stop_token& stop);

  Loop& loop_;
  std::mutex mutex_;
  std::condition_variable_any waiting_;
  std::deque<Job> jobs_;
  std::jthread thread_;
};

}  // namespace sheaf
