// Who may play as whom, and go where. These wait for the vault, so they run on its thread.
#pragma once

#include <set>

#include "protocol/exchange.h"
#include "protocol/shard_messages.h"
#include "vault/vault.h"

namespace sheaf {

/// The account's avatar of that name, which is created if the name is free.
Answer<Avatar> sign_in(Vault& vault, const Jid& account, const std::string& name);

struct Destination {
  Avatar avatar;
  InstanceEntry instance;
};

/// `age` is the release that the request names, if it names one. `reader` is an avatar that has just used a
/// book to that age.
Answer<Destination> find_destination(Vault& vault, const Jid& account, const Link& request,
                                     const std::optional<Release>& age, std::optional<AvatarId> reader);

struct Invitation {
  Avatar inviter;
  Avatar guest;
  InstanceEntry instance;
};

Answer<std::set<AgeUri>> pages_of(Vault& vault, const Jid& account, const std::string& name);
Answer<Invitation> invite(Vault& vault, const Jid& account, const Invite& request);

}  // namespace sheaf
