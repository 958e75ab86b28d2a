#pragma once

#include <functional>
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

struct InstanceEntry {
  InstanceId id;
  AgeUri age;
  std::optional<AvatarId> owner;  ///< An avatar or a group; none for a public instance.
  std::string room;               ///< The local part of its room's address.
  std::int64_t epoch = 1;
  int copy = 0;  ///< Which of a public age's instances it is.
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

  /// Calls `work`, whose changes are all made or, if it throws, none.
  void transaction(const std::function<void()>& work);
  /// For the other classes of this folder.
  Database& database() { return *database_; }

  /// With those that have been removed.
  std::vector<InstalledAge> ages();
  ReleaseId add_release(const Release& release, const ReleaseContent& content);
  Release release(ReleaseId id);
  ReleaseContent release_content(ReleaseId id);
  void set_live(const InstalledAge& age);
  void remove_age(const AgeUri& uri);

  void give_page(AvatarId avatar, const AgeUri& age);
  std::set<AgeUri> pages_of(AvatarId avatar);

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
