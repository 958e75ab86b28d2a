#include "instance-server/relay.h"

namespace sheaf {

Relay::Relay(Loop& loop, Exchange& exchange, const std::string& ip_address, std::uint16_t port)
    : exchange_(exchange),
      port_(port),
      alarm_(loop),
      socket_(loop, endpoint_of(ip_address, port),
              [this](auto sealed, const auto& from) { receive(sealed, from); }) {}

void Relay::receive(std::string_view sealed, const Endpoint& from) {
  const auto id = stream_of(sealed);
  const auto found = id ? seats_.find(*id) : seats_.end();
  if (found == seats_.end()) return;
  Seat& seat = *found->second;
  if (!seat.end.open(sealed, plain_) || !read_datagram(plain_, datagram_)) return;

  const Instant now = Loop::now();
  seat.endpoint = from;
  seat.udp_until = datagram_.hears_you ? now + stream_silence : Instant::min();
  if (!datagram_.sightings.empty()) sight(seat, datagram_.sightings[0]);
  if (datagram_.wants_answer) {
    pack({.hears_you = true});
    send_packed(seat);
  }
  choose_way(seat, now);
}

void Relay::sight(Seat& seat, const Sighting& sighting) {
  if (sighting.stamp != seat.sighting.stamp || sighting.pose == seat.sighting.pose) return;
  seat.sighting.pose = sighting.pose;
  if (seat.stage->seats_.size() < 2) return;
  seat.repeats = pose_repeats;
  seat.unsent_over_xmpp = true;
  moving_.insert(seat.stage);
  if (!alarm_.is_set()) alarm_.every(movement_tick, [this] { tick(); });
}

void Relay::choose_way(Seat& seat, Instant now) {
  if (std::exchange(seat.by_udp, now < seat.udp_until) == seat.by_udp) return;
  // Whatever was sent the other way may have been lost, or never sent.
  Sightings all;
  for (const auto& [jid, other] : seat.stage->seats_) {
    if (&other != &seat) all.sightings.push_back(other.sighting);
  }
  if (!all.sightings.empty()) exchange_.tell(seat.stage->keeper_, seat.jid, all);
}

void Relay::tick() {
  ++ticks_;
  const Instant now = Loop::now();
  std::erase_if(moving_, [&](Stage* stage) { return !tick(*stage, now); });
  if (moving_.empty()) alarm_.cancel();
}

bool Relay::tick(Stage& stage, Instant now) {
  const bool xmpp_turn = ticks_ % ticks_over_xmpp == 0;
  datagram_.hears_you = true;
  datagram_.wants_answer = false;
  datagram_.sightings.clear();
  Sightings slow;
  bool more = false;
  for (auto& [jid, seat] : stage.seats_) {
    if (seat.repeats > 0) datagram_.sightings.push_back(seat.sighting);
    seat.repeats = std::max(seat.repeats - 1, 0);
    if (xmpp_turn && std::exchange(seat.unsent_over_xmpp, false)) slow.sightings.push_back(seat.sighting);
    more = more || seat.repeats > 0 || seat.unsent_over_xmpp;
  }
  pack(datagram_);
  for (auto& [jid, seat] : stage.seats_) {
    choose_way(seat, now);
    const auto has_others = [&seat = seat](const std::vector<Sighting>& sightings) {
      return sightings.size() > 1 || (sightings.size() == 1 && sightings[0].slot != seat.sighting.slot);
    };
    if (seat.by_udp && has_others(datagram_.sightings)) send_packed(seat);
    if (!seat.by_udp && has_others(slow.sightings)) exchange_.tell(stage.keeper_, jid, slow);
  }
  return more;
}

void Relay::pack(const Datagram& datagram) {
  plain_.clear();
  write_datagram(datagram, plain_);
}

void Relay::send_packed(Seat& seat) {
  seat.end.seal(plain_, sealed_);
  socket_.send(sealed_, seat.endpoint);
}

Relay::Stage::~Stage() {
  for (const auto& [jid, seat] : seats_) relay_.seats_.erase(seat.offer.id);
  relay_.moving_.erase(this);
}

void Relay::Stage::seat(const Jid& jid, Snapshot& snapshot) {
  if (!seats_.contains(jid)) {
    StreamOffer offer = new_stream(relay_.port_);
    while (relay_.seats_.contains(offer.id)) offer = new_stream(relay_.port_);
    const Placed& own = *std::ranges::find(snapshot.whole.placed, snapshot.slot, &Placed::slot);
    const Seat made{
        this, jid, offer, {offer, StreamEnd::Side::keeper}, {own.slot, stamp_of(own.placement), own.pose}};
    relay_.seats_.emplace(offer.id, &seats_.emplace(jid, made).first->second);
  }
  snapshot.stream = seats_.at(jid).offer;
  for (const auto& [other, seat] : seats_) {
    const auto placed = std::ranges::find(snapshot.whole.placed, seat.sighting.slot, &Placed::slot);
    if (placed == snapshot.whole.placed.end() || stamp_of(placed->placement) != seat.sighting.stamp) continue;
    placed->pose = seat.sighting.pose;
  }
}

void Relay::Stage::unseat(const Jid& jid) {
  if (const auto gone = seats_.extract(jid)) relay_.seats_.erase(gone.mapped().offer.id);
}

void Relay::Stage::place(const Placed& placed) {
  for (auto& [jid, seat] : seats_) {
    if (seat.sighting.slot == placed.slot)
      seat.sighting = {placed.slot, stamp_of(placed.placement), placed.pose};
  }
}

void Relay::Stage::sight(const Jid& jid, const Sighting& sighting) {
  if (const auto found = seats_.find(jid); found != seats_.end()) relay_.sight(found->second, sighting);
}

}  // namespace sheaf
