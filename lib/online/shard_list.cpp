#include "online/shard_list.h"

#include "package/download.h"
#include "world/fields.h"
#include "world/formats.h"
#include "world/limits.h"
#include "world/text.h"
#include "xmpp/connection.h"

namespace sheaf {
namespace {

constexpr int shard_list_format = 1;
constexpr std::size_t most_listed_shards = 200;
constexpr std::size_t longest_shard_name = 60;
constexpr std::size_t longest_shard_about = 300;

std::string cut_short(std::string_view text, std::size_t characters) {
  std::string line = one_line(trimmed(text));
  for (std::size_t at = 0; at < line.size(); ++at) {
    const bool starts_character = (static_cast<unsigned char>(line[at]) & 0xC0U) != 0x80;
    if (starts_character && characters-- == 0) return line.substr(0, at) + "…";
  }
  return line;
}

}  // namespace

ListedShard tidied(const ListedShard& shard) {
  const std::string address = parse_address(cut_short(shard.address, limits::address_bytes)).text();
  // Or one shard's address could be made to look like another's.
  if (!std::ranges::all_of(address, [](unsigned char byte) { return byte > ' ' && byte < 0x7F; }))
    fail("\"{}\" is not an address: a domain is written in ASCII", address);
  const std::string name = cut_short(shard.name, longest_shard_name);
  return {address, name.empty() ? cut_short(address, longest_shard_name) : name,
          cut_short(shard.about, longest_shard_about)};
}

std::vector<ListedShard> read_shard_list(std::string_view json) {
  const Result<Value> list = attempt([&] { return parse_json(without_bom(json)); });
  if (!list) fail("it is not a list of shards: {}", list.error());
  if (list->get_if<Dict>() == nullptr || (*list)["format"].get_if<std::int64_t>() == nullptr)
    fail("it is not a list of shards, which has a \"format\"");
  check_format("list", (*list)["format"].integer(), shard_list_format);
  const List entries = at_place("shards", [&] { return (*list)["shards"].list(); });
  if (entries.size() > most_listed_shards)
    fail("it has more than the limit of {} shards", most_listed_shards);
  std::vector<ListedShard> shards;
  for (const Value& entry : entries) {
    shards.push_back(at_place(fmt::format("shard {}", shards.size() + 1),
                              [&] { return tidied(from_value<ListedShard>(entry)); }));
  }
  return shards;
}

std::vector<ListedShard> fetch_shard_list(const std::string& url, const std::stop_token& stop) {
  if (!is_web_url(url)) fail("the address of a list starts with https:// or http://");
  const std::string json = download_text(url, limits::mib, stop);
  return at_place(url, [&] { return read_shard_list(json); });
}

}  // namespace sheaf
