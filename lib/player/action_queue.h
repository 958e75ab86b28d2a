#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "protocol/exchange.h"
#include "protocol/keeper_messages.h"
#include "world/allowance.h"
#include "world/limits.h"

namespace sheaf {

/// A player's actions, from when they are made until their outcome is seen. They are numbered, sent in order
/// and no faster than the keeper allows, and sent again after a break.
class ActionQueue {
 public:
  using Done = std::function<void(const Outcome&)>;
  using Send = std::function<void(const Action&, Exchange::Reply<Action>)>;

  /// `answered` hears of each answer as it comes, and of each refusal.
  ActionQueue(Send send, Exchange::Reply<Action> answered)
      : send_(std::move(send)), answered_(std::move(answered)) {}

  bool empty() const { return actions_.empty(); }

  void add(Action action, Done done);
  /// Sends what it may, and finishes each action whose outcome is no later than change `seen`.
  void update(Instant now, std::int64_t seen);
  /// A keeper has sent its first snapshot, and the last action that it knows of is `last`.
  void resume(std::int64_t last);
  void abandon(const std::string& cause);

 private:
  struct Entry {
    Action action;
    Done done;
    bool sent = false;
    std::optional<Outcome> outcome;
  };

  Send send_;
  Exchange::Reply<Action> answered_;
  std::deque<std::shared_ptr<Entry>> actions_;
  std::int64_t last_ = 0;
  Allowance pace_{limits::actions_a_second, limits::actions_a_second};
};

}  // namespace sheaf
