#pragma once

#include "folder/shard_folder.h"

namespace sheaf {

/// $SHEAF_PASSWORD, or else what is typed at the terminal.
std::string given_password(const char* prompt = "Password: ");

/// Gives the account's JID.
Jid make_account(const ShardFolder& folder, const std::string& name);

/// The account that a shard's owner plays as without logging in.
struct OwnAccount {
  std::string name;
  std::string password;

  static void fields(auto& self, auto& field) {
    field("name", self.name);
    field("password", self.password);
  }
};

/// It is made on first use, and kept in the shard's folder.
OwnAccount own_account(const ShardFolder& folder);

}  // namespace sheaf
