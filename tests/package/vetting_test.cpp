#include "package/vetting.h"

#include <gmock/gmock.h>

#include "package/package.h"
#include "system/crypto.h"
#include "tests/support/folders.h"
#include "tests/support/matchers.h"
#include "tests/support/recordings.h"
#include "tests/support/sketch.h"
#include "tests/support/web_site.h"

namespace sheaf {
namespace {

std::string cut(const std::string& bytes) {
  return bytes.substr(0, bytes.size() * 3 / 4);
}

std::string replaced(std::string bytes, const std::string& old, const std::string& with) {
  for (std::size_t at = 0; (at = bytes.find(old, at)) != std::string::npos;)
    bytes.replace(at, old.size(), with);
  return bytes;
}

/// Packages as no `sheaf age pack` would write them.
class Vetting : public testing::Test {
 protected:
  void write(Files files) {
    files.emplace("scene.glb", yard().glb());
    write_package(package, facts, yard().layout(), files, Squeeze::not_at_all);
  }

  void expect_refusal(const std::string& cause) {
    EXPECT_THAT([&] { vet_package(package, store); }, FailsWith(cause));
  }

  TemporaryFolder scratch;
  Path package = scratch / "moor.package.zip";
  PackageStore store{scratch / "store"};
  PackageFacts facts{.uri = {"urn:moor"}, .version = "1", .scene = "scene.glb"};
  const std::string png = encode_png(speckles(64, 1));
  const std::string jpeg = photograph(speckles(64, 1));
};

TEST_F(Vetting, SoundFilesPassAndEachBrokenOneIsNamed) {
  Files files{{"wall.png", png}, {"Wall.JPG", jpeg}};
  for (const std::string ending : {".wav", ".ogg", ".flac"})
    files.emplace("hum" + ending, recording(ending, 60'000));
  write(files);
  vet_package(package, store);
  files.emplace("scene.glb", yard().glb());
  for (const auto& [name, content] : files) {
    for (const std::string& bytes :
         {cut(content.read()), std::string("<html>Not found</html>"), std::string()}) {
      write({{name, bytes}});
      expect_refusal(name + ": ");
    }
  }
}

TEST_F(Vetting, AChangedByteInASoundIsFound) {
  for (const std::string ending : {".ogg", ".flac"}) {
    const std::string whole = recording(ending, 60'000);
    for (const std::size_t place : {std::size_t{200}, whole.size() / 2}) {
      std::string bytes = whole;
      bytes[place] ^= 0x55;
      write({{"hum" + ending, bytes}});
      expect_refusal("the sound is damaged");
    }
  }
}

TEST_F(Vetting, ANodesFilesAndExtrasAreChecked) {
  write({{"scene.glb", yard().thing("well", {0, 1}, R"({"sound": "drip.ogg"})").glb()}});
  expect_refusal("node \"well\": the package has no drip.ogg");
  write({{"scene.glb", yard().thing("well", {0, 1}, R"({"when": "a ==="})").glb()}});
  expect_refusal("node \"well\"");
}

TEST_F(Vetting, ABrokenZipIsRefusedWithTheCause) {
  write({{"aa/notes.txt", std::string("first")}, {"bb/notes.txt", std::string("second")}});
  const std::string whole = read_file(package);
  const std::vector<std::pair<std::string, std::string>> faults{
      {cut(whole), "moor.package.zip: it is cut short"},
      {replaced(whole, "aa/notes", "../notes"), "climbs out of it: ../notes.txt"},
      {replaced(whole, "aa/notes", "..\\notes"), "climbs out"},
      {replaced(whole, "aa/notes", "/a/notes"), "climbs out"},
      {replaced(whole, "aa/notes", "bb/notes"), "two files named bb/notes.txt"},
      {replaced(whole, "second", "secund"), "bb/notes.txt is damaged"}};
  for (const auto& [bytes, cause] : faults) {
    write_file(package, bytes);
    expect_refusal(cause);
  }
  resize_file(package, limits::package_bytes + 1);
  expect_refusal("larger than the limit of 512 MiB");
}

TEST_F(Vetting, ASizeThatLiesIsRefusedBeforeItIsBelieved) {
  write({});
  std::string bytes = read_file(package);
  const std::size_t size_field = bytes.rfind("PK\x01\x02") + 24;
  for (const auto& [top, cause] :
       {std::pair('\x40', "scene.glb is damaged"), {'\xF0', "limit of 2048 MiB"}}) {
    bytes[size_field + 3] = top;
    write_file(package, bytes);
    expect_refusal(cause);
  }
}

TEST_F(Vetting, ASharedPackageComesFromItsUrlOnceAndMustBeTheOnePinned) {
  const TemporaryFolder elsewhere;
  write_package(elsewhere / "words.zip", {.kind = PackageKind::shared}, {},
                {{"note.txt", std::string("Hello")}});
  const std::string words = read_file(elsewhere / "words.zip");
  WebSite site;
  facts.shared = {{"words", {"urn:words"}, "1", sha256(words), site.put("words", {cut(words)})}};
  write({{"scene.glb", yard().thing("note", {0, 1}, R"({"text": "shared/words/note.txt"})").glb()}});
  expect_refusal("wrong SHA-256");
  site.put("words", {words});
  vet_package(package, store);
  vet_package(package, store);
  EXPECT_EQ(read_file(store.path_of(sha256(words))), words);
  EXPECT_EQ(site.requests().size(), 2);
}

}  // namespace
}  // namespace sheaf
