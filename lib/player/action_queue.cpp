#include "player/action_queue.h"

namespace sheaf {

void ActionQueue::add(Action action, Done done) {
  action.number = ++last_;
  actions_.push_back(std::make_shared<Entry>(Entry{std::move(action), std::move(done)}));
}

void ActionQueue::update(Instant now, std::int64_t seen) {
  while (!empty() && actions_.front()->outcome && actions_.front()->outcome->number <= seen) {
    const std::shared_ptr<Entry> entry = actions_.front();
    actions_.pop_front();
    entry->done(*entry->outcome);
  }
  for (const std::shared_ptr<Entry>& entry : actions_) {
    if (entry->sent) continue;
    if (!pace_.take(now)) return;
    entry->sent = true;
    send_(entry->action, [this, weak = std::weak_ptr(entry)](Answer<Outcome> answer) {
      const std::shared_ptr<Entry> waiting = weak.lock();
      if (!waiting) return;
      if (answer || !answer.error().passing) {
        waiting->outcome = answer ? *answer : Outcome{.refusal = answer.error().cause};
      }
      answered_(std::move(answer));
    });
  }
}

void ActionQueue::resume(std::int64_t last) {
  last_ = std::max(last_, last);
  for (std::shared_ptr<Entry>& entry : actions_) {
    // A new entry, so that a late answer to the old one is not heard.
    entry = std::make_shared<Entry>(*entry);
    entry->sent = entry->outcome.has_value();
    if (entry->outcome) entry->outcome->number = 0;
  }
}

void ActionQueue::abandon(const std::string& cause) {
  for (const auto& entry : std::exchange(actions_, {})) entry->done({.refusal = cause});
}

}  // namespace sheaf
