#pragma once

#include <string>

#include "system/background.h"

namespace sheaf::client {

/// The system's keyring, which is the only place where a password is kept. It may ask the player to unlock
/// it, so it is spoken to on a thread of its own. Each call fails if there is no keyring.
class Keyring {
 public:
  struct Key {
    std::string shard;
    std::string account;

    bool operator==(const Key&) const = default;
  };

  explicit Keyring(Loop& loop) : thread_(loop) {}

  /// The password is empty if none is kept.
  void look_up(Key key, std::function<void(Result<std::string>)> done);
  /// An empty password removes the one that was kept.
  void keep(Key key, std::string password, std::function<void(Result<void>)> done);

 private:
  Background thread_;
};

}  // namespace sheaf::client
