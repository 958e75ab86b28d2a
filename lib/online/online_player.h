#pragma once

#include <deque>
#include <optional>

#include "online/package_cache.h"
#include "player/player.h"
#include "system/sockets.h"
#include "xmpp/connection.h"

namespace sheaf {

struct Login {
  Address address;
  std::string account;
  std::string password;
  std::string avatar;  ///< Empty for the one named after the account.
  bool udp = true;
  Seconds lag{0};  ///< Delays all that is received.
};

/// A Player joined to a shard, over XMPP and UDP. The loop advances it 20 times a second.
class OnlinePlayer {
 public:
  /// `arrived` is called once, from the loop: when the avatar is in its office, or with why it cannot be.
  /// No callback may destroy the OnlinePlayer.
  OnlinePlayer(Loop& loop, PackageCache& cache, Login login, Done arrived);

  Player& player() { return player_; }
  /// Moves the player on to this moment: for a caller that draws more often than the loop ticks.
  void advance() { player_.advance(Loop::now()); }

  /// Whether the connection is broken in a way that may mend.
  bool is_cut_off() const { return is_cut_off_; }

  /// Hears of each stanza and datagram once the player has taken it in, with its size in bytes.
  void watch(std::function<void(std::size_t bytes)> watcher) { watcher_ = std::move(watcher); }

 private:
  Player::Surroundings surroundings(PackageCache& cache);
  void opened();
  void closed(const Refusal& why);
  void send_datagram(std::uint16_t port, std::string_view bytes);
  void take(const Stanza& stanza);
  void take(std::string_view datagram);
  void delay(std::function<void()> delivery);
  void deliver_due();

  Loop& loop_;
  Login login_;
  Done arrived_;
  bool is_cut_off_ = false;
  std::function<void(std::size_t)> watcher_;
  std::shared_ptr<bool> alive_ = std::make_shared<bool>();
  Player player_;
  std::deque<std::pair<Instant, std::function<void()>>> delayed_;
  Alarm lag_alarm_;
  Alarm tick_;
  std::optional<UdpSocket> udp_;
  Connection connection_;
};

}  // namespace sheaf
