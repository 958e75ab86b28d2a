#pragma once

#include "instance/keeper.h"
#include "package/package.h"
#include "protocol/exchange.h"
#include "protocol/shard_messages.h"
#include "script/scripts.h"

namespace sheaf {

/// An age, packed and checked.
struct LocalAge {
  std::shared_ptr<const Package> package;
  Release release;
  Module module;
  Dict sources;
};

/// Throws an Error if the two do not fit each other.
LocalAge load_local_age(const Path& plugin, const Path& package);

/// What a LocalShard lends to its instances.
struct LocalServices {
  Loop& loop;
  std::function<void(const std::string&)> report;
  std::function<void(const Stanza&)> send;
  Seconds unix_offset{0};  ///< Unix time, less the Instant.
  std::map<AvatarId, BookUsed> books;
  std::optional<Nursery> nursery;
  std::map<AvatarId, std::set<AgeUri>> pages;
};

/// A keeper, with its room and its vault in memory.
class LocalInstance final : KeeperSurroundings {
 public:
  LocalInstance(LocalServices& services, const LocalAge& age, InstanceId id, Instant now);

  Keeper& keeper() { return *keeper_; }
  const Release& release() const { return age_.release; }
  const Rules& rules() const { return *rules_; }
  const std::shared_ptr<const Package>& package() const { return age_.package; }
  /// All its records so far, merged.
  Record& saved() { return saved_; }
  /// If it is set, the journal cannot be written.
  bool disk_is_full = false;
  /// The first that the keeper has reported since this was cleared.
  std::string first_fault;

  Ticket admit(const Admission& admission);
  bool is_addressee(const Jid& jid) const { return jid == jid_ || jid.bare() == room_; }
  void receive(const Stanza& stanza, Instant now);
  /// Runs what is due, and waits for the scripts.
  void advance(Instant now);
  /// Tells everyone how things stand, after the calendar has jumped.
  void resynchronise(Instant now);
  void reload(const LocalAge& age, Instant now);

 private:
  void run_script(const ScriptCall& call, std::function<void(Result<ScriptOutcome>)> finished) override;
  void record(const Record& record) override;
  const Dict& shared() const override { return shared_; }
  UnixTime unix_time(Instant instant) const override;
  void broadcast(const Change& change, std::optional<AvatarId> informed) override;
  void tell(AvatarId avatar, const Aside& aside) override;
  void open_book(const BookUsed& book) override { services_.books.insert_or_assign(book.avatar, book); }
  void report(const std::string& fault) override;

  void serve_players();
  void join(const Admission& admission);
  void send_snapshot(const Jid& to, Snapshot snapshot);
  std::optional<AvatarId> member_at(const Jid& jid) const;

  LocalServices& services_;
  LocalAge age_;
  Jid jid_;
  Jid room_;
  Exchange exchange_;
  Instant now_;
  Record saved_;
  Dict shared_;
  int runs_ = 0;
  int running_scripts_ = 0;
  std::shared_ptr<const Rules> rules_;
  std::optional<ModuleRunner> runner_;
  std::optional<Keeper> keeper_;
  std::map<Jid, Admission> expected_;
  std::map<AvatarId, Admission> members_;
};

}  // namespace sheaf
