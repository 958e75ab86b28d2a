#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "protocol/datagrams.h"
#include "protocol/exchange.h"
#include "system/sockets.h"

namespace sheaf {

/// Passes each player's pose on to the others in their instance: one datagram a receiver a tick, or XMPP for
/// those whom UDP does not reach. It has no timer while nobody moves.
class Relay {
 public:
  class Stage;

  Relay(Loop& loop, Exchange& exchange, const std::string& ip_address, std::uint16_t port);

 private:
  struct Seat {
    Stage* stage = nullptr;
    Jid jid;
    StreamOffer offer;
    StreamEnd end;
    Sighting sighting;
    Endpoint endpoint;
    Instant udp_until = Instant::min();  ///< Until when the player counts as hearing datagrams.
    bool by_udp = false;
    int repeats = 0;
    bool unsent_over_xmpp = false;
  };

  void receive(std::string_view sealed, const Endpoint& from);
  void sight(Seat& seat, const Sighting& sighting);
  void choose_way(Seat& seat, Instant now);
  void tick();
  bool tick(Stage& stage, Instant now);
  void pack(const Datagram& datagram);
  void send_packed(Seat& seat);

  Exchange& exchange_;
  std::uint16_t port_;
  std::unordered_map<std::uint32_t, Seat*> seats_;
  std::set<Stage*> moving_;
  std::uint64_t ticks_ = 0;
  Datagram datagram_;
  std::string plain_;
  std::string sealed_;
  Alarm alarm_;
  UdpSocket socket_;
};

/// The players of one instance.
class Relay::Stage {
 public:
  Stage(Relay& relay, Jid keeper) : relay_(relay), keeper_(std::move(keeper)) {}
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;
  ~Stage();

  /// Gives the player a stream, if they have none, and fills in the snapshot's stream and poses.
  void seat(const Jid& jid, Snapshot& snapshot);
  void unseat(const Jid& jid);
  /// The keeper has moved someone.
  void place(const Placed& placed);
  /// A pose that came over XMPP.
  void sight(const Jid& jid, const Sighting& sighting);

 private:
  friend class Relay;

  Relay& relay_;
  Jid keeper_;
  std::map<Jid, Seat> seats_;
};

}  // namespace sheaf
