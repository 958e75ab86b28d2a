// What the relay takes in, and what it believes of it.
#include "instance/relay.h"

#include <algorithm>

namespace sheaf {
namespace {

/// Metres a second. Stairs and a fast clock make an honest runner a little quicker than `running_speed`.
constexpr double fastest = 1.25 * running_speed;
/// Poses that were held up arrive together, so distance not used may be kept, up to this.
constexpr double most_spare_metres = running_speed;

Sighting sighting_of(const Placed& placed) {
  return {placed.slot, stamp_of(placed.placement), placed.pose, 0, placed.cell};
}

}  // namespace

void Relay::receive(std::string_view sealed, const ReturnAddress& from, Instant now) {
  const auto id = stream_of(sealed);
  const auto found = id ? seats_.find(*id) : seats_.end();
  if (found == seats_.end()) return;
  Seat& seat = *found->second;
  if (!seat.end.open(sealed, plain_) || !read_datagram(plain_, StreamSide::player, incoming_)) return;

  if (std::exchange(seat.missed, incoming_.missed) != incoming_.missed) {
    // What was lost may have been the last word of someone who has since stood still.
    constexpr std::uint32_t recent_ticks = 100;
    for (View& view : seat.views) {
      if (view.owed == 0 && view.sent_at != 0 && ticks_ - view.sent_at < recent_ticks) view.owed = 1;
    }
    stir(*seat.stage, now);
  }
  seat.heard = now;
  seat.applied = incoming_.change;
  claim(seat, incoming_.sightings[0], now);
  follow_path(seat, from, now);
}

void Relay::follow_path(Seat& seat, const ReturnAddress& from, Instant now) {
  if (from == seat.unproven.address && incoming_.token == seat.unproven.token) {
    seat.proven = std::exchange(seat.unproven, {});
  }
  const bool is_proven = from == seat.proven.address;
  if (is_proven) {
    seat.udp_until = incoming_.token == seat.proven.token ? now + stream_silence : Instant::min();
    if (seat.by_udp != (now < seat.udp_until)) stir(*seat.stage, now);
    if (!incoming_.wants_answer) return;
    seat.awaits_answer = seat.stage->stirred_ && seat.by_udp && now < seat.udp_until;
    if (seat.awaits_answer) return;
  } else if (from != seat.unproven.address) {
    seat.unproven = {from, new_token()};
  }
  // An address may be forged, so one that is not proven gets less than it sent, and only once for each.
  outgoing_.token = is_proven ? seat.proven.token : seat.unproven.token;
  outgoing_.sightings.clear();
  send(seat, from);
}

void Relay::claim(Seat& seat, const Sighting& sighting, Instant now) {
  if (sighting.stamp != seat.shown.stamp) return;
  // Time spent standing silent is not distance in hand.
  if (!seat.claimed) seat.shown_at = std::max(seat.shown_at, now - stream_silence);
  seat.claimed = sighting;
  seat.claimed->slot = seat.shown.slot;
  judge(seat, now);
}

void Relay::judge(Seat& seat, Instant now) {
  const Sighting& claimed = *seat.claimed;
  const std::optional<Vec3> place = seat.stage->check_(seat.avatar, claimed);
  const double allowed = seat.spare_metres + fastest * (now - seat.shown_at).count();
  const double metres = claimed.pose.carrier == seat.shown.pose.carrier
                            ? glm::distance(claimed.pose.position, seat.shown.pose.position)
                            : glm::distance(place.value_or(seat.place), seat.place);
  // It may pass later, once a crossing that it overtook has come, or there has been time to get there.
  if (!place || (metres > allowed && now >= std::exchange(seat.jumps_until, Instant::min()))) return;

  seat.spare_metres = std::clamp(allowed - metres, 0.0, most_spare_metres);
  seat.shown_at = now;
  seat.place = *place;
  if (claimed.pose != seat.shown.pose) {
    seat.shown = claimed;
    ++seat.version;
    stir(*seat.stage, now);
  }
  seat.claimed.reset();
}

void Relay::stir(Stage& stage, Instant now) {
  if (stage.seats_.size() < 2 || std::exchange(stage.stirred_, true)) return;
  stirred_.insert(&stage);
  if (next_tick_ != never) return;
  next_tick_ = now + movement_tick / 2;
  surroundings_.wake();
}

Relay::Stage::~Stage() {
  for (const auto& seat : seats_) relay_.seats_.erase(seat->offer.id);
  relay_.stirred_.erase(this);
}

Relay::Seat* Relay::Stage::seat_of(AvatarId avatar) const {
  const auto found = std::ranges::find(seats_, avatar, &Seat::avatar);
  return found != seats_.end() ? found->get() : nullptr;
}

void Relay::Stage::seat(AvatarId avatar, const Jid& jid, Snapshot& snapshot, Instant now) {
  std::vector<Placed>& placed = snapshot.whole.placed;
  if (seat_of(avatar) == nullptr) {
    const Sighting own = sighting_of(*std::ranges::find(placed, snapshot.slot, &Placed::slot));
    StreamOffer offer = new_stream(relay_.port_);
    while (relay_.seats_.contains(offer.id)) offer = new_stream(relay_.port_);
    seats_.push_back(
        std::make_unique<Seat>(Seat{this, avatar, jid, offer, {offer, StreamSide::keeper}, own}));
    Seat& made = *seats_.back();
    made.place = check_(avatar, own).value_or(own.pose.position);
    made.spare_metres = most_spare_metres;
    made.shown_at = now;
    relay_.seats_.emplace(offer.id, &made);
  }
  Seat& seated = *seat_of(avatar);
  snapshot.stream = seated.offer;
  for (const auto& other : seats_) {
    const auto know = [](Seat& viewer, const Seat& seen) {
      if (viewer.views.size() <= seen.shown.slot) viewer.views.resize(seen.shown.slot + 1);
    };
    know(seated, *other);
    know(*other, seated);
    seated.views[other->shown.slot] = {other->version};
    const auto there = std::ranges::find(placed, other->shown.slot, &Placed::slot);
    if (other.get() != &seated && there != placed.end() && stamp_of(there->placement) == other->shown.stamp) {
      there->pose = other->shown.pose;
    }
  }
}

Instant Relay::Stage::last_heard(AvatarId avatar) const {
  const Seat* seat = seat_of(avatar);
  return seat != nullptr ? seat->heard : Instant::min();
}

std::optional<Sighting> Relay::Stage::unseat(AvatarId avatar) {
  const Seat* gone = seat_of(avatar);
  if (gone == nullptr) return std::nullopt;
  const Sighting last = gone->shown;
  relay_.seats_.erase(gone->offer.id);
  std::erase_if(seats_, [&](const auto& seat) { return seat.get() == gone; });
  for (const auto& seat : seats_) seat->views[last.slot] = {};
  return last;
}

void Relay::Stage::place(const Placed& placed, Instant now) {
  const Sighting sighting = sighting_of(placed);
  for (const auto& seat : seats_) {
    if (seat->shown.slot != sighting.slot || seat->shown.stamp == sighting.stamp) continue;
    seat->shown = sighting;
    seat->place = check_(seat->avatar, sighting).value_or(sighting.pose.position);
    seat->shown_at = now;
    seat->spare_metres = most_spare_metres;
    seat->claimed.reset();
  }
}

void Relay::Stage::reconsider(AvatarId avatar, bool jumped, Instant now) {
  Seat* seat = seat_of(avatar);
  if (seat == nullptr) return;
  if (jumped) seat->jumps_until = now + stream_silence;
  if (seat->claimed) relay_.judge(*seat, now);
}

void Relay::Stage::sight(AvatarId avatar, const Sighting& sighting, Instant now) {
  if (Seat* seat = seat_of(avatar)) relay_.claim(*seat, sighting, now);
}

}  // namespace sheaf
