#pragma once

#include <map>
#include <memory>
#include <set>

#include "folder/shard_folder.h"
#include "instance-server/instance_bot.h"
#include "instance-server/movement_port.h"

namespace sheaf {

/// An instance-server: the component that all its bots speak through.
class Host {
 public:
  Host(Loop& loop, const ShardFolder& folder, const std::string& name);

  /// Unloads every instance, and starts a checkpoint.
  void close();
  bool is_saved() const { return saver_.is_drained(); }

 private:
  void serve_shard();
  void serve_players();
  void receive(const Stanza& stanza);
  void reconnected();
  void keep_in_touch();
  void hand_over(AvatarId avatar, const InstanceId& instance, std::function<void()> then);
  void pass_on_shared(const AgeUri& age);
  void note_move(AvatarId avatar);
  void report_moves();
  void evict(const Evict& order);
  void lose_lease(const Record& refused);

  void open(const OpenInstance& order, const Exchange::Reply<OpenInstance>& reply);
  void load(const OpenInstance& order, const Exchange::Reply<OpenInstance>& reply);
  void unload(const InstanceId& instance);
  /// Unloads it, to be loaded again at once with nothing lost.
  void set_down(const InstanceId& instance);
  std::vector<OpenInstance> loaded_of(const AgeUri& age) const;
  void go_live(const Release& release, const Exchange::Reply<GoLive>& reply);
  /// The bot that a stanza is addressed to, or that has the avatar; null if there is none.
  InstanceBot* addressee(const Stanza& stanza) const;
  InstanceBot* bot_with(AvatarId avatar) const;

  Exchange exchange_;
  Saver saver_;
  Ages ages_;
  MovementPort movement_;
  HostServices services_;
  std::map<InstanceId, std::unique_ptr<InstanceBot>> bots_;
  std::map<InstanceId, Keeper::Passing> passing_;
  std::map<AvatarId, InstanceId> last_arrivals_;
  std::map<AvatarId, Instant> unreported_;  ///< When each last moved.
  bool closing_ = false;
  std::set<AgeUri> shared_changed_;
  Instant last_contact_ = Loop::now();  ///< With the shard-server or the vault.
  bool asking_vault_ = false;
  Alarm sharing_;
  Alarm reporting_;
  Alarm heartbeat_;
  Connection connection_;
};

}  // namespace sheaf
