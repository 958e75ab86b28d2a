#include "online/address_book.h"

#include <algorithm>

#include "system/places.h"
#include "world/fields.h"
#include "world/formats.h"

namespace sheaf {
namespace {

constexpr int address_book_format = 1;

}  // namespace

AddressBook::Acquaintance& AddressBook::about(const Address& address) {
  const auto found = std::ranges::find(known, address.text(), &Acquaintance::address);
  return found != known.end() ? *found : known.emplace_back(Acquaintance{address.text()});
}

Path address_book_file() {
  return data_folder() / "shards.json";
}

AddressBook read_address_book(const Path& file) {
  if (!exists(file)) return {};
  return at_place(file.string(), [&] {
    const Value json = parse_json(read_file(file));
    check_format("address book", json["format"].integer(), address_book_format);
    auto book = from_value<AddressBook>(json);
    for (ListedShard& shard : book.own) shard = tidied(shard);
    return book;
  });
}

AddressBook change_address_book(const std::function<void(AddressBook&)>& change, const Path& file) {
  AddressBook book = read_address_book(file);
  change(book);
  Dict json = to_value(book).dict();
  json.emplace("format", address_book_format);
  create_directories(file.parent_path());
  write_file(file, to_json(json) + '\n', Readers::owner);
  return book;
}

}  // namespace sheaf
