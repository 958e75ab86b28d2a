#include "online/shard_list.h"

#include "online/address_book.h"
#include "tests/support/folders.h"
#include "tests/support/matchers.h"
#include "tests/support/sample_ages.h"
#include "tests/support/web_site.h"
#include "world/text.h"

namespace sheaf {
namespace {

std::string list_of(const std::string& entries) {
  return R"({"format": 1, "shards": [)" + entries + "]}";
}

TEST(ShardList, TheManualsExampleIsFetched) {
  WebSite site;
  const auto shards =
      fetch_shard_list(site.put("list", {example_from("joining.md", "## The list of shards", "json")}));
  ASSERT_EQ(shards.size(), 2);
  EXPECT_EQ(shards[0].name, "The Long Shore");
  EXPECT_EQ(shards[1].address, "attic.example.net:5300");
}

TEST(ShardList, ItsWordsAreMadeFitToShow) {
  std::string long_name;
  for (int count = 0; count < 500; ++count) long_name += "é";
  const auto shards = read_shard_list(
      list_of(R"({"address": " Example.ORG:5222", "about": "a\nb", "later": 1}, {"address": "b", "name": ")" +
              long_name + R"("})"));
  EXPECT_EQ(shards.at(0).address, "example.org");
  EXPECT_EQ(shards.at(0).name, "example.org");
  EXPECT_EQ(shards.at(0).about, "a b");
  EXPECT_EQ(count_characters(shards.at(1).name), 61);
}

TEST(ShardList, AFaultIsNamed) {
  std::string crowd = R"({"address": "a"})";
  for (int count = 0; count < 200; ++count) crowd += R"(, {"address": "a"})";
  const std::map<std::string, std::string> faults{
      {"<html>", "not a list of shards"},
      {"[]", "not a list of shards"},
      {R"({"format": 2})", "upgrade Sheaf on this machine"},
      {R"({"format": 1, "shards": 3})", "shards: "},
      {list_of(R"({"address": "a"}, {"name": "Nowhere"})"), "shard 2: \"\" is not an address"},
      {list_of(R"({"address": "a", "name": 7})"), "shard 1: name"},
      {list_of(R"({"address": "ex\u0430mple.org"})"), "ASCII"},
      {list_of(crowd), "limit of 200"}};
  for (const auto& fault : faults)
    EXPECT_THAT([&] { read_shard_list(fault.first); }, FailsWith(fault.second));
}

TEST(ShardList, OnlyASmallFileOnTheWebIsFetched) {
  WebSite site;
  const std::string url = site.put("list", {list_of(std::string(2'000'000, ' '))});
  EXPECT_THAT([&] { fetch_shard_list(url); }, FailsWith("limit of 1 MiB"));
  const TemporaryFolder folder;
  write_file(folder / "list.json", list_of(""));
  EXPECT_THAT([&] { fetch_shard_list("file://" + (folder / "list.json").string()); }, FailsWith("https://"));
}

TEST(AddressBook, TrustIsForOneAddressAndALaterFormatIsLeftAlone) {
  const TemporaryFolder folder;
  const Path file = folder / "sheaf/shards.json";
  const auto trust = [](AddressBook& book) { book.about(parse_address("a.example")).fingerprint = "AB"; };
  change_address_book(trust, file);
  EXPECT_EQ(read_address_book(file).about(parse_address("A.example:5222")).fingerprint, "AB");
  EXPECT_EQ(read_address_book(file).about(parse_address("a.example:5300")).fingerprint, "");
  write_file(file, R"({"format": 2})");
  EXPECT_THAT([&] { change_address_book(trust, file); }, FailsWith("upgrade Sheaf on this machine"));
  EXPECT_EQ(read_file(file), R"({"format": 2})");
}

}  // namespace
}  // namespace sheaf
