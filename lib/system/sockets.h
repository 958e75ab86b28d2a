#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "system/files.h"
#include "system/loop.h"

namespace sheaf {

/// A byte stream over TCP or a socket pair. Any of its callbacks may destroy it.
class Stream {
 public:
  struct Events {
    std::function<void()> opened;
    std::function<void(std::string_view)> received;
    std::function<void(const std::string& cause)> closed;
  };

  Stream(Loop& loop, const std::string& host, std::uint16_t port, Events events);
  /// Takes over a connected socket. `opened` is not called.
  Stream(Loop& loop, Descriptor socket, Events events);
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;
  ~Stream();

  /// Never waits. A peer that leaves 32 MiB unread is cut off.
  void send(std::string_view bytes);
  /// The IP address that a TCP stream reached.
  const std::string& peer() const;

 private:
  struct Parts;
  std::shared_ptr<Parts> parts_;
};

/// A socket address.
struct Endpoint {
  std::array<char, 28> bytes{};
  std::size_t size = 0;
};

Endpoint endpoint_of(const std::string& ip_address, std::uint16_t port);
bool is_ipv6(const Endpoint& endpoint);

class UdpSocket {
 public:
  using Received = std::function<void(std::string_view, const Endpoint& from)>;

  /// With `gathering`, a steady flow is read in batches that far apart, and not as each datagram comes.
  UdpSocket(Loop& loop, const Endpoint& local, Received received, Seconds gathering = Seconds(0));
  UdpSocket(const UdpSocket&) = delete;
  UdpSocket& operator=(const UdpSocket&) = delete;
  ~UdpSocket();

  /// Takes in what has come, without waiting.
  void read();
  /// Drops what cannot be sent at once.
  void send(std::string_view bytes, const Endpoint& to);

 private:
  struct Parts;
  std::shared_ptr<Parts> parts_;
};

enum class Transport { tcp, udp };
/// Whether a server could listen there.
bool is_free(Transport transport, const Endpoint& local);

}  // namespace sheaf
