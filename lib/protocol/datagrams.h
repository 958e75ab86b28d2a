// The movement stream over UDP. docs/protocol.md gives the bytes.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "protocol/keeper_messages.h"
#include "world/clocks.h"

namespace sheaf {

inline constexpr Seconds movement_tick{0.05};
/// Over XMPP, movement is sent once in this many ticks.
inline constexpr int ticks_over_xmpp = 5;
/// A pose is sent for this many ticks after it last changed, so that a stop survives a lost datagram.
inline constexpr int pose_repeats = 4;
/// A player sends at least this often, and each such datagram is answered.
inline constexpr Seconds stream_heartbeat{1};
/// After this long without a datagram, the stream is taken to be blocked.
inline constexpr Seconds stream_silence{2.5};

struct Datagram {
  bool hears_you = false;  ///< Whether the sender is getting the receiver's datagrams.
  bool wants_answer = false;
  std::vector<Sighting> sightings;
};

/// Appends to `bytes`. Positions are rounded to a centimetre.
void write_datagram(const Datagram& datagram, std::string& bytes);
/// Reuses the memory of `datagram`. False if the bytes are not one.
bool read_datagram(std::string_view bytes, Datagram& datagram);

StreamOffer new_stream(std::uint16_t port);
/// Which stream a sealed datagram claims to be of.
std::optional<std::uint32_t> stream_of(std::string_view sealed);

/// One end of a stream: it encrypts and authenticates, and refuses a datagram that is old or seen before.
class StreamEnd {
 public:
  enum class Side : std::uint8_t { player, keeper };

  StreamEnd(const StreamOffer& offer, Side side);

  /// Each replaces the content of its last argument.
  void seal(std::string_view plain, std::string& sealed);
  bool open(std::string_view sealed, std::string& plain);

 private:
  std::array<unsigned char, 32> key_{};
  std::uint32_t id_;
  Side side_;
  std::uint32_t sent_ = 0;
  std::uint32_t received_ = 0;
};

}  // namespace sheaf
