#include <gmock/gmock.h>

#include <future>

#include "online/package_cache.h"
#include "system/crypto.h"
#include "tests/support/folders.h"
#include "tests/support/matchers.h"
#include "tests/support/recordings.h"
#include "tests/support/sketch.h"
#include "tests/support/web_site.h"

namespace sheaf {
namespace {

using testing::ElementsAre;
using testing::SizeIs;

struct Published {
  std::string bytes;
  Digest digest;
  std::string url;
};

class Caching : public testing::Test {
 protected:
  /// A package of about 40 KB, under the name that a shard would give it unless `name` is set.
  Published publish(const std::string& name, PackageFacts facts = {}) {
    facts.uri = {"urn:" + name};
    facts.version = "1.0";
    write_package(scratch / "new.zip", facts, yard().layout(), {{"noise.png", encode_png(speckles(100, 1))}});
    const std::string bytes = read_file(scratch / "new.zip");
    return {bytes, sha256(bytes), site.put(name.empty() ? sha256(bytes).text + ".zip" : name, {bytes})};
  }

  std::string open(const Published& package) const {
    return cache.open({package.url}, package.digest)->facts().uri.text;
  }

  std::vector<std::string> held() const {
    std::vector<std::string> uris;
    for (const Cache::Entry& entry : cache.list())
      uris.push_back(entry.whole ? entry.uri.text : "unfinished");
    return uris;
  }

  Path file_of(const Published& package, const char* ending) const {
    return folder / (package.digest.text + ending);
  }

  TemporaryFolder scratch;
  WebSite site;
  Path folder = scratch / "cache";
  Cache cache{folder, 100'000};
  Published moor = publish("moor");
};

TEST_F(Caching, WhatIsHeldIsNotAskedForAgain) {
  EXPECT_EQ(open(moor), "urn:moor");
  EXPECT_EQ(open(moor), "urn:moor");
  EXPECT_THAT(site.requests(), ElementsAre("moor"));
}

TEST_F(Caching, ABrokenDownloadGoesOnFromWhereItStopped) {
  site.put("moor", {.bytes = moor.bytes, .breaks_after = 15'000});
  Downloaded last;
  cache.open({moor.url}, moor.digest, [&](Downloaded now) { last = now; });
  EXPECT_THAT(site.requests(), ElementsAre("moor", "moor bytes=15000-", "moor bytes=30000-"));
  EXPECT_EQ(last.done, moor.bytes.size());
  EXPECT_EQ(last.total, moor.bytes.size());
}

TEST_F(Caching, ALaterRunFinishesADownloadEvenIfTheServerTakesNoRanges) {
  site.put("moor", {.bytes = moor.bytes, .breaks_after = 1000});
  EXPECT_THAT([&] { open(moor); }, FailsWith("cannot download"));
  EXPECT_THAT(held(), ElementsAre("unfinished"));
  site.put("moor", {.bytes = moor.bytes, .takes_ranges = false});
  EXPECT_EQ(open(moor), "urn:moor");
  EXPECT_EQ(site.requests().back(), "moor bytes=6000-");
  EXPECT_THAT(held(), ElementsAre("urn:moor"));
}

TEST_F(Caching, ADamagedEntryIsMended) {
  open(moor);
  write_file(file_of(moor, ".zip"), moor.bytes.substr(0, 100));
  EXPECT_EQ(open(moor), "urn:moor");
  for (const std::size_t size : {std::size_t{100}, moor.bytes.size() + 5}) {
    remove(file_of(moor, ".zip"));
    write_file(file_of(moor, ".part"), std::string(size, 'x'));
    EXPECT_EQ(open(moor), "urn:moor");
  }
}

TEST_F(Caching, TheWrongBytesAreRefusedAndTheNextAddressIsTried) {
  const std::string mirror = site.put("mirror", {publish("fen").bytes});
  EXPECT_THAT([&] { cache.open({mirror}, moor.digest); }, FailsWith("wrong SHA-256"));
  EXPECT_THAT(held(), SizeIs(0));
  EXPECT_EQ(cache.open({mirror, moor.url}, moor.digest)->facts().uri.text, "urn:moor");
  EXPECT_THAT([&] { cache.open({moor.url}, {"../x"}); }, FailsWith("is not a SHA-256"));
}

TEST_F(Caching, OnlyTheWebIsFetched) {
  const std::string local = "file://" + scratch.write("moor.zip", moor.bytes).string();
  for (const std::string& url : {local, site.put("sly", {.moved_to = local})}) {
    EXPECT_THAT([&] { cache.open({url}, moor.digest); }, FailsWith("only http and https"));
  }
  EXPECT_EQ(open({"", moor.digest, site.put("moved", {.moved_to = moor.url})}), "urn:moor");
}

TEST_F(Caching, TheLeastRecentlyUsedMakesRoom) {
  open(moor);
  open(publish("fen"));
  open(moor);
  open(publish("tarn"));
  EXPECT_THAT(held(), ElementsAre("urn:tarn", "urn:moor"));
  const Path other = scratch.write("cache/notes.txt", "not a package");
  EXPECT_THAT(cache.clear(), SizeIs(2));
  EXPECT_THAT(held(), SizeIs(0));
  EXPECT_TRUE(exists(other));
}

TEST_F(Caching, TwoClientsAtOnceDownloadItOnce) {
  site.put("moor", {.bytes = moor.bytes, .stalls_at = 20'000});
  std::array<std::atomic<bool>, 2> waiting{};
  const auto start = [&](int which) {
    return std::async(std::launch::async, [&, which] {
      return Cache(folder, 0).open({moor.url}, moor.digest, [&](Downloaded now) {
        if (now.done < 20'000) return;
        waiting.at(which) = true;
        waiting.at(which).notify_one();
      });
    });
  };
  std::array clients{start(0), start(1)};
  for (const auto& each : waiting) each.wait(false);
  EXPECT_THAT(cache.clear(), SizeIs(0));
  site.put("moor", {moor.bytes});
  for (auto& client : clients) EXPECT_EQ(client.get()->facts().uri.text, "urn:moor");
  EXPECT_THAT(site.requests(), ElementsAre("moor"));
}

TEST_F(Caching, TwoAgesDownloadWhatTheyShareOnce) {
  const Published stone = publish("", {.kind = PackageKind::shared});
  for (const char* name : {"fen", "tarn"}) {
    const Published age = publish(name, {.shared = {{.name = "stone", .sha256 = stone.digest}}});
    EXPECT_THAT(cache.open({age.url}, age.digest)->read("shared/stone/Noise.PNG"),
                testing::StartsWith("\x89PNG"));
  }
  EXPECT_THAT(site.requests(), ElementsAre("fen", stone.digest.text + ".zip", "tarn"));
}

TEST_F(Caching, ALongDownloadHoldsUpNoOtherAndShowsItsProgress) {
  site.put("moor", {.bytes = moor.bytes, .stalls_at = 20'000});
  const Published fen = publish("fen");
  Loop loop;
  Alarm tick(loop);
  tick.every(Seconds(0.01), [] {});
  PackageCache packages(loop, folder);
  std::vector<std::string> arrived;
  for (const Published& each : {moor, fen, moor}) {
    packages.fetch({each.url, each.digest},
                   [&](auto package) { arrived.push_back(package.value()->facts().uri.text); });
  }
  const auto is_halfway = [&] {
    return arrived.size() == 1 && packages.progress(moor.digest).value_or(Downloaded()).done == 20'000;
  };
  ASSERT_TRUE(loop.run_until(is_halfway, Seconds(30)));
  EXPECT_EQ(packages.progress(moor.digest)->total, moor.bytes.size());
  site.put("moor", {moor.bytes});
  ASSERT_TRUE(loop.run_until([&] { return !packages.progress(moor.digest); }, Seconds(30)));
  EXPECT_THAT(arrived, ElementsAre("urn:fen", "urn:moor", "urn:moor"));
}

TEST_F(Caching, APlayerWhoseDownloadOutlastsTheirTicketAsksForAnother) {
  std::vector<Stanza> sent;
  Player::Fetched fetched;
  Player::Surroundings surroundings;
  surroundings.send = [&](const Stanza& stanza) { sent.push_back(stanza); };
  surroundings.fetch = [&](const PackageAddress& /*address*/, Player::Fetched done) {
    fetched = std::move(done);
  };
  Player player(surroundings, "example", {});
  player.set_connected(true, {});
  player.link({"urn:moor"}, [](const Result<void>& /*result*/) {});
  player.receive({Stanza::Kind::iq, "result", sent.back().id, sent.back().to, {}, {write_payload(Ticket())}},
                 {});
  player.advance(Instant(Seconds(600)));
  fetched(cache.open({moor.url}, moor.digest));
  sent.clear();
  player.advance(Instant(Seconds(601)));
  EXPECT_TRUE(player.is_linking());
  ASSERT_THAT(sent, SizeIs(1));
  EXPECT_NE(sent[0].child(Link::tag), nullptr);
}

TEST_F(Caching, AConditionalRequestFetchesOnlyWhatHasChanged) {
  const Validators first = download_if_changed(moor.url, scratch / "first", {}).value();
  EXPECT_FALSE(download_if_changed(moor.url, scratch / "second", first));
  site.put("moor", {"newer"});
  EXPECT_NE(download_if_changed(moor.url, scratch / "second", first).value().etag, first.etag);
  EXPECT_EQ(read_file(scratch / "second"), "newer");
}

}  // namespace
}  // namespace sheaf
