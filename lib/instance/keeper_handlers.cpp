// Running a handler on a copy of the instance.
#include "instance/keeper.h"

namespace sheaf {

void Keeper::describe(ScriptCall& call, const Draft& draft) {
  call.state = state_;
  overlay(call.state, draft.values);
  std::vector<const Declaration*> per_player;
  for (const Declaration& value : rules_->module.values) {
    if (value.scope == Scope::shared) call.state[value.name] = value.in(surroundings_.shared());
    if (value.scope == Scope::player) per_player.push_back(&value);
  }
  for (const auto& [avatar, presence] : present_) {
    call.players.push_back(presence.name);
    if (presence.owns) call.owners.push_back(presence.name);
    if (const std::string& region = progress_of(avatar, draft).region; !region.empty()) {
      call.regions.emplace(presence.name, region);
    }
    const OwnState& own = draft.own.contains(avatar) ? draft.own.at(avatar) : presence.own;
    Dict values;
    for (const Declaration* value : per_player) values.emplace(value->name, value->in(own.values));
    if (!values.empty()) call.own.emplace(presence.name, std::move(values));
    Dict statuses;
    for (const Status& status : own.statuses) {
      statuses.emplace(status.name,
                       status.ends ? Value(std::max((*status.ends - own.play_time).count(), 0.0)) : Value());
    }
    if (!statuses.empty()) call.statuses.emplace(presence.name, std::move(statuses));
  }
  for (const Timer& timer : draft.timers ? *draft.timers : timers_) {
    if (!timer.key.empty()) call.timers.emplace(timer.key, std::max((timer.due - play_time_).count(), 0.0));
  }
  call.date = rules_->calendar.date(surroundings_.unix_time(now_));
  call.play_time = play_time_;
  call.seed = fmt::format("{} {} {}", seed_, sequence_, calls_++);
}

void Keeper::run_handler(ScriptCall call, Draft draft, Drafted done) {
  call_handler(std::move(call), std::move(draft), [this, done = std::move(done)](Result<Draft> drafted) {
    drafted ? settle(std::move(*drafted), done) : done(std::move(drafted));
  });
}

void Keeper::call_handler(ScriptCall call, Draft draft, Drafted done) {
  const Handler* handler = rules_->module.handler(call.event, call.target);
  if (handler == nullptr) return done(std::move(draft));
  if (!handler->pattern.empty())
    call.arguments.insert(call.arguments.begin(), std::exchange(call.target, handler->pattern));
  describe(call, draft);
  busy_ = true;
  surroundings_.run_script(call, [this, handler, draft = std::move(draft),
                                  done = std::move(done)](Result<ScriptOutcome> outcome) mutable {
    busy_ = false;
    commands_.emplace_front([&] {
      const Result<void> taken = attempt([&] { take_outcome(or_fail(std::move(outcome)), draft); });
      if (taken) return done(std::move(draft));
      surroundings_.report(fmt::format("the handler at {} failed: {}", handler->where, taken.error()));
      done(failure(taken.error()));
    });
    work();
  });
}

void Keeper::run_regardless(ScriptCall call, Draft draft, Then then) {
  run_handler(std::move(call), draft, [this, draft, then = std::move(then)](Result<Draft> drafted) {
    Draft whole = std::move(drafted).value_or(draft);
    then(finish(whole));
  });
}

}  // namespace sheaf
