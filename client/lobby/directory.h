#pragma once

#include "online/address_book.h"
#include "system/background.h"

namespace sheaf::client {

/// The shards that a player can choose from, and what is remembered of them.
class Directory {
 public:
  struct Entry : ListedShard {
    enum class Source { this_machine, command_line, own, list };

    Source source = Source::own;
  };

  /// `given` is what the command line named, if anything.
  Directory(Loop& loop, Address given);
  Directory(const Directory&) = delete;
  Directory& operator=(const Directory&) = delete;
  ~Directory() { fetching_.request_stop(); }

  /// Fetches the list again, and keeps an eye out for the player's own shard.
  void refresh();
  /// An address is there once, from the first of its sources.
  std::vector<Entry> entries() const;
  /// With what to trust there.
  Address way_to(const std::string& address) const;
  std::string last_account(const Address& address) const;

  const std::string& list_url() const { return book_.list_url; }
  bool is_fetching() const { return is_fetching_; }
  /// Why the list or the address book could not be read.
  const std::string& trouble() const { return trouble_; }

  // These throw an Error if what they are given is unfit, or cannot be saved.
  void add(const ListedShard& shard);
  /// Takes it off the player's own list, and forgets its certificate and account.
  void forget(const std::string& address);
  /// Empty for no list.
  void set_list_url(const std::string& url);
  void trust(const Address& address, const std::string& fingerprint);
  void note_account(const Address& address, const std::string& account);

 private:
  void look_for_own_shard();

  Address given_;
  std::optional<Address> local_;
  AddressBook book_;
  std::vector<ListedShard> listed_;
  std::string trouble_;
  bool is_fetching_ = false;
  std::stop_source fetching_;
  Alarm looking_;
  Background thread_;
};

}  // namespace sheaf::client
