// What a player may do, and what comes of it.
#include "instance/keeper.h"
#include "world/things.h"

namespace sheaf {
namespace {

/// A player learns nothing of why, since an exception's text may hold a secret.
const std::string handler_failed = "that did not work: the age's script failed";

}  // namespace

void Keeper::act(AvatarId avatar, Action action, Instant now, std::function<void(Outcome)> reply) {
  const auto presence = present_.find(avatar);
  if (presence != present_.end() && !presence->second.allowance.take(now)) {
    return reply({fmt::format("too fast: the limit is {} actions a second", limits::actions_a_second)});
  }
  if (commands_.size() >= limits::waiting_actions) {
    return reply({fmt::format("the age is busy: {} actions are waiting", limits::waiting_actions)});
  }
  enqueue(now, [this, avatar, action = std::move(action), reply = std::move(reply)] {
    if (!present_.contains(avatar)) return reply({"you are not in this instance"});
    const Progress& progress = progress_.at(avatar);
    // Only an action that changed something has its number kept. Any other is safe to do again.
    if (action.number <= progress.action) return reply({.number = number_});
    if (action.placement != progress.placement) return reply({"you were moved first", number_});
    action.crossing ? cross(avatar, action, reply) : use(avatar, action, reply);
  });
}

void Keeper::use(AvatarId avatar, const Action& action, const std::function<void(Outcome)>& reply) {
  const Layout& layout = rules_->layout;
  const Thing* thing = layout.thing(action.thing);
  const auto input = attempt([&] {
    if (thing == nullptr || !thing->when.holds(state_)) fail("that is not there");
    const Spawn* stand = layout.spawn(thing->stand);
    const ZoneId zone = layout.floor.zone_of(progress_.at(avatar).footing);
    const auto is_near = [&](Footing footing) {
      if (!layout.floor.has(footing) || layout.floor.zone_of(footing) != zone) return false;
      return stand != nullptr ? layout.floor.zone_of(stand->footing) == zone
                              : can_reach(layout, *thing, state_, footing.point);
    };
    if (!action.footing || !is_near(*action.footing)) fail("{} is out of reach", thing->name);
    return read_input(*thing, action.input);
  });
  if (!input) return reply({input.error(), number_});

  Draft draft;
  progress_in(draft, avatar).footing = *action.footing;
  if (!thing->toggle.empty()) draft.values.emplace(thing->toggle, !state_.at(thing->toggle).truthy());
  const ScriptCall call{
      .event = Event::use, .target = thing->name, .player = present_.at(avatar).name, .input = *input};
  run_handler(call, std::move(draft), [this, avatar, action, thing, reply](Result<Draft> drafted) {
    if (!drafted) return reply({handler_failed, number_});
    conclude(avatar, action, std::move(*drafted), {}, [&](Outcome outcome) {
      if (outcome.refusal.empty() && !thing->link.empty()) {
        const std::size_t hash = std::min(thing->link.find('#'), thing->link.size());
        outcome.link = {thing->link.substr(0, hash)};
        surroundings_.open_book({avatar, present_.at(avatar).name, outcome.link,
                                 thing->link.substr(std::min(hash + 1, thing->link.size()))});
      }
      reply(std::move(outcome));
    });
  });
}

void Keeper::cross(AvatarId avatar, const Action& action, const std::function<void(Outcome)>& reply) {
  const Floor& floor = rules_->layout.floor;
  const Crossing& crossing = *action.crossing;
  const Footing known = progress_.at(avatar).footing;
  const auto turn_back = [this, avatar, action, reply](Footing footing, const std::string& why) {
    Draft draft;
    move(draft, avatar, footing, present_.at(avatar).heading, "back");
    conclude(avatar, action, std::move(draft), {why}, reply);
  };
  if (!is_possible(floor, crossing) || floor.zone_of(crossing.from) != floor.zone_of(known)) {
    return turn_back(known, "you cannot get there from here");
  }
  present_.at(avatar).heading = heading_of(flat(crossing.to.point - crossing.from.point));
  if (!open_[floor.zone_of(crossing.to)]) return turn_back(crossing.from, "the way is closed");

  const Zone& left = floor.zones[floor.zone_of(crossing.from)];
  const Zone& entered = floor.zones[floor.zone_of(crossing.to)];
  Draft draft{.must_save = true};
  Progress& progress = progress_in(draft, avatar);
  progress.footing = crossing.to;
  if (left.when.always()) progress.refuge = crossing.from;
  const std::string region = entered.region != left.region ? entered.region : "";
  const ScriptCall call{.event = Event::enter, .target = region, .player = present_.at(avatar).name};
  run_handler(call, std::move(draft), [this, avatar, action, reply, turn_back](Result<Draft> drafted) {
    if (drafted) return conclude(avatar, action, std::move(*drafted), {}, reply);
    surroundings_.tell(avatar, {handler_failed});
    turn_back(action.crossing->from, handler_failed);
  });
}

void Keeper::conclude(AvatarId avatar, const Action& action, Draft draft, Outcome outcome,
                      const std::function<void(Outcome)>& reply) {
  if (draft.must_save || draft.timers || !draft.values.empty() || !draft.moves.empty()) {
    progress_in(draft, avatar).action = action.number;
  }
  const Result<Change> change = attempt([&] { return commit(draft); });
  if (!change) {
    surroundings_.report(change.error());
    return reply({"that did not work: it could not be saved", number_});
  }
  outcome.number = number_;
  if (!change->empty()) outcome.caused = *change;
  if (auto own = draft.lines.extract(avatar)) outcome.lines = std::move(own.mapped());
  reply(std::move(outcome));
  announce(*change, draft, avatar);
}

}  // namespace sheaf
