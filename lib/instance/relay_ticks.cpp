// What the relay sends, and to whom.
#include <algorithm>

#include "instance/relay.h"
#include "world/limits.h"

namespace sheaf {
namespace {

/// An avatar is sent once in `period` ticks to a player for whom it is among the `count` nearest, and in
/// range.
struct Tier {
  std::size_t count = 0;
  double metres = 0;
  std::uint8_t period = 1;
};

/// The last is for those who are not drawn.
constexpr std::array<Tier, 4> tiers{
    {{5, 10, 1}, {10, 25, 2}, {limits::drawn_players, infinity, 4}, {256, infinity, 20}}};
constexpr std::uint32_t ticks_between_rankings = 10;

}  // namespace

void Relay::tick(Instant now) {
  ++ticks_;
  std::erase_if(stirred_, [&](Stage* stage) { return !(stage->stirred_ = tick(*stage, now)); });
}

void Relay::finish_tick(Instant now) {
  shedding_.note(now - next_tick_, now);
  const Seconds interval = movement_tick * shedding_.slowness();
  next_tick_ = stirred_.empty() ? never : std::max(next_tick_, now - interval / 2) + interval;
}

bool Relay::tick(Stage& stage, Instant now) {
  bool more = resend_changes(stage, now);
  for (const auto& seat : stage.seats_) more = serve(*seat, now) || more;
  return more;
}

bool Relay::serve(Seat& seat, Instant now) {
  // Each receiver has its own beat, so that the slower rounds do not all fall on one tick.
  const std::uint32_t beat = ticks_ + seat.shown.slot;
  if (beat % ticks_between_rankings == 0) rank_others(seat);
  // Whatever was sent the other way may have been lost, or never sent.
  const bool changed_way = std::exchange(seat.by_udp, now < seat.udp_until) != seat.by_udp;

  outgoing_.sightings.clear();
  bool more = false;
  for (const auto& other : seat.stage->seats_) {
    if (other.get() == &seat) continue;
    View& view = seat.views[other->shown.slot];
    if (std::exchange(view.version, other->version) != other->version)
      view.owed = seat.by_udp ? pose_repeats : 1;
    if (changed_way && other->version != 0) view.owed = 1;
    const std::uint32_t period = seat.by_udp ? view.period : std::max<int>(view.period, ticks_over_xmpp);
    if (view.owed > 0 && beat % period == 0) {
      outgoing_.sightings.push_back(other->shown);
      outgoing_.sightings.back().cell = 0;
      view.owed = seat.by_udp ? view.owed - 1 : 0;
      view.sent_at = ticks_;
    }
    more = more || view.owed > 0;
  }

  const bool answers = std::exchange(seat.awaits_answer, false);
  if (seat.by_udp && (answers || !outgoing_.sightings.empty())) {
    outgoing_.token = answers ? seat.proven.token : 0;
    send(seat, seat.proven.address);
  } else if (!outgoing_.sightings.empty()) {
    surroundings_.tell(seat.stage->keeper_, seat.jid, {outgoing_.sightings, shedding_.slowness()});
  }
  return more;
}

void Relay::rank_others(Seat& seat) {
  ranking_.clear();
  for (const auto& other : seat.stage->seats_) {
    if (other.get() != &seat)
      ranking_.emplace_back(glm::distance(other->place, seat.place), other->shown.slot);
  }
  std::ranges::sort(ranking_);
  const Tier* tier = tiers.data();
  for (std::size_t rank = 0; rank < ranking_.size(); ++rank) {
    while (rank >= tier->count || ranking_[rank].first > tier->metres) ++tier;
    seat.views[ranking_[rank].second].period = tier->period;
  }
}

void Relay::send(Seat& seat, const ReturnAddress& to) {
  outgoing_.slowness = shedding_.slowness();
  write_datagram(outgoing_, StreamSide::keeper, plain_);
  seat.end.seal(plain_, sealed_);
  surroundings_.send(sealed_, to);
}

}  // namespace sheaf
