#include "player/pose_stream.h"

#include <span>

namespace sheaf {

void PoseStream::open(const StreamOffer& offer) {
  // Counting from 1 again under the same key would reuse nonces.
  if (end_ && offer.key == offer_.key) return;
  offer_ = offer;
  end_.emplace(offer, StreamEnd::Side::player);
  heard_ = next_heartbeat_ = Instant::min();
}

void PoseStream::send(const Sighting& own, Instant now) {
  // A caller who also ticks at this rate may be a little early.
  if (!end_ || now + movement_tick / 4 < next_tick_) return;
  next_tick_ = std::max(next_tick_, now - movement_tick / 2) + movement_tick;
  if (own.pose != std::exchange(last_, own.pose)) repeats_ = pose_repeats;

  const bool heartbeat = now >= next_heartbeat_;
  if (ways_.udp && (repeats_ > 0 || heartbeat)) {
    if (heartbeat) next_heartbeat_ = now + stream_heartbeat;
    repeats_ = std::max(repeats_ - 1, 0);
    datagram_.hears_you = hears_udp(now);
    datagram_.wants_answer = heartbeat;
    datagram_.sightings.assign(1, own);
    plain_.clear();
    write_datagram(datagram_, plain_);
    end_->seal(plain_, sealed_);
    ways_.udp(offer_.port, sealed_);
  }
  ticks_since_xmpp_ = std::min(ticks_since_xmpp_ + 1, ticks_over_xmpp);
  const bool due = ticks_since_xmpp_ == ticks_over_xmpp || own.pose.motion != last_over_xmpp_.motion;
  if (!hears_udp(now) && due && own.pose != last_over_xmpp_) {
    last_over_xmpp_ = own.pose;
    ticks_since_xmpp_ = 0;
    ways_.xmpp({{own}});
  }
}

std::span<const Sighting> PoseStream::receive(std::string_view sealed, Instant now) {
  if (!end_ || !end_->open(sealed, plain_) || !read_datagram(plain_, datagram_)) return {};
  // The keeper goes on using XMPP until it is told that UDP works.
  if (!hears_udp(now)) next_heartbeat_ = now;
  heard_ = now;
  return datagram_.sightings;
}

}  // namespace sheaf
