#pragma once

#include <functional>
#include <optional>
#include <span>

#include "protocol/datagrams.h"

namespace sheaf {

/// The player's end of the movement stream. It uses UDP while datagrams come back, and XMPP otherwise.
class PoseStream {
 public:
  struct Ways {
    std::function<void(std::uint16_t port, std::string_view bytes)> udp;  ///< Empty for XMPP alone.
    std::function<void(const Sightings&)> xmpp;
  };

  explicit PoseStream(Ways ways) : ways_(std::move(ways)) {}

  void open(const StreamOffer& offer);
  bool hears_udp(Instant now) const { return now - heard_ < stream_silence; }

  /// Sends the pose if a tick has passed and there is a reason to.
  void send(const Sighting& own, Instant now);
  /// The sightings in a datagram, until the next call. None if it is not from the keeper.
  std::span<const Sighting> receive(std::string_view sealed, Instant now);

 private:
  Ways ways_;
  StreamOffer offer_;
  std::optional<StreamEnd> end_;
  Instant heard_ = Instant::min();
  Instant next_tick_ = Instant::min();
  Instant next_heartbeat_ = Instant::min();
  Pose last_;
  Pose last_over_xmpp_;
  int repeats_ = 0;
  int ticks_since_xmpp_ = 0;
  Datagram datagram_;
  std::string plain_;
  std::string sealed_;
};

}  // namespace sheaf
