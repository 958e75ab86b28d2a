#include "client/lobby/directory.h"

#include "folder/shard_folder.h"
#include "package/download.h"
#include "system/places.h"
#include "world/text.h"

namespace sheaf::client {

Directory::Directory(Loop& loop, Address given) : given_(std::move(given)), looking_(loop), thread_(loop) {
  book_ = attempt([] { return read_address_book(); }).value_or(AddressBook());
}

void Directory::refresh() {
  look_for_own_shard();
  looking_.every(Seconds(2), [this] { look_for_own_shard(); });
  const Result<AddressBook> book = attempt([] { return read_address_book(); });
  book_ = book.value_or(book_);
  trouble_ = book ? "" : book.error();
  std::exchange(fetching_, std::stop_source()).request_stop();
  is_fetching_ = !book_.list_url.empty();
  if (!is_fetching_) return;
  const std::stop_token stop = fetching_.get_token();
  thread_.run([url = book_.list_url, stop] { return fetch_shard_list(url, stop); },
              [this, stop](Result<std::vector<ListedShard>> listed) {
                if (stop.stop_requested()) return;
                is_fetching_ = false;
                if (listed) {
                  listed_ = std::move(*listed);
                } else {
                  trouble_ = listed.error();
                }
              });
}

void Directory::look_for_own_shard() {
  const auto own = attempt([] { return ShardFolder(data_folder() / "shard"); });
  local_ = own && own->is_running() ? std::optional(own->address()) : std::nullopt;
}

std::vector<Directory::Entry> Directory::entries() const {
  std::vector<Entry> entries;
  const auto add = [&](const ListedShard& shard, Entry::Source source) {
    if (std::ranges::find(entries, shard.address, &Entry::address) == entries.end())
      entries.push_back({shard, source});
  };
  if (local_) {
    add({local_->text(), "Your own shard", "It is running on this machine."}, Entry::Source::this_machine);
  }
  for (const ListedShard& shard : book_.own) add(shard, Entry::Source::own);
  for (const ListedShard& shard : listed_) add(shard, Entry::Source::list);
  if (!given_.domain.empty()) add({given_.text(), given_.domain}, Entry::Source::command_line);
  return entries;
}

Address Directory::way_to(const std::string& address) const {
  Address way = parse_address(address);
  if (address == given_.text()) {
    way = given_;
  } else if (given_.domain.empty()) {
    // An authority that was named with no shard is for any, and one that was named for a shard is not.
    way.ca_file = given_.ca_file;
  }
  if (local_ && address == local_->text() && way.ca_file.empty()) way = *local_;
  if (way.ca_file.empty()) way.fingerprint = AddressBook(book_).about(way).fingerprint;
  return way;
}

std::string Directory::last_account(const Address& address) const {
  return AddressBook(book_).about(address).account;
}

void Directory::add(const ListedShard& shard) {
  book_ = change_address_book([tidy = tidied(shard)](AddressBook& book) {
    std::erase_if(book.own, [&](const ListedShard& other) { return other.address == tidy.address; });
    book.own.push_back(tidy);
  });
}

void Directory::forget(const std::string& address) {
  book_ = change_address_book([&](AddressBook& book) {
    const auto is_it = [&](const auto& each) { return each.address == address; };
    std::erase_if(book.own, is_it);
    std::erase_if(book.known, is_it);
  });
}

void Directory::set_list_url(const std::string& url) {
  const std::string tidy = one_line(trimmed(url));
  if (!tidy.empty() && !is_web_url(tidy)) fail("the address of a list starts with https:// or http://");
  change_address_book([&](AddressBook& book) { book.list_url = tidy; });
  listed_.clear();
}

void Directory::trust(const Address& address, const std::string& fingerprint) {
  book_ = change_address_book([&](AddressBook& book) { book.about(address).fingerprint = fingerprint; });
}

void Directory::note_account(const Address& address, const std::string& account) {
  if (last_account(address) == account) return;
  book_ = change_address_book([&](AddressBook& book) { book.about(address).account = account; });
}

}  // namespace sheaf::client
