#pragma once

#include <string>

#include "client/ui/paper.h"

namespace sheaf::client {

/// The first screen: where to play, and as whom.
struct LoginPage {
  std::string address;
  std::string account;
  std::string password;
  std::string failure;   ///< Why the last try did not work.
  bool waiting = false;  ///< For the shard to answer.
  bool focused = false;

  bool complete() const { return !address.empty() && !account.empty() && !password.empty(); }
  /// True when the player asks to go in.
  bool show(Paper& paper);
};

}  // namespace sheaf::client
