// The movement stream over UDP. docs/movement.md gives the bytes.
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
inline constexpr int pose_repeats = 3;
/// A player sends at least this often, and each such datagram is answered.
inline constexpr Seconds stream_heartbeat{1};
/// After this long without a datagram, the stream is taken to be blocked.
inline constexpr Seconds stream_silence{2};
/// A busy host may ask for as few as one pose in this many ticks.
inline constexpr int slowest = 4;

/// A larger change goes over XMPP, so that no datagram is fragmented.
inline constexpr std::size_t most_carried_bytes = 1100;

enum class StreamSide : std::uint8_t { player, keeper };

struct Datagram {
  /// In an answer, a number that only the holder of the player's address learns. The player sends it back for
  /// as long as answers come. 0 for none.
  std::uint32_t token = 0;
  bool wants_answer = false;        ///< From a player, as is the next.
  std::uint8_t missed = 0;          ///< The low bits of how many of the keeper's datagrams never came.
  int slowness = 1;                 ///< From a keeper: send once in this many ticks.
  std::vector<Sighting> sightings;  ///< A player sends one.
  /// From a player, the last change that it has applied. From a keeper, the change that this carries, if any.
  std::uint32_t change = 0;
  std::string values;  ///< That change's, as JSON. It is carried in place of sightings.
};

/// Replaces the content of `bytes`. Positions are rounded to a centimetre.
void write_datagram(const Datagram& datagram, StreamSide sender, std::string& bytes);
/// Reuses the memory of `datagram`. False if the bytes are not one.
bool read_datagram(std::string_view bytes, StreamSide sender, Datagram& datagram);
/// The pose as a datagram carries it.
Pose rounded(Pose pose);

std::uint32_t new_token();
StreamOffer new_stream(std::uint16_t port);
/// Which stream a sealed datagram claims to be of.
std::optional<std::uint32_t> stream_of(std::string_view sealed);

/// One end of a stream: it encrypts and authenticates, and refuses a datagram that is old or seen before.
class StreamEnd {
 public:
  StreamEnd(const StreamOffer& offer, StreamSide side);

  /// How many datagrams were skipped over.
  std::uint32_t missed() const { return missed_; }

  /// Each replaces the content of its last argument.
  void seal(std::string_view plain, std::string& sealed);
  bool open(std::string_view sealed, std::string& plain);

 private:
  std::array<unsigned char, 32> key_{};
  std::uint32_t id_;
  StreamSide side_;
  std::uint32_t sent_ = 0;
  std::uint32_t received_ = 0;
  std::uint32_t missed_ = 0;
};

}  // namespace sheaf
