#pragma once

#include <map>
#include <set>

#include "protocol/host_messages.h"

namespace sheaf {

/// Where each avatar in play is, as the host has last said, and which outsiders are on line.
class WhoIsWhere {
 public:
  /// Null for one that is out of play.
  const Whereabouts* find(AvatarId avatar) const;
  const std::set<AvatarId>& in(const InstanceId& instance) const;
  std::vector<AvatarId> all() const;
  void move(const Whereabouts& now);

  bool is_on_jabber(const Jid& account) const;
  /// True if that changes whether its account is.
  bool set_on_jabber(const Jid& device, bool is_on);

 private:
  std::map<AvatarId, Whereabouts> places_;
  std::map<InstanceId, std::set<AvatarId>> company_;
  std::set<Jid> devices_;
};

}  // namespace sheaf
