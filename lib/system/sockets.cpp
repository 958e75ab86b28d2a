#include "system/sockets.h"

#include <asio/connect.hpp>
#include <asio/generic/stream_protocol.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/ip/udp.hpp>
#include <asio/ip/v6_only.hpp>
#include <asio/post.hpp>
#include <cstring>

#include "world/error.h"

namespace sheaf {
namespace {

using asio::ip::tcp;
using asio::ip::udp;

constexpr std::size_t most_unsent = 32 << 20;

const sockaddr* address_of(const Endpoint& endpoint) {
  return reinterpret_cast<const sockaddr*>(endpoint.bytes.data());
}

udp::endpoint to_asio(const Endpoint& endpoint) {
  udp::endpoint result;
  std::memcpy(result.data(), endpoint.bytes.data(), endpoint.size);
  return result;
}

Endpoint from_asio(const udp::endpoint& endpoint) {
  Endpoint result{.size = endpoint.size()};
  std::memcpy(result.bytes.data(), endpoint.data(), endpoint.size());
  return result;
}

/// Keeps asio's sockets, which are not closed on exec, from passing to other programs.
void keep_private(int socket) {
  fcntl(socket, F_SETFD, FD_CLOEXEC);
}

}  // namespace

struct Stream::Parts : std::enable_shared_from_this<Parts> {
  Parts(Loop& loop, Events events) : socket(loop.context()), events(std::move(events)) {}

  void adopt(int family, int descriptor) {
    keep_private(descriptor);
    socket.assign({family, 0}, descriptor);
    socket.non_blocking(true);
    read();
  }

  void read() {
    socket.async_read_some(
        asio::buffer(block), [self = shared_from_this()](std::error_code error, std::size_t size) {
          if (self->over) return;
          if (error)
            return self->close(error == asio::error::eof ? "the connection was closed" : error.message());
          self->events.received({self->block.data(), size});
          if (!self->over) self->read();
        });
  }

  void flush() {
    std::error_code error;
    unsent.erase(0, socket.write_some(asio::buffer(unsent), error));
    // Any other error is left for `read` to meet, so that the sender is not called back while it sends.
    if (unsent.empty() || (error && error != asio::error::would_block)) return unsent.clear();
    socket.async_wait(asio::socket_base::wait_write, [self = shared_from_this()](std::error_code) {
      if (!self->over) self->flush();
    });
  }

  void close(const std::string& cause) {
    if (!std::exchange(over, true)) events.closed(cause);
  }

  asio::generic::stream_protocol::socket socket;
  Events events;
  std::string peer;
  std::string unsent;
  std::array<char, 16384> block{};
  bool over = false;
};

Stream::Stream(Loop& loop, const std::string& host, std::uint16_t port, Events events)
    : parts_(std::make_shared<Parts>(loop, std::move(events))) {
  const auto resolver = std::make_shared<tcp::resolver>(loop.context());
  const auto attempt = std::make_shared<tcp::socket>(loop.context());
  const auto connected = [self = parts_, attempt](std::error_code error, const tcp::endpoint& peer) {
    if (self->over) return;
    if (error) return self->close(error.message());
    std::ignore = attempt->set_option(tcp::no_delay(true), error);
    self->peer = peer.address().to_string();
    self->adopt(peer.protocol().family(), attempt->release());
    self->events.opened();
  };
  std::error_code not_numeric;
  const auto address = asio::ip::make_address(host, not_numeric);
  if (!not_numeric) {
    asio::async_connect(*attempt, std::vector{tcp::endpoint(address, port)}, connected);
    return;
  }
  resolver->async_resolve(host, std::to_string(port),
                          [resolver, attempt, connected](std::error_code error, const auto& found) {
                            error ? connected(error, {}) : asio::async_connect(*attempt, found, connected);
                          });
}

Stream::Stream(Loop& loop, Descriptor socket, Events events)
    : parts_(std::make_shared<Parts>(loop, std::move(events))) {
  parts_->adopt(AF_UNIX, socket.release());
}

Stream::~Stream() {
  parts_->over = true;
  std::error_code ignored;
  std::ignore = parts_->socket.close(ignored);
}

void Stream::send(std::string_view bytes) {
  if (parts_->over || !parts_->socket.is_open()) return;
  if (parts_->unsent.size() > most_unsent) {
    asio::post(parts_->socket.get_executor(),
               [self = parts_] { self->close("the peer has stopped reading"); });
    return;
  }
  const bool idle = parts_->unsent.empty();
  parts_->unsent += bytes;
  if (idle) parts_->flush();
}

const std::string& Stream::peer() const {
  return parts_->peer;
}

Endpoint endpoint_of(const std::string& ip_address, std::uint16_t port) {
  return from_asio({asio::ip::make_address(ip_address), port});
}

bool is_ipv6(const Endpoint& endpoint) {
  return address_of(endpoint)->sa_family == AF_INET6;
}

struct UdpSocket::Parts : std::enable_shared_from_this<Parts> {
  static constexpr std::size_t batch = 32;

  Parts(Loop& loop, Received received, Seconds gathering)
      : socket(loop.context()), received(std::move(received)), gathering(gathering), alarm(loop) {}

  void wait() {
    socket.async_wait(asio::socket_base::wait_read, [self = shared_from_this()](std::error_code error) {
      if (!error && !self->over) self->gather();
    });
  }

  void gather() {
    const std::size_t count = read();
    if (over) return;
    if (gathering == Seconds(0) || count == 0) {
      if (!socket.is_open()) socket.assign(protocol, descriptor);
      return wait();
    }
    // The loop wakes for each datagram of a socket that asio holds, whether or not anyone waits for it.
    if (socket.is_open()) socket.release();
    // The more that come, the sooner the kernel's buffer would fill.
    alarm.after(gathering / (1 + count / (2 * batch)), [this] { shared_from_this()->gather(); });
  }

  std::size_t read() {
    std::array<std::array<char, 1500>, batch> blocks;
    std::array<Endpoint, batch> senders;
    std::array<iovec, batch> spans{};
    std::array<mmsghdr, batch> headers{};
    std::size_t total = 0;
    // A flood must not keep the loop from its other work.
    for (std::size_t count = batch; count == batch && total < 16 * batch && !over; total += count) {
      for (std::size_t i = 0; i < batch; ++i) {
        senders[i] = {};
        spans[i] = {blocks[i].data(), blocks[i].size()};
        headers[i].msg_hdr = {senders[i].bytes.data(), sizeof senders[i].bytes, &spans[i], 1};
      }
      count = std::max(recvmmsg(descriptor, headers.data(), batch, MSG_DONTWAIT, nullptr), 0);
      for (std::size_t i = 0; i < count && !over; ++i) {
        senders[i].size = headers[i].msg_hdr.msg_namelen;
        received({blocks[i].data(), headers[i].msg_len}, senders[i]);
      }
    }
    return total;
  }

  udp::socket socket;
  udp protocol = udp::v4();
  int descriptor = -1;
  Received received;
  Seconds gathering;
  Alarm alarm;
  bool over = false;
};

UdpSocket::UdpSocket(Loop& loop, const Endpoint& local, Received received, Seconds gathering)
    : parts_(std::make_shared<Parts>(loop, std::move(received), gathering)) {
  const udp::endpoint address = to_asio(local);
  parts_->protocol = address.protocol();
  at_place(fmt::format("UDP port {}", address.port()), [&] {
    parts_->socket.open(address.protocol());
    if (is_ipv6(local)) parts_->socket.set_option(asio::ip::v6_only(true));
    parts_->socket.bind(address);
  });
  parts_->descriptor = parts_->socket.native_handle();
  keep_private(parts_->descriptor);
  parts_->socket.set_option(udp::socket::receive_buffer_size(1 << 20));
  parts_->wait();
}

UdpSocket::~UdpSocket() {
  parts_->over = true;
  parts_->alarm.cancel();
  std::error_code ignored;
  if (!parts_->socket.is_open()) close(parts_->descriptor);
  std::ignore = parts_->socket.close(ignored);
}

void UdpSocket::read() {
  std::shared_ptr(parts_)->read();
}

void UdpSocket::send(std::string_view bytes, const Endpoint& to) {
  sendto(parts_->descriptor, bytes.data(), bytes.size(), MSG_DONTWAIT, address_of(to), to.size);
}

bool is_free(Transport transport, const Endpoint& local) {
  const bool is_tcp = transport == Transport::tcp;
  const Descriptor probe(
      socket(address_of(local)->sa_family, (is_tcp ? SOCK_STREAM : SOCK_DGRAM) | SOCK_CLOEXEC, 0));
  // Servers set this too, so connections that are still closing do not hold the port.
  const int reuse = is_tcp ? 1 : 0;
  setsockopt(probe.get(), SOL_SOCKET, SO_REUSEADDR, &reuse, sizeof reuse);
  return bind(probe.get(), address_of(local), local.size) == 0;
}

}  // namespace sheaf
