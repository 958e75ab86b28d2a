#pragma once

#include <functional>
#include <list>
#include <map>
#include <set>
#include <unordered_map>

#include "instance/shedding.h"

namespace sheaf {

/// Where a datagram came from. Only the sockets know what the bytes mean.
using ReturnAddress = std::array<char, 28>;

/// Passes each player's pose on to the others in their instance: one datagram a receiver a tick, or XMPP for
/// those whom UDP does not reach. It needs no tick while nobody moves.
class Relay {
 public:
  class Stage;

  struct Surroundings {
    std::function<void(std::string_view sealed, const ReturnAddress& to)> send;
    std::function<void(const Jid& keeper, const Jid& player, const Sightings&)> tell;
    /// `next_tick` is no longer `never`.
    std::function<void()> wake;
    std::function<void(const Jid& keeper, const Jid& player, const Change&)> tell_change;
  };

  Relay(Surroundings surroundings, std::uint16_t port)
      : surroundings_(std::move(surroundings)), port_(port) {}

  void receive(std::string_view sealed, const ReturnAddress& from, Instant now);
  Instant next_tick() const { return next_tick_; }
  void tick(Instant now);
  /// The tick's work ended at `now`. How late that is tells how busy the host is.
  void finish_tick(Instant now);

 private:
  /// What one player has been sent of another.
  struct View {
    std::uint32_t version = 0;
    std::uint32_t sent_at = 0;  ///< A count of ticks.
    std::uint8_t owed = 0;      ///< How many more times that version is to be sent.
    std::uint8_t period = 1;    ///< In ticks.
  };

  /// An address, and the number that its holder must echo to be streamed to.
  struct Path {
    ReturnAddress address{};
    std::uint32_t token = 0;
  };

  struct Seat {
    Stage* stage = nullptr;
    AvatarId avatar{};
    Jid jid;
    StreamOffer offer;
    StreamEnd end;

    Sighting shown;  ///< The last pose that passed the checks.
    Vec3 place{0};   ///< Where that was in the world.
    std::uint32_t version = 0;
    std::optional<Sighting> claimed;  ///< A later one, which has yet to pass.
    Instant shown_at = Instant::min();
    double spare_metres = 0;
    Instant jumps_until = Instant::min();

    Path proven;
    Path unproven;
    Instant udp_until = Instant::min();  ///< Until when the player counts as hearing datagrams.
    Instant heard = Instant::min();
    bool by_udp = false;
    bool awaits_answer = false;
    std::uint8_t missed = 0;
    std::uint32_t applied = 0;  ///< The last change that the player has acknowledged.
    std::vector<View> views;    ///< By slot.
  };

  // relay.cpp: what comes in.
  void follow_path(Seat& seat, const ReturnAddress& from, Instant now);
  void claim(Seat& seat, const Sighting& sighting, Instant now);
  void judge(Seat& seat, Instant now);
  void stir(Stage& stage, Instant now);

  // relay_changes.cpp
  /// False once there is none to wait for.
  bool resend_changes(Stage& stage, Instant now);

  // relay_ticks.cpp: what goes out.
  bool tick(Stage& stage, Instant now);
  bool serve(Seat& seat, Instant now);
  void rank_others(Seat& seat);
  void send(Seat& seat, const ReturnAddress& to);

  Surroundings surroundings_;
  std::uint16_t port_;
  std::unordered_map<std::uint32_t, Seat*> seats_;
  std::set<Stage*> stirred_;
  std::uint32_t ticks_ = 0;
  Instant next_tick_ = never;
  Shedding shedding_;
  // These are kept for their memory.
  Datagram incoming_;
  Datagram outgoing_;
  std::string plain_;
  std::string sealed_;
  std::vector<std::pair<double, Slot>> ranking_;
};

/// The players of one instance.
class Relay::Stage {
 public:
  /// Gives where in the world a sighting is, unless the avatar cannot be there.
  using Check = std::function<std::optional<Vec3>(AvatarId, const Sighting&)>;

  Stage(Relay& relay, Jid keeper, Check check)
      : relay_(relay), keeper_(std::move(keeper)), check_(std::move(check)) {}
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;
  ~Stage();

  /// Gives the avatar a stream, if it has none, and adds that and the others' poses to its snapshot.
  void seat(AvatarId avatar, const Jid& jid, Snapshot& snapshot, Instant now);
  /// When their last datagram came.
  Instant last_heard(AvatarId avatar) const;
  /// Gives the last pose of theirs that was passed on.
  std::optional<Sighting> unseat(AvatarId avatar);
  /// Sends a change in datagrams, and over XMPP to whoever does not get it so. That spares the Jabber server
  /// a delivery for each player. False, with nothing sent, if it is better sent through the room.
  bool carry(const Change& change, std::optional<AvatarId> informed, Instant now);
  /// The keeper has moved someone.
  void place(const Placed& placed, Instant now);
  /// The keeper has taken an action of the avatar's, which its last pose may have overtaken. After a jump the
  /// pose may be any distance away.
  void reconsider(AvatarId avatar, bool jumped, Instant now);
  /// A pose that came over XMPP.
  void sight(AvatarId avatar, const Sighting& sighting, Instant now);

 private:
  friend class Relay;

  struct Carried {
    Change change;
    Instant sent;
    std::vector<AvatarId> receivers;
  };

  Seat* seat_of(AvatarId avatar) const;

  Relay& relay_;
  Jid keeper_;
  Check check_;
  std::vector<std::unique_ptr<Seat>> seats_;
  std::list<Carried> carried_;
  bool stirred_ = false;
};

}  // namespace sheaf
