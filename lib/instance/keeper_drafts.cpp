// A command as a transaction: it is drafted, a handler adds to the draft, and the draft is committed whole.
#include "instance/keeper.h"
#include "world/text.h"

namespace sheaf {
namespace {

Dict overlaid(Dict state, const Dict& values) {
  for (const auto& [name, value] : values) state.insert_or_assign(name, value);
  return state;
}

bool can_grow(const Dict::value_type& entry) {
  return !entry.second.is_number() && entry.second.get_if<bool>() == nullptr;
}

}  // namespace

Progress& Keeper::progress_in(Draft& draft, AvatarId avatar) const {
  const auto known = progress_.find(avatar);
  return draft.progress.try_emplace(avatar, known != progress_.end() ? known->second : Progress{avatar})
      .first->second;
}

void Keeper::move(Draft& draft, AvatarId avatar, Footing footing, double heading, std::string how) const {
  const Floor& floor = rules_->layout.floor;
  Progress& progress = progress_in(draft, avatar);
  ++progress.placement;
  progress.footing = footing;
  if (floor.zones[floor.zone_of(footing)].when.always()) progress.refuge = footing;
  draft.moves[avatar] = {heading, std::move(how)};
}

void Keeper::run_handler(ScriptCall call, Draft draft, Drafted done) {
  if (!rules_->module.handles(call.event, call.target)) return done(std::move(draft));
  call.state = overlaid(state_, draft.values);
  for (const auto& [avatar, presence] : present_) call.players.push_back(presence.name);
  busy_ = true;
  surroundings_.run_script(call, [this, draft = std::move(draft), done = std::move(done),
                                  what = fmt::format("the {} handler of {}", name_of(call.event),
                                                     call.target)](Result<ScriptOutcome> outcome) mutable {
    busy_ = false;
    commands_.emplace_front([&] {
      const Result<void> taken = attempt([&] { take_outcome(or_fail(std::move(outcome)), draft); });
      if (taken) return done(std::move(draft));
      surroundings_.report(fmt::format("{} failed: {}", what, taken.error()));
      done(failure(taken.error()));
    });
    work();
  });
}

void Keeper::take_outcome(const ScriptOutcome& outcome, Draft& draft) const {
  const auto avatar_named = [this](const std::string& name) {
    const auto found = std::ranges::find(present_, name, [](const auto& each) { return each.second.name; });
    if (found == present_.end()) fail("\"{}\" is not here", name);
    return found->first;
  };
  if (outcome.tells.size() + outcome.moves.size() > limits::effects_of_a_handler) {
    fail("a handler may tell and move players at most {} times", limits::effects_of_a_handler);
  }
  for (const auto& [name, value] : outcome.changes) {
    const Declaration* declared = rules_->module.value(name);
    if (declared == nullptr || !fits(value, declared->type)) fail("\"{}\" cannot be set to that", name);
    draft.values.insert_or_assign(name, value);
  }
  if (std::ranges::any_of(outcome.changes, can_grow) &&
      to_json(overlaid(state_, draft.values)).size() > limits::state_bytes) {
    fail("the state would be over the limit of {} MiB", limits::state_bytes / limits::mib);
  }
  for (const ScriptOutcome::Tell& tell : outcome.tells) {
    if (count_characters(tell.text) > limits::line_characters) {
      fail("a line may have at most {} characters", limits::line_characters);
    }
    draft.lines[avatar_named(tell.player)].push_back(tell.text);
  }
  for (const ScriptOutcome::Move& order : outcome.moves) {
    const Spawn* spawn = rules_->layout.spawn(order.spawn);
    if (spawn == nullptr) {
      fail("{}: move_to(\"{}\"): the scene has no such spawn.{}", order.where, order.spawn,
           suggestion(order.spawn, all_names(rules_->layout.spawns)));
    }
    move(draft, avatar_named(order.player), spawn->footing, spawn->heading, order.how.substr(0, 32));
  }
  for (const ScriptOutcome::After& after : outcome.timers) {
    if (!rules_->module.handles(Event::timer, after.handler)) fail("\"{}\" is not a timer", after.handler);
    if (!draft.timers) draft.timers = timers_;
    if (draft.timers->size() >= limits::timers)
      fail("an instance may have at most {} timers", limits::timers);
    // No sooner than this, so that a timer that sets itself cannot keep the host busy.
    draft.timers->push_back({after.handler, play_time() + std::max(after.delay, limits::shortest_timer)});
  }
}

void Keeper::rescue_stranded(Draft& draft, const OpenZones& open) const {
  const Layout& layout = rules_->layout;
  for (const auto& [avatar, presence] : present_) {
    const Progress& progress = (draft.progress.contains(avatar) ? draft.progress : progress_).at(avatar);
    const ZoneId zone = layout.floor.zone_of(progress.footing);
    if (open[zone] || progress.footing == progress.refuge) continue;
    const Spawn* fallback = layout.spawn(layout.floor.zones[zone].fallback);
    if (fallback != nullptr && open[layout.floor.zone_of(fallback->footing)]) {
      move(draft, avatar, fallback->footing, fallback->heading, "fall");
    } else {
      move(draft, avatar, progress.refuge, presence.heading, "back");
    }
  }
}

Change Keeper::commit(Draft& draft) {
  std::erase_if(draft.values, [this](const auto& each) { return state_.at(each.first) == each.second; });
  const Floor& floor = rules_->layout.floor;
  const bool may_shift =
      !draft.values.empty() && !std::ranges::all_of(floor.zones, &Condition::always, &Zone::when);
  OpenZones open = may_shift ? open_zones(floor, overlaid(state_, draft.values)) : open_;
  if (may_shift || !draft.moves.empty()) rescue_stranded(draft, open);

  Record record{instance_, epoch_, sequence_ + 1, play_time(), {}, draft.timers};
  Change change{run_, number_ + 1, {}, draft.departed};
  for (const auto& [name, value] : draft.values) {
    const Keeping keeping = rules_->module.value(name)->keeping;
    if (keeping != Keeping::transient) record.values.emplace(name, value);
    if (keeping != Keeping::secret) change.values.emplace(name, value);
  }
  if (draft.must_save || draft.timers || !record.values.empty() || !draft.moves.empty()) {
    for (const auto& [avatar, progress] : draft.progress) record.avatars.push_back(progress);
    surroundings_.record(record);
    ++sequence_;
  }

  state_ = overlaid(std::move(state_), draft.values);
  open_ = std::move(open);
  if (draft.timers) timers_ = *draft.timers;
  for (const auto& [avatar, progress] : draft.progress) progress_.insert_or_assign(avatar, progress);
  for (const auto& [avatar, order] : draft.moves) {
    present_.at(avatar).heading = order.heading;
    change.placed.push_back(placed(avatar));
    change.placed.back().how = order.how;
  }
  if (!change.empty()) ++number_;
  return change;
}

void Keeper::announce(const Change& change, const Draft& draft, std::optional<AvatarId> informed) {
  if (!change.empty()) surroundings_.broadcast(change, informed);
  for (const auto& [avatar, lines] : draft.lines) surroundings_.tell(avatar, lines);
}

}  // namespace sheaf
