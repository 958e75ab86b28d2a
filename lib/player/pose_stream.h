#pragma once

#include <algorithm>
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

  /// How many ticks the keeper wants between poses.
  int slowness() const { return slowness_; }
  void slow_to(int slowness) { slowness_ = std::clamp(slowness, 1, slowest); }

  /// Sends the pose if a tick has passed and there is a reason to.
  void send(Sighting own, Instant now);
  /// The sightings in a datagram, until the next call. None if it is not from the keeper.
  std::span<const Sighting> receive(std::string_view sealed, Instant now);
  /// The change that the same datagram carried, without its run.
  std::optional<Change> take_change();
  /// The last change that the player has applied, which each datagram tells the keeper.
  void acknowledge(std::int64_t number) { applied_ = static_cast<std::uint32_t>(number); }

 private:
  void send_datagram(const Sighting& own, Instant now);

  Ways ways_;
  StreamOffer offer_;
  std::optional<StreamEnd> end_;
  Instant heard_ = Instant::min();  ///< The last answer, which shows that UDP works both ways.
  Instant asked_ = Instant::min();
  Instant next_tick_ = Instant::min();
  Instant next_heartbeat_ = Instant::min();
  std::uint32_t token_ = 0;
  int slowness_ = 1;
  Sighting last_;
  std::optional<Pose> last_over_xmpp_;
  std::optional<Change> carried_;
  std::uint32_t applied_ = 0;
  std::uint32_t unacknowledged_ = 0;  ///< The last change that was carried, until the keeper has been told.
  int repeats_ = 0;
  int ticks_since_xmpp_ = 0;
  Datagram datagram_;
  std::string plain_;
  std::string sealed_;
};

}  // namespace sheaf
