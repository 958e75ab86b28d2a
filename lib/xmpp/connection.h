#pragma once

#include <functional>
#include <memory>
#include <string>

#include "protocol/exchange.h"
#include "system/files.h"
#include "system/loop.h"

namespace sheaf {

/// Where a shard's Jabber server is, and what to trust.
struct Address {
  std::string domain;
  std::string host;
  std::uint16_t port = 5222;
  Path ca_file;  ///< Empty for the system's authorities.
  /// Of a certificate that is trusted whoever signed it. Any other must pass as it would without this.
  std::string fingerprint;

  /// `DOMAIN`, or `DOMAIN:PORT` if the port is not the usual one.
  std::string text() const;
};

/// Reads `DOMAIN[:PORT]`.
Address parse_address(std::string_view text);

/// A connection to a Jabber server that comes back by itself. A stanza that is too large goes in parts.
class Connection {
 public:
  struct Events {
    std::function<void()> opened;
    std::function<void(const Stanza&)> received;
    /// After each break and each failed try. There is no further try unless the refusal is passing.
    std::function<void(const Refusal&)> closed;
    /// With this, a break is only a pause for as long as the server can resume the stream (XEP-0198).
    /// Nothing that either side sends is then lost or doubled.
    std::function<void(bool)> paused;
  };

  struct Credentials {
    /// A stranger does not log in. Both it and an account always use verified TLS. A component is XEP-0114.
    enum class Kind { account, component, stranger };

    Kind kind = Kind::account;
    std::string name;  ///< An account's name, or a component's domain.
    std::string password;
  };

  Connection(Loop& loop, Address address, Credentials credentials, Events events);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  /// Drops the stanza while the connection is closed.
  void send(const Stanza& stanza);
  /// The server's IP address, once it has been reached.
  const std::string& peer() const;
  /// The fingerprint of the server's certificate, if it was refused.
  std::string distrusted() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace sheaf
