#pragma once

#include <list>

#include "instance/relay.h"
#include "protocol/exchange.h"
#include "system/sockets.h"

namespace sheaf {

/// Joins the relay to the clock and to a UDP port.
class MovementPort {
 public:
  /// It listens on `ip_address`. Loopback or any address means that of IPv6 as well, if the machine has it.
  MovementPort(Loop& loop, Exchange& exchange, const std::string& ip_address, std::uint16_t port);

  Relay& relay() { return relay_; }

 private:
  void send(std::string_view sealed, const ReturnAddress& to);
  void set_alarm();

  Relay relay_;
  Alarm alarm_;
  std::list<UdpSocket> sockets_;
};

}  // namespace sheaf
