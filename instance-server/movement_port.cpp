#include "instance-server/movement_port.h"

namespace sheaf {
namespace {

/// Poses wait for the next tick anyway, and waking for each costs more than all else that is done with it.
constexpr Seconds read_interval{0.01};

}  // namespace

MovementPort::MovementPort(Loop& loop, Exchange& exchange, const std::string& ip_address, std::uint16_t port)
    : relay_({[this](std::string_view sealed, const ReturnAddress& to) { send(sealed, to); },
              [&exchange](const Jid& keeper, const Jid& player, const Sightings& sightings) {
                exchange.tell(keeper, player, sightings);
              },
              [this] { set_alarm(); },
              [&exchange](const Jid& keeper, const Jid& player, const Change& change) {
                exchange.tell(keeper, player, change);
              }},
             port),
      alarm_(loop) {
  const auto received = [this](std::string_view sealed, const Endpoint& from) {
    relay_.receive(sealed, from.bytes, Loop::now());
  };
  sockets_.emplace_back(loop, endpoint_of(ip_address, port), received, read_interval);
  if (ip_address != "127.0.0.1" && ip_address != "0.0.0.0") return;
  const Endpoint twin = endpoint_of(ip_address == "0.0.0.0" ? "::" : "::1", port);
  std::ignore = attempt([&] { sockets_.emplace_back(loop, twin, received, read_interval); });
}

void MovementPort::send(std::string_view sealed, const ReturnAddress& to) {
  const Endpoint endpoint{to, to.size()};
  (is_ipv6(endpoint) ? sockets_.back() : sockets_.front()).send(sealed, endpoint);
}

void MovementPort::set_alarm() {
  alarm_.at(relay_.next_tick(), [this] {
    for (UdpSocket& socket : sockets_) socket.read();
    relay_.tick(Loop::now());
    relay_.finish_tick(Loop::now());
    set_alarm();
  });
}

}  // namespace sheaf
