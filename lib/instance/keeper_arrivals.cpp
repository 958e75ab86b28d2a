// Making an instance ready, and avatars coming and going.
#include <algorithm>

#include "instance/keeper.h"
#include "package/versions.h"

namespace sheaf {
namespace {

/// How far from where it stood an avatar may be put, in metres, when the layout has changed.
constexpr double same_place = 1;

}  // namespace

void Keeper::check(const Admission& admission) const {
  if (admission.resumes && !progress_.contains(admission.avatar)) fail("you have not been there");
  if (present_.size() >= limits::players_in_instance && !present_.contains(admission.avatar)) {
    fail("that instance is full: it holds {} players", limits::players_in_instance);
  }
}

void Keeper::prepare(Then then) {
  if (!unprepared_) return then({});
  const std::optional<Origin>& before = unprepared_->origin;
  const bool is_newer = !before || Version::parse(before->version) < Version::parse(rules_->version);
  Origin origin = before.value_or(Origin{});
  if (is_newer) origin.version = rules_->version;
  Draft draft;
  for (const Declaration& value : rules_->module.values) {
    if (!value.is_instances() || value.keeping == Keeping::transient) continue;
    origin.initial.emplace(value.name, value.initial);
    const Value& kept = entry(unprepared_->values, value.name);
    // With no handler to convert it, it is left as it is, for the module that it fits.
    if (!kept.is_null() && !fits(kept, value.type) && rules_->module.handler(Event::upgrade) != nullptr)
      draft.values.emplace(value.name, value.initial);
  }
  const bool upgrades = before && (is_newer || !draft.values.empty());
  if (!before || upgrades || origin.initial.size() != before->initial.size())
    draft.origin = std::move(origin);

  const auto done = [this, then = std::move(then)](Result<Draft> drafted) {
    // Playing on without the handler would write over what it should have carried across.
    if (!drafted) return then(failure("this age cannot be entered: its script failed"));
    Result<void> saved = finish(*drafted);
    if (saved) unprepared_.reset();
    then(std::move(saved));
  };
  if (before && !upgrades) return done(std::move(draft));
  run_handler(upgrades
                  ? ScriptCall{.event = Event::upgrade, .arguments = {unprepared_->values, before->version}}
                  : ScriptCall{.event = Event::create},
              std::move(draft), done);
}

void Keeper::arrive(Admission admission, OwnState own, Instant now, Arrived arrived) {
  enqueue(now, [this, admission = std::move(admission), own = std::move(own), arrived = std::move(arrived)] {
    if (const auto allowed = attempt([&] { check(admission); }); !allowed)
      return arrived(failure(allowed.error()));
    prepare([=, this](const Result<void>& prepared) {
      if (!prepared) return arrived(failure(prepared.error()));
      keep_calendar(surroundings_.unix_time(now_), [=, this] { admit(admission, own, arrived); });
    });
  });
}

void Keeper::admit(const Admission& admission, const OwnState& own, const Arrived& arrived) {
  const auto earlier = present_.find(admission.avatar);
  if (earlier == present_.end()) return enter(admission, own, arrived);
  // What is held here is newer than what was loaded, unless the avatar has been elsewhere since.
  const bool held = earlier->second.own.turn >= own.turn;
  if (held && admission.resumes) return enter(admission, earlier->second.own, arrived);
  leave(admission.avatar, [=, this](const Result<OwnState>& left) {
    left ? enter(admission, held ? *left : own, arrived) : arrived(failure(left.error()));
  });
}

void Keeper::enter(const Admission& admission, OwnState own, const Arrived& arrived) {
  const AvatarId avatar = admission.avatar;
  const bool is_new = !present_.contains(avatar);
  if (is_new) {
    for (const Declaration& value : rules_->module.values) {
      if (value.scope == Scope::player && value.keeping == Keeping::transient) own.values.erase(value.name);
    }
    Slot slot = 0;
    while (std::ranges::any_of(present_, [&](const auto& each) { return each.second.slot == slot; })) ++slot;
    present_.emplace(avatar, Presence{admission.name, slot, std::move(own), never});
  }
  present_.at(avatar).nick = admission.nick != admission.name ? admission.nick : "";
  present_.at(avatar).looks = admission.looks;
  present_.at(avatar).owns = admission.owns;
  Draft draft{.appears = avatar};
  Progress& progress = progress_in(draft, avatar);
  progress.name = admission.name;
  progress.present = true;
  progress.turn = ++own_in(draft, avatar).turn;
  place_arrival(admission, draft);

  const auto done = [=, this](Result<Draft> drafted) {
    Draft whole = std::move(drafted).value_or(draft);
    const Result<Change> change = attempt([&] { return commit(whole); });
    if (!change) {
      surroundings_.report(change.error());
      if (is_new) present_.erase(avatar);
      return arrived(failure("the shard cannot save just now"));
    }
    Snapshot first = snapshot(avatar, now_);
    first.whole.cues = change->cues;
    first.aside = whole.asides.extract(avatar).mapped();
    arrived(std::move(first));
    announce(*change, whole, avatar);
  };
  is_new ? run_handler({.event = Event::arrive, .player = admission.name}, draft, done) : done(draft);
}

void Keeper::place_arrival(const Admission& admission, Draft& draft) const {
  const AvatarId avatar = admission.avatar;
  const Layout& layout = rules_->layout;
  const Progress& progress = progress_in(draft, avatar);
  if (admission.resumes && progress.layout == rules_->layout_digest) {
    // The others must hear of the avatar, but it has not been moved.
    draft.moves[avatar];
    return;
  }
  if (admission.resumes) {
    const OpenZones open = floor_for(avatar, draft).open();
    if (const auto footing = locate(layout.floor, open, progress.footing.point, same_place)) {
      return move(draft, avatar, *footing, progress.heading, "");
    }
  }
  const Spawn* spawn = layout.spawn(admission.spawn);
  if (spawn == nullptr) spawn = layout.spawn(default_spawn);
  // A refuge from an earlier visit could lie beyond a door that has closed since.
  progress_in(draft, avatar).layout = {};
  move(draft, avatar, spawn->footing, spawn->heading, "link");
}

void Keeper::depart(AvatarId avatar, Instant now) {
  enqueue(now, [this, avatar] {
    if (!present_.contains(avatar)) return;
    prepare([this, avatar](const Result<void>& prepared) {
      prepared ? leave(avatar, [](const auto&) {}) : set_away(avatar, never);
    });
  });
}

void Keeper::leave(AvatarId avatar, std::function<void(Result<OwnState>)> then) {
  settle({.vanishes = avatar}, [=, this](Draft out_of_region) {
    call_handler({.event = Event::depart, .player = present_.at(avatar).name}, out_of_region,
                 [=, this](Result<Draft> drafted) {
                   vanish(avatar, std::move(drafted).value_or(out_of_region), then);
                 });
  });
}

void Keeper::vanish(AvatarId avatar, Draft draft, const std::function<void(Result<OwnState>)>& then) {
  const std::string name = present_.at(avatar).name;
  draft.must_save = true;
  draft.moves.erase(avatar);
  draft.asides.erase(avatar);
  own_in(draft, avatar);
  Progress& progress = progress_in(draft, avatar);
  progress.present = false;
  progress.asking.reset();
  for (const Declaration& item : rules_->module.values) {
    const Value& carrier = entry(draft.values.contains(item.name) ? draft.values : state_, item.name);
    if (item.scope == Scope::item && carrier == name) draft.values.insert_or_assign(item.name, "");
  }
  if (const Result<void> saved = finish(draft); !saved) {
    set_away(avatar, now_);
    return then(failure(saved.error()));
  }
  then(std::move(present_.extract(avatar).mapped().own));
}

void Keeper::suspend(AvatarId avatar, Instant now) {
  enqueue(now, [this, avatar] {
    if (!is_here(avatar)) return;
    Draft clocks{.must_save = true};
    own_in(clocks, avatar);
    progress_in(clocks, avatar);
    finish(clocks);
    set_away(avatar, now_ + grace);
  });
}

void Keeper::set_away(AvatarId avatar, Instant until) {
  Presence& presence = present_.at(avatar);
  if (std::exchange(presence.away_until, until)) return;
  surroundings_.broadcast({.run = run_, .number = ++number_, .departed = {presence.slot}}, avatar);
}

}  // namespace sheaf
