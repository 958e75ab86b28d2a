// The keeper's queue of commands, arrivals and timers.
#include "instance/keeper.h"

namespace sheaf {

Keeper::Keeper(Surroundings& surroundings, std::shared_ptr<const Rules> rules, Record saved, std::string run)
    : surroundings_(surroundings),
      rules_(std::move(rules)),
      instance_(saved.instance),
      epoch_(saved.epoch),
      sequence_(saved.sequence),
      run_(std::move(run)),
      timers_(saved.timers.value_or(std::vector<Timer>())),
      banked_(saved.play_time) {
  for (const Declaration& value : rules_->module.values) {
    const Value& kept = entry(saved.values, value.name);
    state_.emplace(value.name,
                   value.keeping != Keeping::transient && fits(kept, value.type) ? kept : value.initial);
  }
  open_ = open_zones(rules_->layout.floor, state_);
  for (const Progress& progress : saved.avatars) progress_.emplace(progress.avatar, progress);
}

void Keeper::enqueue(Instant now, std::function<void()> command) {
  now_ = now;
  commands_.push_back(std::move(command));
  work();
}

void Keeper::work() {
  if (std::exchange(working_, true)) return;
  while (!busy_ && !commands_.empty()) {
    const std::function<void()> command = std::move(commands_.front());
    commands_.pop_front();
    command();
  }
  working_ = false;
}

PlayTime Keeper::play_time() const {
  return is_empty() ? banked_ : banked_ + (now_ - occupied_since_);
}

void Keeper::check(const Admission& admission) const {
  if (admission.resumes && !progress_.contains(admission.avatar)) fail("you have not been there");
  if (present_.size() >= limits::players_in_instance && !present_.contains(admission.avatar)) {
    fail("that instance is full: it holds {} players", limits::players_in_instance);
  }
}

void Keeper::arrive(Admission admission, Instant now, std::function<void(Result<void>)> arrived) {
  enqueue(now, [this, admission = std::move(admission), arrived = std::move(arrived)] {
    admit(admission, arrived);
  });
}

void Keeper::admit(const Admission& admission, const std::function<void(Result<void>)>& arrived) {
  if (auto allowed = attempt([&] { check(admission); }); !allowed) return arrived(std::move(allowed));
  const AvatarId avatar = admission.avatar;
  Slot slot = 0;
  while (std::ranges::any_of(present_, [&](const auto& each) { return each.second.slot == slot; })) ++slot;
  if (is_empty()) occupied_since_ = now_;
  const bool is_new = present_.try_emplace(avatar, Presence{admission.name, slot}).second;

  Draft draft;
  Progress& progress = progress_in(draft, avatar);
  const Layout& layout = rules_->layout;
  if (admission.resumes && progress.layout == rules_->layout_digest) {
    // The others must hear of the avatar, but it has not been moved.
    draft.moves[avatar] = {present_.at(avatar).heading};
  } else {
    const Spawn* start = layout.spawn(default_spawn);
    const Spawn* spawn = layout.spawn(admission.spawn) != nullptr ? layout.spawn(admission.spawn) : start;
    progress.layout = rules_->layout_digest;
    progress.refuge = start->footing;
    move(draft, avatar, spawn->footing, spawn->heading, "link");
  }
  const Result<Change> change = attempt([&] { return commit(draft); });
  if (!change) {
    if (is_new) present_.erase(avatar);
    return arrived(failure(change.error()));
  }
  arrived({});
  announce(*change, draft, avatar);
}

void Keeper::depart(AvatarId avatar, Instant now) {
  enqueue(now, [this, avatar] {
    const PlayTime time = play_time();
    const auto leaver = present_.extract(avatar);
    if (leaver.empty()) return;
    if (is_empty()) banked_ = time;
    Draft draft{.departed = {leaver.mapped().slot}, .must_save = is_empty()};
    Result<Change> change = attempt([&] { return commit(draft); });
    if (!change) {
      // Only the play time could not be saved, and the avatar has gone all the same.
      draft.must_save = false;
      change = commit(draft);
    }
    announce(*change, draft, std::nullopt);
  });
}

Placed Keeper::placed(AvatarId avatar) const {
  const Presence& presence = present_.at(avatar);
  const Progress& progress = progress_.at(avatar);
  return {presence.slot,
          presence.name,
          progress.placement,
          progress.footing.cell,
          {progress.footing.point, presence.heading}};
}

Snapshot Keeper::snapshot(AvatarId avatar) const {
  Snapshot snapshot{
      {run_, number_}, rules_->layout_digest, present_.at(avatar).slot, progress_.at(avatar).action};
  for (const Declaration& value : rules_->module.values) {
    if (value.keeping != Keeping::secret) snapshot.whole.values.emplace(value.name, state_.at(value.name));
  }
  for (const auto& [other, presence] : present_) snapshot.whole.placed.push_back(placed(other));
  return snapshot;
}

Instant Keeper::next_timer() const {
  if (is_empty() || timers_.empty() || busy_) return never;
  return occupied_since_ + (std::ranges::min(timers_, {}, &Timer::due).due - banked_);
}

void Keeper::advance(Instant now) {
  enqueue(now, [this] {
    if (next_timer() <= now_) fire_timer();
  });
}

void Keeper::fire_timer() {
  // A timer fires once, whether or not its handler works.
  const auto first = std::ranges::min_element(timers_, {}, &Timer::due);
  const std::string handler = first->handler;
  timers_.erase(first);
  if (!rules_->module.handles(Event::timer, handler)) {
    surroundings_.report(fmt::format("a timer is dropped, since the module no longer has {}", handler));
  }
  run_handler({Event::timer, handler}, {.timers = timers_}, [this](Result<Draft> drafted) {
    Draft draft = drafted ? std::move(*drafted) : Draft{.timers = timers_};
    const Result<Change> change = attempt([&] { return commit(draft); });
    change ? announce(*change, draft, std::nullopt) : surroundings_.report(change.error());
  });
}

}  // namespace sheaf
