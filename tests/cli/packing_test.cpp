#include "package/package.h"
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
  EXPECT_THAT(run_to_end(shard.command({"age", "test", Path(SHEAF_SOURCE) / "ages/gatehouse"})).output,
              HasSubstr("ok      tests/across.walk\n"));
  SampleAge age = gatehouse();
  const auto test = [&](const std::string& lines) {
    age.other_files["tests/First.WALK"] = lines;
    return run_to_end(shard.command({"age", "test", age.write(shard.scratch().path())}));
  };
  EXPECT_EQ(
      test(
          "\xEF\xBB\xBF# Mine\r\nUse Lever\r\n\r\n  Expect\u00A0combination\u00A0=\u00A0417\r\n!go far_lever")
          .status,
      0);
  const Finished wrong = test("use lever\nexpect door_open = false");
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.output, HasSubstr("tests/First.WALK:2: expect door_open = false: it is true"));
  EXPECT_THAT(test("! usee lever").output, HasSubstr("is not a command"));
}

TEST_F(Packing, NeitherTheFilesDatesAndModesNorTheTimeZoneChangeTheBytes) {
  const Path folder = gatehouse().write(shard.scratch().path());
  const auto packed = [&](const std::string& zone) {
    Launch launch = shard.command({"age", "pack", folder, "--out", shard.scratch().path()});
    launch.environment.push_back("TZ=" + zone);
    EXPECT_EQ(run_to_end(launch).status, 0);
    return read_file(shard.scratch() / "gatehouse.package.zip");
  };
  const std::string first = packed("UTC0");
  last_write_time(folder / "package/scene.glb", {});
  permissions(folder / "package/scene.glb", std::filesystem::perms::owner_all);
  write_file(folder / "package/scene.blend1", "a backup");
  EXPECT_TRUE(packed("NZST-12") == first);
}

TEST_F(Packing, ItWarnsBeforeReplacingAPackageThatAnOlderModuleNeeds) {
  const auto pack = [&](const std::string& module, const std::string& package, const std::string& url) {
    SampleAge age{"moor", yard()};
    age.other_files["age.toml"] = fmt::format(
        "uri = 'urn:moor'\nname = 'Moor'\n[module]\nversion = '{}'\nrequires_package = '{}'\n"
        "[package]\nversion = '{}'\nurl = 'https://example.org/{}'\n",
        module, package[0], package, url);
    return run_to_end(shard.command({"age", "pack", age.write(shard.scratch().path()), "--out",
                                     shard.scratch().path()}))
        .output;
  };
  pack("1.0", "1.0", "one");
  EXPECT_THAT(pack("1.1", "1.1", "one"), Not(HasSubstr("warning")));
  const std::string older = read_file(shard.scratch() / "moor.package.zip");
  EXPECT_THAT(pack("2.0", "2.0", "one"), testing::StartsWith("warning: module 1.1 still needs the package"));
  EXPECT_TRUE(read_file(shard.scratch() / "moor-1.1.package.zip") == older);
  EXPECT_THAT(pack("3.0", "3.0", "three"), Not(HasSubstr("warning")));
}

TEST_F(Packing, ASharedPackageIsInstalledAndDownloadedOnceAndReadThroughTheAge) {
  shard.start();
  shard.scratch().write("ages/lore/age.toml", example_from("ages.md", "## Shared packages", "toml"));
  shard.scratch().write("ages/lore/package/Légende.txt", "Long ago.");
  const auto age_named = [](const std::string& name, const std::string& spec) {
    return SampleAge{name, yard().thing("book", {0, 1}, R"({"text": "shared/lore/le\u0301gende.txt"})"), "",
                     fmt::format("[shared.lore]\nsource = '../lore'\nversion = '{}'", spec)};
  };
  EXPECT_THAT([&] { shard.pack(age_named("moor", "2")); },
              FailsWith("requires version \"2\", and ../lore is 1.0"));
  shard.install(age_named("moor", "1"));
  const Path fen = shard.pack(age_named("fen", "1"));
  remove(fen.parent_path() / "lore.package.zip");
  shard.json({"admin", "install", fen});

  Talker player = shard.bot("reader");
  for (const char* name : {"moor", "fen"}) {
    player.does("link " + age_named(name, "").uri());
    EXPECT_EQ(player.does("use book")["text"], "Long ago.");
  }
  const Value held = parse_json(run_to_end(shard.command({"cache", "list", "--json"})).output);
  const auto is_lore = [](const Value& each) { return each["uri"] == "https://example.org/shared/lore"; };
  EXPECT_EQ(std::ranges::count_if(held.list(), is_lore), 1) << to_json(held);
  EXPECT_THAT(run_to_end(shard.command({"cache", "list"})).output,
              HasSubstr("https://example.org/shared/lore"));
  EXPECT_THAT(run_to_end(shard.command({"cache", "clear"})).output,
              HasSubstr(fmt::format("Removed {} packages", held.list().size())));

  run_to_end(shard.command({"age", "pack", shard.scratch() / "ages/lore", "--out", fen.parent_path()}));
  EXPECT_EQ(shard.json({"admin", "install", fen.parent_path() / "lore.plugin.zip"})["package"], "1.0");
}

TEST_F(Packing, ASecondLinkDownloadsNothing) {
  shard.start();
  shard.install(gatehouse());
  shard.bot_in(gatehouse(), "first");
  // With nothing left to serve, any download would fail.
  ASSERT_GT(remove_all(shard.dir() / "packages"), 2);
  EXPECT_EQ(shard.bot_in(gatehouse(), "second").does("look")["age"], gatehouse().uri());
  run_to_end(shard.command({"cache", "clear"}));
  EXPECT_THAT(shard.run({"bot", "second"}), IsRefusedWith("cannot download"));
}

TEST_F(Packing, ABrokenImageIsRefusedByTheShardAndTheVersionBeforeGoesOn) {
  shard.start();
  const Path plugin = shard.pack(gatehouse());
  shard.json({"admin", "install", plugin});
  const Path path = plugin.parent_path() / "gatehouse.package.zip";
  const Package sound(path);
  Files files = sound.files();
  files.emplace("wall.png", std::string("\x89PNG\r\n\x1A\n"));
  write_package(path, sound.facts(), sound.layout(), files);
  EXPECT_THAT(shard.run({"admin", "install", plugin}), IsRefusedWith("wall.png: the PNG is cut short"));
  shard.bot_in(gatehouse(), "player").does("use lever");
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
