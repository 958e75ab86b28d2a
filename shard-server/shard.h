#pragma once

#include <map>

#include "folder/shard_folder.h"
#include "protocol/host_messages.h"
#include "shard-server/access.h"
#include "shard-server/front_desk.h"
#include "system/background.h"

namespace sheaf {

/// The shard's bot: it signs avatars in, sends them to instances, and takes admin commands.
/// It keeps nothing that matters in memory, so it can be restarted while people play.
class Shard {
 public:
  Shard(Loop& loop, const ShardFolder& folder);

 private:
  void serve_players();
  void serve_admins();
  void listen_to_host();
  void link(const Jid& from, const Jid& account, const Link& request, const Exchange::Reply<Link>& reply);
  OpenInstance order_for(const InstanceEntry& instance) const;
  void open_public_instances();

  /// Runs `query` on the vault's thread, and then `then` with what it found. Any refusal goes to `reply`.
  template <class Query, class Reply, class Then>
  void ask_vault(Query query, Reply reply, Then then);

  const ShardFolder& folder_;
  Jid jid_;
  Jid host_;
  Exchange exchange_;
  FrontDesk front_desk_;
  Vault vault_;
  std::map<AgeUri, Release> ages_;
  std::map<std::string, BookUsed> books_;  ///< The last one that each avatar used, by its name.
  Alarm expiry_;
  Background background_;
  Connection connection_;
};

}  // namespace sheaf
