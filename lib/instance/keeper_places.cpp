// Where each avatar is: crossings, regions, and floor that goes away.
#include <algorithm>

#include "instance/keeper.h"

namespace sheaf {
namespace {

/// Handlers that move a player from region to region could go on for ever.
constexpr int most_entries = 8;

}  // namespace

LiveFloor Keeper::floor_for(AvatarId avatar, const Draft& draft) const {
  LiveFloor view = floor_;
  view.change(view_of(avatar, draft));
  return view;
}

ZoneId Keeper::zone_of(Footing footing) const {
  return floor_.floor().zone_of(floor_.carried(footing));
}

bool Keeper::is_in_zone(AvatarId avatar, Footing footing) const {
  return floor_.floor().has(footing) && zone_of(footing) == zone_of(progress_.at(avatar).footing);
}

std::optional<Vec3> Keeper::place_of(AvatarId avatar, const Sighting& sighting) const {
  const std::optional<Footing> footing = is_here(avatar) ? footing_of(floor_, sighting) : std::nullopt;
  if (!footing || zone_of(*footing) != zone_of(progress_.at(avatar).footing)) return std::nullopt;
  return floor_.place_of(*footing);
}

void Keeper::last_seen(AvatarId avatar, const Sighting& sighting, Instant now) {
  enqueue(now, [this, avatar, sighting] {
    if (!place_of(avatar, sighting) || sighting.stamp != stamp_of(progress_.at(avatar).placement)) return;
    Progress& progress = progress_.at(avatar);
    progress.footing = *footing_of(floor_, sighting);
    progress.heading = floor_.frame_of_cell(sighting.cell).heading(sighting.pose.heading);
  });
}

void Keeper::move(Draft& draft, AvatarId avatar, Footing footing, double heading, std::string how) const {
  Progress& progress = progress_in(draft, avatar);
  if (std::exchange(progress.layout, rules_->layout_digest) != rules_->layout_digest) {
    progress.refuge = rules_->layout.spawn(default_spawn)->footing;
  }
  ++progress.placement;
  progress.footing = footing;
  progress.heading = heading;
  if (floor_.floor().zone_at(footing).is_firm()) progress.refuge = footing;
  progress.threshold = progress.refuge;
  draft.moves[avatar] = std::move(how);
}

void Keeper::turn_back(AvatarId avatar, const Action& action, Footing footing, std::string why,
                       const Replied& reply) {
  Draft draft;
  move(draft, avatar, footing, progress_.at(avatar).heading, "back");
  conclude(avatar, action, std::move(draft), std::move(why), reply);
}

void Keeper::land(AvatarId avatar, const Action& action, const Replied& reply) {
  if (!action.footing || !is_in_zone(avatar, *action.footing)) {
    return turn_back(avatar, action, progress_.at(avatar).footing, "you cannot get there from here", reply);
  }
  Draft draft;
  progress_in(draft, avatar).footing = *action.footing;
  conclude(avatar, action, std::move(draft), "", reply);
}

void Keeper::cross(AvatarId avatar, const Action& action, const Replied& reply) {
  const Floor& floor = floor_.floor();
  const auto [from, to] = *action.crossing;
  if (!is_possible(floor, {from, to}) || !is_in_zone(avatar, from)) {
    return turn_back(avatar, action, progress_.at(avatar).footing, "you cannot get there from here", reply);
  }
  progress_.at(avatar).heading = heading_of(flat(to.point - from.point));
  const LiveFloor view = floor_for(avatar, {});
  // Within a deck it does not matter which stop the player thought that it was bound for.
  const bool is_open = view.carrier_of(from) == view.carrier_of(to)
                           ? view.bears(view.carried(to))
                           : view.carried(from) == from && view.open_from(from)[floor.zone_of(to)];
  if (!is_open) return turn_back(avatar, action, from, "the way is closed", reply);

  Draft draft{.must_save = true};
  Progress& progress = progress_in(draft, avatar);
  progress.footing = to;
  progress.threshold = from;
  if (floor.zone_at(from).is_firm()) progress.refuge = from;
  settle(std::move(draft), [this, avatar, action, reply](Draft settled) {
    const Footing before = action.crossing->from;
    if (settled.failed_entries.contains(avatar)) {
      surroundings_.tell(avatar, {.cues = {{.text = handler_failed}}});
      return turn_back(avatar, action, before, handler_failed, reply);
    }
    // A changed client could ignore a link, and walk on past the trap that sent it.
    const auto aside = settled.asides.find(avatar);
    if (aside != settled.asides.end() && !aside->second.link.empty() && !settled.moves.contains(avatar)) {
      move(settled, avatar, before, progress_.at(avatar).heading, "back");
    }
    settle(std::move(settled),
           [=, this](Draft whole) { conclude(avatar, action, std::move(whole), "", reply); });
  });
}

void Keeper::rescue_stranded(Draft& draft) const {
  for (const auto& [avatar, presence] : present_) {
    if ((presence.away_until && avatar != draft.appears) || avatar == draft.vanishes) continue;
    const Progress& progress = progress_of(avatar, draft);
    const Zone& zone = floor_.floor().zone_at(progress.footing);
    if (zone.is_firm()) continue;
    const LiveFloor view = floor_for(avatar, draft);
    const auto bears = [&](Footing footing) { return view.bears(view.carried(footing)); };
    if (bears(progress.footing)) continue;

    const Spawn* fallback = rules_->layout.spawn(zone.fallback);
    // A spawn may lie on the ground just where a deck now rests.
    const auto deck = draft.moves.contains(avatar)
                          ? view.locate(progress.footing, progress.footing.point, step_height)
                          : std::nullopt;
    if (deck && view.carrier_of(*deck) && bears(*deck)) {
      progress_in(draft, avatar).footing = *deck;
    } else if (fallback != nullptr && bears(fallback->footing)) {
      move(draft, avatar, fallback->footing, fallback->heading, "fall");
    } else if (progress.footing != progress.refuge) {
      const bool is_there = !view.carrier_of(progress.threshold) && bears(progress.threshold);
      move(draft, avatar, is_there ? progress.threshold : progress.refuge, progress.heading, "back");
    }
  }
}

std::optional<std::pair<AvatarId, std::string>> Keeper::first_unsettled(const Draft& draft) const {
  for (const auto& [avatar, presence] : present_) {
    const Progress& progress = progress_of(avatar, draft);
    if (avatar != draft.vanishes && progress.layout != rules_->layout_digest) continue;
    const bool is_gone = avatar == draft.vanishes || !progress.present;
    const std::string_view region =
        is_gone ? std::string_view() : floor_.floor().zone_at(progress.footing).region;
    if (region != progress.region) return std::pair(avatar, std::string(region));
  }
  return std::nullopt;
}

void Keeper::settle(Draft draft, std::function<void(Draft)> done) {
  rescue_stranded(draft);
  const auto unsettled = first_unsettled(draft);
  if (!unsettled) return done(std::move(draft));
  const AvatarId avatar = unsettled->first;
  Progress& progress = progress_in(draft, avatar);
  draft.must_save = true;

  ScriptCall call{.event = Event::leave, .player = present_.at(avatar).name};
  bool is_heard = false;
  if (progress.region.empty()) {
    call.event = Event::enter;
    call.target = progress.region = unsettled->second;
    is_heard = progress.entered = ++draft.entries[avatar] <= most_entries;
    if (!is_heard) {
      surroundings_.report(
          fmt::format("handlers moved a player through {} regions in a row, so the entry to {} "
                      "is not handled",
                      most_entries, call.target));
    }
  } else {
    call.target = std::exchange(progress.region, "");
    is_heard = std::exchange(progress.entered, false);
  }
  if (!is_heard) return settle(std::move(draft), std::move(done));
  call_handler(call, draft, [=, this](Result<Draft> drafted) mutable {
    if (!drafted && call.event == Event::enter) {
      progress_in(draft, avatar).entered = false;
      draft.failed_entries.insert(avatar);
    }
    settle(std::move(drafted).value_or(draft), std::move(done));
  });
}

void Keeper::settle_soon() {
  commands_.emplace_front([this] { settle({}, [this](Draft draft) { finish(draft); }); });
}

}  // namespace sheaf
