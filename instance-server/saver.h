#pragma once

#include <map>

#include "instance-server/journal.h"
#include "system/background.h"
#include "vault/vault.h"

namespace sheaf {

/// A host's dealings with the vault. A record goes to the journal at once, and to the vault soon after,
/// on a thread of its own.
class Saver {
 public:
  /// Takes up what the journal holds from before.
  /// `refused` hears of each record whose lease has moved.
  Saver(Loop& loop, const Path& journal, VaultAddress vault, std::function<void(const Record&)> refused);

  /// Throws an Error if the journal cannot be written.
  void record(const Record& record);
  /// Each of these gives what is saved, with what has yet to reach the vault.
  void load(const InstanceId& instance, std::function<void(Result<Record>)> done);
  void load_own(const AgeUri& age, AvatarId avatar, std::function<void(Result<OwnState>)> done);
  void load_shared(const AgeUri& age, std::function<void(Result<Dict>)> done);
  /// Runs a query on the vault's thread.
  template <class Query>
  void ask(Query query, std::function<void(Result<std::invoke_result_t<Query, Vault&>>)> done) {
    background_.run([this, query = std::move(query)] { return query(vault_); }, std::move(done));
  }

  /// Starts a checkpoint now, unless one is under way.
  void checkpoint();
  /// Calls back once the vault has all that has been recorded of the instance.
  void when_saved(const InstanceId& instance, std::function<void()> then);
  bool is_drained() const { return waiting_.empty() && writing_.empty(); }

 private:
  /// By instance and epoch.
  using Records = std::map<std::pair<InstanceId, std::int64_t>, Record>;

  /// Oldest first.
  std::vector<const Record*> unsaved_of(const AgeUri& age) const;
  void finish(const std::vector<Path>& files, const Result<std::vector<Record>>& refused);

  Journal journal_;
  Vault vault_;
  std::function<void(const Record&)> refused_;
  Records waiting_;
  Records writing_;
  std::vector<std::pair<InstanceId, std::function<void()>>> awaited_;
  bool failing_ = false;
  Alarm alarm_;
  Background background_;
};

}  // namespace sheaf
