#include "player/pose_stream.h"

#include <span>

namespace sheaf {

void PoseStream::open(const StreamOffer& offer) {
  // Counting from 1 again under the same key would reuse nonces.
  if (end_ && offer.key == offer_.key) return;
  offer_ = offer;
  end_.emplace(offer, StreamSide::player);
  heard_ = next_heartbeat_ = Instant::min();
  last_over_xmpp_.reset();
  unacknowledged_ = 0;
}

void PoseStream::send(Sighting own, Instant now) {
  // A caller who also ticks at this rate may be a little early.
  if (!end_ || now + movement_tick / 4 < next_tick_) return;
  next_tick_ = std::max(next_tick_, now - movement_tick / 2) + movement_tick * slowness_;
  own.pose = rounded(own.pose);
  own.moment = moment_of(now);
  if (own.pose != last_.pose || own.stamp != last_.stamp) {
    last_ = own;
    repeats_ = pose_repeats;
  }
  const bool has_news = unacknowledged_ != 0 && applied_ >= unacknowledged_;
  if (has_news) unacknowledged_ = 0;
  if (ways_.udp && (repeats_ > 0 || has_news || now >= next_heartbeat_)) send_datagram(last_, now);

  ticks_since_xmpp_ = std::min(ticks_since_xmpp_ + 1, ticks_over_xmpp);
  if (hears_udp(now)) return last_over_xmpp_.reset();
  if (ticks_since_xmpp_ == ticks_over_xmpp && last_.pose != last_over_xmpp_) {
    last_over_xmpp_ = last_.pose;
    ticks_since_xmpp_ = 0;
    ways_.xmpp({{last_}});
  }
}

void PoseStream::send_datagram(const Sighting& own, Instant now) {
  repeats_ = std::max(repeats_ - 1, 0);
  datagram_.wants_answer = now >= next_heartbeat_;
  // Until an answer comes it is asked for again soon, so that one loss does not pass for a blockage.
  if (datagram_.wants_answer) {
    asked_ = now;
    next_heartbeat_ = now + stream_heartbeat / (hears_udp(now) ? 4 : 1);
  }
  datagram_.token = hears_udp(now) ? token_ : 0;
  datagram_.missed = static_cast<std::uint8_t>(end_->missed());
  datagram_.change = applied_;
  datagram_.sightings.assign(1, own);
  write_datagram(datagram_, StreamSide::player, plain_);
  end_->seal(plain_, sealed_);
  ways_.udp(offer_.port, sealed_);
}

std::span<const Sighting> PoseStream::receive(std::string_view sealed, Instant now) {
  if (!end_ || !end_->open(sealed, plain_) || !read_datagram(plain_, StreamSide::keeper, datagram_))
    return {};
  slow_to(datagram_.slowness);
  if (datagram_.token != 0) {
    // The keeper streams nothing to an address until its token has come back.
    const bool is_news = std::exchange(token_, datagram_.token) != token_ || !hears_udp(now);
    next_heartbeat_ = is_news ? now : asked_ + stream_heartbeat;
    heard_ = now;
  }
  if (datagram_.change != 0) {
    unacknowledged_ = datagram_.change;
    const auto values = attempt([this] { return parse_json(datagram_.values).dict(); });
    if (values) carried_ = Change{.number = datagram_.change, .values = *values};
  }
  return datagram_.sightings;
}

std::optional<Change> PoseStream::take_change() {
  return std::exchange(carried_, std::nullopt);
}

}  // namespace sheaf
