#pragma once

#include "vault/vault.h"
#include "world/society.h"

namespace sheaf {

/// The vault's list of instances, and who has been asked into them.
class Instances {
 public:
  explicit Instances(Vault& vault) : database_(vault.database()) {}

  std::optional<InstanceEntry> find(const InstanceId& id);
  /// These two create it if there is none. The owner is an avatar or a group.
  InstanceEntry owned(const AgeUri& age, AvatarId owner);
  InstanceEntry public_copy(const AgeUri& age, int copy);
  std::vector<InstanceEntry> public_copies(const AgeUri& age);
  std::vector<InstanceEntry> owned_by(AvatarId owner);
  /// Those that are public, or to which an outsider is invited.
  std::vector<InstanceEntry> standing();
  /// Forgets all that has happened in it, and what the avatar has of its own in that age. Its lease moves on.
  void reset(const InstanceEntry& instance, AvatarId avatar);

  /// The last that the avatar linked to, other than its office. Empty for none.
  InstanceId last_of(AvatarId avatar);
  void set_last(AvatarId avatar, const InstanceId& instance);

  void invite(AvatarId inviter, AvatarId guest, const InstanceId& instance);
  /// The same, for a guest who has come by a book. It is not on their shelf.
  void let_through(AvatarId inviter, AvatarId guest, const InstanceId& instance);
  std::vector<AvatarId> inviters_of(AvatarId guest, const InstanceId& instance);
  /// The latest, to that age if there is one.
  std::optional<InstanceEntry> invitation(AvatarId inviter, AvatarId guest, const AgeUri& age);
  /// Without the ages' names. The latest come first.
  std::vector<SharedPage> shared_with(AvatarId guest);
  std::vector<InstanceEntry> invited_into(AvatarId guest);
  /// With no inviter, it is whoever asked them.
  void uninvite(AvatarId guest, const InstanceId& instance, std::optional<AvatarId> inviter);

 private:
  std::vector<InstanceEntry> select(const std::string& rest, const List& parameters);
  InstanceEntry find_or_add(const AgeUri& age, std::int64_t owner);

  Database& database_;
};

}  // namespace sheaf
