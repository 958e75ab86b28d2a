#include "package/versions.h"
#include "tests/support/shard_test.h"

namespace sheaf {
namespace {

using testing::HasSubstr;

class Packing : public testing::Test {
 protected:
  Finished check(const SampleAge& age) const {
    return run_to_end(shard.command({"age", "check", age.write(shard.scratch().path())}));
  }

  PrivateShard shard;
};

TEST_F(Packing, TheSameFolderGivesTheSameBytes) {
  const auto packed = [&] {
    const Path plugin = shard.pack(gatehouse());
    return read_file(plugin) + read_file(plugin.parent_path() / "gatehouse.package.zip");
  };
  EXPECT_EQ(packed(), packed());
}

TEST_F(Packing, AMisspeltThingNamesTheLine) {
  SampleAge age{"a", yard().thing("lever", {0, 1})};
  age.script = "from sheaf import Age\nage = Age()\n\n@age.on_use('levr')\ndef pull(world, player): pass\n";
  EXPECT_THAT(
      check(age),
      IsRefusedWith(R"(server.py:4: on_use("levr"): the scene has no such thing. Did you mean "lever"?)"));
  age.script = "from sheaf import Age\nage = (\n";
  EXPECT_THAT(check(age), IsRefusedWith("server.py:2"));
}

TEST_F(Packing, FilesMayBeSavedAsOtherSystemsSaveThem) {
  SampleAge age = gatehouse();
  std::string script = "\xEF\xBB\xBF";
  for (const char letter : std::exchange(age.script, ""))
    script += letter == '\n' ? "\r\n" : std::string(1, letter);
  age.other_files["Server.py"] = script;
  EXPECT_EQ(check(age).output, "gatehouse has no faults\n");
  age.other_files["Server.py"] = "# caf\xE9\n";
  EXPECT_THAT(check(age), IsRefusedWith("server.py is not UTF-8"));
}

TEST_F(Packing, ASceneNeedsAFloorAStartAndItsFiles) {
  EXPECT_THAT(check({"a", Sketch().thing("stone", {0, 0})}), IsRefusedWith("no floor"));
  EXPECT_THAT(check({"a", Sketch().floor("ground", {0, 0}, {1, 1})}), IsRefusedWith("\"start\""));
  EXPECT_THAT(check({"a", yard().thing("note", {0, 1}, R"({"text": "gone.txt"})")}),
              IsRefusedWith("gone.txt"));
  EXPECT_THAT(check({"a", yard().thing("ghost", {0, 1}, R"({"when": "haunted"})")}),
              IsRefusedWith("haunted"));
}

TEST_F(Packing, ASymbolicLinkIsNotFollowed) {
  const Path folder = gatehouse().write(shard.scratch().path());
  create_symlink(shard.scratch().write("private", "mine"), folder / "package/notes.txt");
  EXPECT_THAT(run_to_end(shard.command({"age", "check", folder})), IsRefusedWith("symbolic link"));
}

TEST_F(Packing, InstallingNeedsThePackageAndLeavesTheOldVersionOnAFault) {
  shard.start();
  SampleAge age = gatehouse();
  shard.install(age);
  age.version = "1.1";
  const Path plugin = shard.pack(age);
  const Path package = plugin.parent_path() / "gatehouse.package.zip";
  resize_file(package, file_size(package) / 2);
  EXPECT_THAT(shard.run({"admin", "install", plugin}), IsRefusedWith("gatehouse.package.zip"));
  const Path other = shard.pack({"other", yard()});
  remove(other.parent_path() / "other.package.zip");
  EXPECT_THAT(shard.run({"admin", "install", other}), IsRefusedWith("gives no url"));
  EXPECT_THAT(to_json(shard.json({"admin", "ages"})), HasSubstr(R"("module":"1.0","name":"gatehouse")"));
}

TEST_F(Packing, WalkthroughsAreRunAndAFailureNamesItsLine) {
  EXPECT_EQ(run_to_end(shard.command({"age", "test", Path(SHEAF_SOURCE) / "ages/gatehouse"})).output,
            "ok      tests/across.walk\n");
  SampleAge age = gatehouse();
  const auto test = [&](const std::string& lines) {
    age.other_files["tests/First.WALK"] = lines;
    return run_to_end(shard.command({"age", "test", age.write(shard.scratch().path())}));
  };
  EXPECT_EQ(test("\xEF\xBB\xBF# Mine\r\nUse Lever\r\n\r\n  Expect combination=417\r\n!go far_lever").status,
            0);
  const Finished wrong = test("use lever\nexpect door_open = false");
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.output, HasSubstr("tests/First.WALK:2: expect door_open = false: it is true"));
  EXPECT_THAT(test("! usee lever").output, HasSubstr("is not a command"));
}

TEST(Versions, MatchAsTheManualSays) {
  const auto matches = [](const char* spec, const char* version) {
    return VersionSpec::parse(spec).matches(Version::parse(version));
  };
  const std::vector<std::array<const char*, 3>> cases{
      {"2", "2.99", "3.0"},    {"2.3", "2.4", "2"},   {"3.5.", "3.5.x", "3.50"}, {"3.4-", "3.10", "3.3"},
      {"-3.4", "3.4", "3.11"}, {"4-5", "5.0", "5.1"}, {"1, 3", "3.2", "2"}};
  for (const auto& [spec, yes, no] : cases) {
    EXPECT_TRUE(matches(spec, yes)) << spec;
    EXPECT_FALSE(matches(spec, no)) << spec;
  }
  EXPECT_TRUE(matches("", "7"));
  for (const char* bad : {"0.9", "01", "1.02", "", "x"}) EXPECT_THROW(Version::parse(bad), Error) << bad;
}

}  // namespace
}  // namespace sheaf
