// The keeper's queue of commands, and what it shows to each player.
#include "instance/keeper.h"

#include <algorithm>

namespace sheaf {

Keeper::Keeper(KeeperSurroundings& surroundings, std::shared_ptr<const Rules> rules, Record saved,
               std::string run, Instant now)
    : surroundings_(surroundings),
      rules_(std::move(rules)),
      instance_(saved.instance),
      epoch_(saved.epoch),
      sequence_(saved.sequence),
      seed_(saved.seed),
      run_(std::move(run)),
      floor_(rules_->layout, {}, now),
      timers_(saved.timers.value_or(std::vector<Timer>())),
      calendar_(saved.calendar.value_or(Dict())),
      now_(now),
      play_time_(saved.play_time) {
  if (saved.origin) saved.values.insert(saved.origin->initial.begin(), saved.origin->initial.end());
  for (const Declaration& value : rules_->module.values) {
    if (value.scope == Scope::player) continue;
    const Dict& kept = value.scope == Scope::shared ? surroundings_.shared() : saved.values;
    state_.emplace(value.name, value.keeping == Keeping::transient ? value.initial : value.in(kept));
  }
  floor_ = LiveFloor(rules_->layout, state_, now);
  for (Progress& progress : saved.avatars) {
    if (progress.present) {
      const auto own = std::ranges::find(saved.own, progress.avatar, &OwnState::avatar);
      Presence away{progress.name, static_cast<Slot>(present_.size()),
                    own != saved.own.end() ? *own : OwnState{progress.avatar}, now + grace};
      // If the avatar has been elsewhere since, what is written here no longer counts.
      away.own.turn = progress.turn;
      present_.emplace(progress.avatar, std::move(away));
    }
    progress_.emplace(progress.avatar, std::move(progress));
  }
  unprepared_ = Record{.values = std::move(saved.values), .origin = std::move(saved.origin)};
}

Keeper::Passing Keeper::passing() const {
  Passing passing{state_};
  for (const auto& [avatar, presence] : present_) passing.own.emplace(avatar, presence.own.values);
  return passing;
}

void Keeper::take_over(const Passing& passing) {
  for (const Declaration& value : rules_->module.values) {
    if (value.keeping != Keeping::transient) continue;
    if (value.scope != Scope::player) {
      state_[value.name] = value.in(passing.values);
      continue;
    }
    for (const auto& [avatar, own] : passing.own) {
      if (present_.contains(avatar)) present_.at(avatar).own.values[value.name] = value.in(own);
    }
  }
  floor_ = LiveFloor(rules_->layout, state_, now_);
}

void Keeper::enqueue(Instant now, std::function<void()> command) {
  count_play_time(now);
  // A deck that comes to rest closes the floor under it.
  if (floor_.advance(now) && is_occupied()) settle_soon();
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

void Keeper::refresh(Instant now) {
  enqueue(now, [this] {
    if (is_occupied()) keep_calendar(surroundings_.unix_time(now_), [] {});
  });
}

void Keeper::set_values(Dict values, Instant now) {
  Draft draft;
  for (auto& [name, value] : values)
    take_value({.name = name, .value = std::move(value)}, std::nullopt, draft);
  enqueue(now, [this, draft = std::move(draft)]() mutable { finish(draft); });
}

Value Keeper::value(const std::string& name, std::string_view player) const {
  const Declaration* declared = rules_->module.value(name);
  if (declared == nullptr || declared->scope != Scope::player) return entry(state_, name);
  const std::optional<AvatarId> avatar = avatar_named(player);
  return avatar ? declared->in(present_.at(*avatar).own.values) : Value();
}

bool Keeper::is_here(AvatarId avatar) const {
  const auto found = present_.find(avatar);
  return found != present_.end() && !found->second.away_until;
}

bool Keeper::is_occupied() const {
  return std::ranges::any_of(present_, [](const auto& each) { return !each.second.away_until; });
}

std::optional<AvatarId> Keeper::avatar_named(std::string_view name) const {
  const auto found =
      std::ranges::find_if(present_, [&](const auto& each) { return each.second.name == name; });
  return found != present_.end() ? std::optional(found->first) : std::nullopt;
}

Placed Keeper::placed(AvatarId avatar) const {
  const Presence& presence = present_.at(avatar);
  const Progress& progress = progress_.at(avatar);
  return {presence.slot,
          presence.name,
          progress.placement,
          progress.footing.cell,
          pose_on(floor_, progress.footing, progress.heading),
          "",
          presence.nick,
          presence.looks};
}

Own Keeper::own_of(AvatarId avatar) const {
  const OwnState& state = present_.at(avatar).own;
  Own own{.statuses = all_names(state.statuses)};
  for (const Declaration& value : rules_->module.values) {
    if (value.scope != Scope::player || value.keeping == Keeping::secret) continue;
    own.values.emplace(value.name, value.in(state.values));
  }
  if (const auto& asking = progress_.at(avatar).asking) own.question = asking->question;
  return own;
}

Dict Keeper::view_of(AvatarId avatar, const Draft& draft) const {
  Dict view;
  for (const std::string& name : rules_->layout.shown_values) {
    const Declaration* declared = rules_->module.value(name);
    if (declared != nullptr && declared->scope == Scope::player) {
      const OwnState& own = draft.own.contains(avatar) ? draft.own.at(avatar) : present_.at(avatar).own;
      view.emplace(name, declared->in(own.values));
    } else {
      view.emplace(name, entry(draft.values.contains(name) ? draft.values : state_, name));
    }
  }
  return view;
}

Snapshot Keeper::snapshot(AvatarId avatar, Instant now) const {
  Snapshot snapshot{.whole = {run_, number_, state_},
                    .layout = rules_->layout_digest,
                    .slot = present_.at(avatar).slot,
                    .action = progress_.at(avatar).action,
                    .aside = {own_of(avatar)},
                    .listens = rules_->module.handler(Event::say) != nullptr,
                    .calendar = rules_->calendar,
                    .time = surroundings_.unix_time(now).time_since_epoch().count()};
  LiveFloor floor = floor_;
  floor.advance(now);
  snapshot.whole.carriers = floor.progress();
  for (const Declaration& value : rules_->module.values) {
    if (value.keeping == Keeping::secret) snapshot.whole.values.erase(value.name);
    if (value.scope == Scope::item) snapshot.items.push_back({value.name, value.label});
  }
  for (const auto& [other, presence] : present_) {
    if (!presence.away_until) snapshot.whole.placed.push_back(placed(other));
  }
  return snapshot;
}

}  // namespace sheaf
