// The list of shards that anyone can publish, as JSON on a web server.
#pragma once

#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace sheaf {

struct ListedShard {
  std::string address;  ///< As `Address::text` gives it.
  std::string name;
  std::string about;

  static void fields(auto& self, auto& field) {
    field("address", self.address);
    field("name", self.name);
    field("about", self.about);
  }
};

/// The same shard with its address checked, and its words fit to show. Throws an Error if it has no address.
ListedShard tidied(const ListedShard& shard);

/// `json` is untrusted. Throws an Error that says which entry is wrong.
std::vector<ListedShard> read_shard_list(std::string_view json);
/// It waits for the network.
std::vector<ListedShard> fetch_shard_list(const std::string& url, const std::stop_token& stop = {});

}  // namespace sheaf
