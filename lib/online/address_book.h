#pragma once

#include "online/shard_list.h"
#include "xmpp/connection.h"

namespace sheaf {

/// What a player's client remembers of shards. It holds no password.
struct AddressBook {
  /// A shard that the player has been to, from whichever list.
  struct Acquaintance {
    std::string address;
    std::string fingerprint;  ///< Of the certificate that they chose to trust, if any.
    std::string account;      ///< The last that logged in.

    static void fields(auto& self, auto& field) {
      field("address", self.address);
      field("fingerprint", self.fingerprint);
      field("account", self.account);
    }
  };

  std::string list_url;
  std::vector<ListedShard> own;
  std::vector<Acquaintance> known;

  /// A blank one is added if there is none.
  Acquaintance& about(const Address& address);

  static void fields(auto& self, auto& field) {
    field("list_url", self.list_url);
    field("own", self.own);
    field("known", self.known);
  }
};

/// The file under $XDG_DATA_HOME.
Path address_book_file();
/// Empty if there is no file. Throws an Error if it cannot be read.
AddressBook read_address_book(const Path& file = address_book_file());
/// Reads it afresh, since another client may have written it. A file that cannot be read is left untouched.
AddressBook change_address_book(const std::function<void(AddressBook&)>& change,
                                const Path& file = address_book_file());

}  // namespace sheaf
