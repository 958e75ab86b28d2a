#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "system/files.h"
#include "world/release.h"
#include "world/saving.h"

namespace sheaf {

class Database;

struct VaultAddress {
  std::string host;
  std::uint16_t port = 0;
  std::string user;
  std::string password;
  std::string database;
};

/// What a database server's administrator runs, so that the address can be used.
std::string statements_to_create(const VaultAddress& address);

struct Avatar {
  AvatarId id{};
  std::string account;
  std::string name;
};

struct InstanceEntry {
  InstanceId id;
  AgeUri age;
  std::optional<AvatarId> owner;  ///< None for a public instance.
  std::string room;               ///< The local part of its room's address.
  std::int64_t epoch = 1;
};

struct InstalledAge {
  Release release;
  Digest shipped;  ///< Of the files that came with Sheaf; empty for what an admin installed.
  bool removed = false;
};

/// A shard's database. Every method waits for the server, and throws an Error if it fails; the next call
/// connects again. One thread at a time may use a Vault.
class Vault {
 public:
  explicit Vault(VaultAddress address);
  Vault(const Vault&) = delete;
  Vault& operator=(const Vault&) = delete;
  ~Vault();

  void check_up();
  /// Applies the migrations that the vault lacks. One from a later release is refused untouched.
  void migrate(const Path& schema_folder);

  /// Whatever its letter case.
  std::optional<Avatar> avatar_named(const std::string& name);
  Avatar add_avatar(const std::string& account, const std::string& name);
  /// The last that the avatar linked to, other than its office. Empty for none.
  InstanceId last_instance(AvatarId avatar);
  void set_last_instance(AvatarId avatar, const InstanceId& instance);

  /// With those that have been removed.
  std::vector<InstalledAge> ages();
  ReleaseId add_release(const Release& release, const ReleaseContent& content);
  Release release(ReleaseId id);
  ReleaseContent release_content(ReleaseId id);
  void set_live(const InstalledAge& age);
  void remove_age(const AgeUri& uri);

  std::optional<InstanceEntry> instance(const InstanceId& id);
  /// Creates it if there is none.
  InstanceEntry instance_of(const AgeUri& age, std::optional<AvatarId> owner);
  std::vector<InstanceEntry> public_instances();

  void give_page(AvatarId avatar, const AgeUri& age);
  std::set<AgeUri> pages_of(AvatarId avatar);

  void invite(AvatarId inviter, AvatarId guest, const InstanceId& instance);
  std::optional<InstanceEntry> latest_invitation(AvatarId inviter, AvatarId guest);
  bool is_invited(AvatarId guest, const InstanceId& instance);

  /// With the OwnState of each avatar that is present in it.
  Record load(const InstanceId& instance);
  OwnState load_own(const AgeUri& age, AvatarId avatar);
  Dict load_shared(const AgeUri& age);
  /// Writes the records in one transaction, passing over those that it has already.
  /// Returns those that it refused, because they are of another lease or of no instance.
  std::vector<Record> checkpoint(const std::vector<Record>& records);

 private:
  void apply(std::vector<std::pair<const AgeUri*, const Deed*>> deeds);

  std::unique_ptr<Database> database_;
};

}  // namespace sheaf
