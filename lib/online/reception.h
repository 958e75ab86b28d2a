#pragma once

#include "online/online_player.h"

namespace sheaf {

/// What a client asks of a shard before it plays, one thing at a time. While the shard cannot be reached, it
/// goes on trying.
class Reception {
 public:
  struct Rebuff {
    std::string cause;
    std::string fingerprint;  ///< Of the shard's certificate, if that is not trusted.
  };

  /// Called from the loop, once the connection is gone. `avatars` is for `list_avatars` alone.
  using Reply = std::function<void(tl::expected<std::vector<std::string>, Rebuff> avatars)>;

  explicit Reception(Loop& loop) : loop_(loop), alarm_(loop), tick_(loop) {}

  // Each of these drops what was being asked.
  /// Checks the shard's certificate, and sends nothing about the player.
  void knock(const Address& address, Reply reply);
  /// Makes an account (XEP-0077).
  void sign_up(const Login& login, Reply reply);
  /// Logs in. The last played comes first.
  void list_avatars(const Login& login, Reply reply);
  void cancel();

  bool is_busy() const { return reply_ != nullptr; }
  /// Why the last try failed, if another is to come.
  const std::string& trouble() const { return trouble_; }

 private:
  void begin(const Address& address, Connection::Credentials credentials, std::function<void()> ask,
             Reply reply);
  void take(const Stanza& stanza);
  void ask_for_avatars(const Jid& shard);
  void finish(tl::expected<std::vector<std::string>, Rebuff> outcome);

  Loop& loop_;
  Reply reply_;
  std::string trouble_;
  bool is_finished_ = false;
  std::string new_account_;
  Alarm alarm_;
  Alarm tick_;
  std::optional<Exchange> exchange_;
  std::optional<Connection> connection_;
};

}  // namespace sheaf
