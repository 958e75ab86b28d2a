#pragma once

#include "shard-server/desk.h"

namespace sheaf {

/// Avatars and groups as contacts in a Jabber client, each at `ADDRESS@shard.DOMAIN`. Nothing that passes
/// through names an avatar's account.
class Gateway {
 public:
  explicit Gateway(Desk& desk) : desk_(desk) {}

  /// A message or a presence to one of them.
  void receive(const Stanza& stanza);
  /// A query of Jabber's own, to one of them or to the shard. False for one that it does not know.
  bool answer(const Stanza& query);

 private:
  void take_message(const Jid& account, const Stanza& message);
  void take_presence(const Jid& account, const Stanza& presence);

  Desk& desk_;
};

}  // namespace sheaf
