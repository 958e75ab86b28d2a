#pragma once

#include "shard-server/front_desk.h"
#include "shard-server/gateway.h"
#include "shard-server/linking.h"
#include "shard-server/socialising.h"

namespace sheaf {

/// The shard's bot: it joins the parts that serve players and Jabber clients, and takes admin commands.
/// It keeps nothing that matters in memory, so it can be restarted while people play.
class Shard {
 public:
  Shard(Loop& loop, const ShardFolder& folder);

 private:
  void receive(const Stanza& stanza);
  void meet_host();
  void serve_admins();

  Desk desk_;
  Linking linking_;
  Socialising socialising_;
  Gateway gateway_;
  FrontDesk front_desk_;
  Alarm expiry_;
  Connection connection_;
};

}  // namespace sheaf
