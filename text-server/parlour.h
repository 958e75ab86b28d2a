#pragma once

#include <map>

#include "folder/shard_folder.h"
#include "text-server/text_player.h"

namespace sheaf {

/// The component through which people play by chatting to the shard. It has one TextPlayer for each account.
class Parlour {
 public:
  Parlour(Loop& loop, const ShardFolder& folder);

  /// Takes everyone out of their rooms.
  void close();

 private:
  void receive(const Stanza& stanza);
  void take(const Typed& typed);
  void set_connected(bool connected);
  void tick();
  std::shared_ptr<const Package> open(const Digest& digest);

  const ShardFolder& folder_;
  Jid jid_;
  Exchange exchange_;
  std::map<Digest, std::weak_ptr<const Package>> packages_;
  std::map<std::string, TextPlayer> players_;
  Alarm tick_;
  Connection connection_;
};

}  // namespace sheaf
