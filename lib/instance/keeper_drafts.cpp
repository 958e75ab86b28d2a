// A command as a transaction: it is drafted, a handler adds to the draft, and the draft is committed whole.
#include <algorithm>
#include <set>

#include "instance/keeper.h"

namespace sheaf {
namespace {

constexpr Seconds stall{1};

}  // namespace

const Progress& Keeper::progress_of(AvatarId avatar, const Draft& draft) const {
  return (draft.progress.contains(avatar) ? draft.progress : progress_).at(avatar);
}

Progress& Keeper::progress_in(Draft& draft, AvatarId avatar) const {
  const auto known = progress_.find(avatar);
  return draft.progress.try_emplace(avatar, known != progress_.end() ? known->second : Progress{avatar})
      .first->second;
}

OwnState& Keeper::own_in(Draft& draft, AvatarId avatar) const {
  return draft.own.try_emplace(avatar, present_.at(avatar).own).first->second;
}

std::vector<Timer>& Keeper::timers_in(Draft& draft) const {
  return draft.timers ? *draft.timers : draft.timers.emplace(timers_);
}

void Keeper::add_shared(Draft& draft) const {
  for (const Declaration& value : rules_->module.values) {
    if (value.scope == Scope::shared)
      draft.values.insert_or_assign(value.name, value.in(surroundings_.shared()));
  }
  for (Deed& deed : draft.deeds) {
    deed.sequence = sequence_ + 1;
    deed.time = surroundings_.unix_time(now_).time_since_epoch();
    deed.apply(draft.values);
  }
}

void Keeper::save(const Draft& draft) {
  Record record{.instance = instance_,
                .age = rules_->age,
                .epoch = epoch_,
                .sequence = sequence_ + 1,
                .play_time = play_time_,
                .timers = draft.timers,
                .origin = draft.origin,
                .calendar = draft.calendar,
                .deeds = draft.deeds};
  const auto is_passing = [this](const Dict::value_type& each) {
    const Declaration* declared = rules_->module.value(each.first);
    return declared != nullptr && declared->keeping == Keeping::transient;
  };
  for (const auto& each : draft.values) {
    const Declaration* declared = rules_->module.value(each.first);
    if (declared != nullptr && declared->is_instances() && !is_passing(each)) record.values.insert(each);
  }
  for (const auto& [avatar, own] : draft.own) std::erase_if(record.own.emplace_back(own).values, is_passing);
  const auto asks = [this](const auto& each) {
    const auto known = progress_.find(each.first);
    return known == progress_.end() || each.second.asking != known->second.asking;
  };
  if (!draft.must_save && !record.timers && !record.origin && !record.calendar && record.values.empty() &&
      record.own.empty() && record.deeds.empty() && draft.moves.empty() &&
      std::ranges::none_of(draft.progress, asks)) {
    return;
  }
  for (const auto& [avatar, progress] : draft.progress) record.avatars.push_back(progress);
  surroundings_.record(record);
  ++sequence_;
  calls_ = 0;
}

Change Keeper::commit(Draft& draft) {
  add_shared(draft);
  if (!draft.origin)
    std::erase_if(draft.values,
                  [this](const auto& each) { return entry(state_, each.first) == each.second; });
  for (auto& [avatar, own] : draft.own) own.play_time = present_.at(avatar).own.play_time;
  rescue_stranded(draft);
  save(draft);

  Change change{.run = run_, .number = number_ + 1, .cues = draft.cues};
  for (const auto& [name, value] : draft.values) {
    state_.insert_or_assign(name, value);
    const Declaration* declared = rules_->module.value(name);
    if (declared == nullptr || declared->keeping != Keeping::secret) change.values.emplace(name, value);
  }
  if (!draft.values.empty() && floor_.change(state_)) change.carriers = floor_.progress();
  if (draft.timers) timers_ = *draft.timers;
  if (draft.calendar) calendar_ = *draft.calendar;
  std::set<AvatarId> touched;
  for (const auto& [avatar, progress] : draft.progress) {
    if (std::exchange(progress_[avatar], progress).asking != progress.asking) touched.insert(avatar);
  }
  for (const auto& [avatar, own] : draft.own) {
    present_.at(avatar).own = own;
    touched.insert(avatar);
  }
  if (draft.appears) present_.at(*draft.appears).away_until.reset();
  if (draft.vanishes && !std::exchange(present_.at(*draft.vanishes).away_until, now_)) {
    change.departed.push_back(present_.at(*draft.vanishes).slot);
  }
  for (const auto& [avatar, how] : draft.moves) {
    if (!is_here(avatar)) continue;
    change.placed.push_back(placed(avatar));
    change.placed.back().how = how;
  }
  for (const AvatarId avatar : touched) draft.asides[avatar].own = own_of(avatar);
  std::erase_if(draft.asides, [this](const auto& each) { return !is_here(each.first); });
  for (const auto& [avatar, aside] : draft.asides) open_book(avatar, aside.link);
  if (!change.empty()) ++number_;
  // Not every draft has been settled: a new hour, say, may have taken the floor from under someone.
  if (first_unsettled({})) settle_soon();
  return change;
}

void Keeper::open_book(AvatarId avatar, const std::string& link) {
  if (link.empty()) return;
  const auto [age, spawn] = split_link(link);
  surroundings_.open_book({avatar, present_.at(avatar).name, age, spawn});
}

void Keeper::announce(const Change& change, const Draft& draft, std::optional<AvatarId> informed) {
  if (!change.empty()) surroundings_.broadcast(change, informed);
  for (const auto& [avatar, aside] : draft.asides) surroundings_.tell(avatar, aside);
}

Result<void> Keeper::finish(Draft& draft) {
  const Result<Change> change = attempt([&] { return commit(draft); });
  if (change) {
    announce(*change, draft, std::nullopt);
    return {};
  }
  surroundings_.report(change.error());
  stalled_until_ = now_ + stall;
  return failure("the shard cannot save just now");
}

}  // namespace sheaf
