#include "system/background.h"

#include <sched.h>

namespace sheaf {

void give_way() {
  const sched_param none{};
  sched_setscheduler(0, SCHED_IDLE, &none);
}

Background::Background(Loop& loop)
    : loop_(loop), thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Background::push(Job job) {
  {
    const std::scoped_lock lock(mutex_);
    jobs_.push_back(std::move(job));
  }
  waiting_.notify_one();
}

void Background::work(const std::stop_token& stop) {
  while (true) {
    std::unique_lock lock(mutex_);
    waiting_.wait(lock, stop, [this] { return !jobs_.empty(); });
    if (stop.stop_requested()) return;
    const Job job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    loop_.post([stop, done = job()] {
      if (!stop.stop_requested()) done();
    });
  }
}

}  // namespace sheaf
