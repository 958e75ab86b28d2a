// Play time, with its timers and statuses, and the calendar.
#include "instance/keeper.h"

namespace sheaf {
namespace {

/// Rounding must not leave something just short of due at the moment that was named for it.
constexpr Seconds slack{1e-4};

PlayTime due_of(const Status& status) {
  return std::min(status.ends.value_or(PlayTime::max()), status.next_tick.value_or(PlayTime::max()));
}

/// The beat is kept, but what a stall has missed is not made up.
PlayTime next_beat(PlayTime due, Seconds every, PlayTime now) {
  return due + every > now ? due + every : now + every;
}

}  // namespace

void Keeper::count_play_time(Instant now) {
  const Seconds elapsed = now - std::exchange(now_, now);
  if (is_occupied()) play_time_ += elapsed;
  for (auto& [avatar, presence] : present_) {
    if (!presence.away_until) presence.own.play_time += elapsed;
  }
}

Instant Keeper::next_timer() const {
  if (busy_) return never;
  Instant next = never;
  for (const auto& [avatar, presence] : present_) {
    next = std::min(next, presence.away_until.value_or(calendar_due_));
    if (presence.away_until) continue;
    for (const Status& status : presence.own.statuses) {
      if (status.ends || status.next_tick)
        next = std::min(next, now_ + (due_of(status) - presence.own.play_time));
    }
  }
  if (is_occupied()) {
    next = std::min(next, floor_.next_rest());
    for (const Timer& timer : timers_) next = std::min(next, now_ + (timer.due - play_time_));
  }
  return std::max(next, stalled_until_);
}

void Keeper::advance(Instant now) {
  enqueue(now, [this] {
    if (now_ >= stalled_until_) do_what_is_due();
  });
}

void Keeper::do_what_is_due() {
  // The one that is most overdue goes first, so that none can starve another.
  Seconds longest = -slack;
  std::function<void()> first;
  const auto consider = [&](Seconds overdue, auto work) {
    if (overdue <= longest) return;
    longest = overdue;
    first = work;
  };
  if (is_occupied()) {
    for (std::size_t i = 0; i < timers_.size(); ++i)
      consider(play_time_ - timers_[i].due, [this, i] { fire_timer(i); });
    consider(now_ - calendar_due_, [this] { keep_calendar(surroundings_.unix_time(now_), [] {}); });
  }
  for (const auto& each : present_) {
    const AvatarId avatar = each.first;
    const Presence& presence = each.second;
    if (presence.away_until) consider(now_ - *presence.away_until, [this, avatar] { depart(avatar, now_); });
    for (std::size_t i = 0; !presence.away_until && i < presence.own.statuses.size(); ++i) {
      consider(presence.own.play_time - due_of(presence.own.statuses[i]),
               [this, avatar, i] { fire_status(avatar, i); });
    }
  }
  if (first) first();
}

void Keeper::fire_timer(std::size_t index) {
  const Timer timer = timers_[index];
  const bool is_known = rules_->module.handler(Event::timer, timer.handler) != nullptr;
  if (!is_known)
    surroundings_.report(fmt::format("a timer is dropped, since the module no longer has {}", timer.handler));
  Draft draft;
  std::vector<Timer>& timers = timers_in(draft);
  if (is_known && timer.every > Seconds(0)) {
    timers[index].due = next_beat(timer.due, timer.every, play_time_);
  } else {
    timers.erase(timers.begin() + static_cast<std::ptrdiff_t>(index));
  }
  run_regardless({.event = Event::timer, .target = timer.handler, .arguments = timer.arguments},
                 std::move(draft), [](const auto&) {});
}

void Keeper::fire_status(AvatarId avatar, std::size_t index) {
  Draft draft;
  OwnState& own = own_in(draft, avatar);
  Status& status = own.statuses[index];
  ScriptCall call{.event = Event::tick, .target = status.name, .player = present_.at(avatar).name};
  if (status.next_tick && *status.next_tick <= due_of(status) + slack) {
    status.next_tick = next_beat(*status.next_tick, status.every, own.play_time);
  } else {
    call.event = Event::lapse;
    own.statuses.erase(own.statuses.begin() + static_cast<std::ptrdiff_t>(index));
  }
  run_regardless(std::move(call), std::move(draft), [](const auto&) {});
}

void Keeper::keep_calendar(UnixTime time, std::function<void()> then) {
  const Calendar& calendar = rules_->calendar;
  // However often an event has come round unseen, it is handled once, and the one longest ago goes first.
  Dict marks;
  const Handler* first = nullptr;
  Calendar::Occurrence oldest{0, Seconds(-1)};
  for (const Handler& handler : rules_->module.handlers) {
    if (handler.event != Event::calendar) continue;
    const Calendar::Occurrence last = calendar.last(handler.target, time);
    const Value& mark = entry(calendar_, handler.target);
    const bool missed = !mark.is_null() && mark.integer() < last.number;
    marks.emplace(handler.target, missed ? mark : last.number);
    if (missed && last.ago > oldest.ago) std::tie(first, oldest) = std::pair(&handler, last);
  }
  if (first != nullptr) marks[first->target] = oldest.number;

  Draft draft{.values = calendar_values(calendar.date(time))};
  if (marks != calendar_) draft.calendar = std::move(marks);
  calendar_due_ = now_ + std::max(calendar.until_change(surroundings_.unix_time(now_)) + 10 * slack,
                                  limits::shortest_timer);
  if (first == nullptr) {
    finish(draft);
    return then();
  }
  run_regardless({.event = Event::calendar, .target = first->target}, std::move(draft),
                 [this, time, then = std::move(then)](const Result<void>& saved) {
                   if (saved) return keep_calendar(time, then);
                   calendar_due_ = now_;
                   then();
                 });
}

}  // namespace sheaf
