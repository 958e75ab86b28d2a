#include "tests/support/shard_test.h"
#include "tests/support/shipped_ages.h"
#include "tests/support/web_site.h"

namespace sheaf {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Upgrades : public ShardTest {
 protected:
  static std::string script(int step) {
    return fmt::format(R"(from sheaf import *
class S(State):
    count: int = 0
    warm: bool = transient(False)
    dizzy: PerPlayer[bool] = per_player(transient(False))
    arrivals: int = 0
age = Age(S)
@age.on_use("tally")
def tally(world, player):
    world.state.count += {}
    world.state.warm = world.state.dizzy[player] = True
@age.on_arrive
def arrive(world):
    world.state.arrivals += 1
)",
                       step);
  }

  Path package_of(const Path& plugin) const { return plugin.parent_path() / (age.name + ".package.zip"); }
  /// Its module and package versions, or nothing if it is not installed.
  std::string versions() const {
    for (const Value ages = shard.json({"admin", "ages"}); const Value& each : ages.list()) {
      if (each["uri"] == age.uri()) return each["module"].text() + " " + each["package"].text();
    }
    return "";
  }
  /// Packs the age with these versions, to be published at `url`.
  Path pack(const std::string& module, const std::string& package, const std::string& url = "") {
    age.other_files["age.toml"] = fmt::format(
        "uri = '{}'\nname = 'A'\n[module]\nversion = '{}'\nrequires_package = '{}'\n[package]\nversion = "
        "'{}'\n{}",
        age.uri(), module, package.substr(0, 1), package, url.empty() ? "" : "url = '" + url + "'");
    std::filesystem::remove_all(shard.scratch() / "packed");
    return shard.pack(age);
  }

  SampleAge age{"a", yard().thing("tally", {1, 0}), script(1)};
  WebSite site;
};

TEST_F(Upgrades, PlayersInsideAreNotDroppedAndNoValueIsLost) {
  shard.install(age);
  Talker ann = shard.bot_in(age, "ann");
  Talker bea = shard.guest_of(ann, "ann", "bea");
  bea.does("walk -3 2");
  constexpr int uses = 60;
  for (int use = 0; use < uses; ++use) ann.send("use tally");
  age.script += "# Revised.\n";
  age.version = "1.1";
  shard.install(age);
  bea.does("say Still here");
  for (int use = 0; use < uses; ++use) ASSERT_EQ(ann.answer()["ok"], true);

  age.script = script(100);
  age.scene.thing("new", {-1, 0});
  age.version = "1.2";
  shard.install(age);
  const Value seen = bea.look_until("the new thing is there", [](const Value& look) {
    return look["things"].list().size() == 2 && look["players"].list().size() == 1;
  });
  EXPECT_EQ(seen["state"], parse_json(R"({"count": 60, "warm": true, "arrivals": 2})"));
  EXPECT_LT(glm::distance(position_in(seen), Vec3(-3, 0, 2)), 0.02);
  EXPECT_EQ(ann.does("look")["mine"]["dizzy"], true);
  ann.does("use tally");
  bea.await_state("count", 160);
}

TEST_F(Upgrades, NewArtIsFetchedOnlyAtTheNextLinkAndFromTheMirror) {
  shard.install(age);
  Talker ann = shard.bot_in(age, "ann");
  age.other_files["package/credits.txt"] = "New paint";
  const Path plugin = pack("1.0", "1.1");
  shard.json({"admin", "install", plugin, "--mirror", site.put("mirror", {read_file(package_of(plugin))})});
  ann.does("use tally");
  EXPECT_THAT(site.requests(), IsEmpty());
  ann.does("link " + age.uri());
  EXPECT_THAT(site.requests(), ElementsAre("mirror"));

  const Path next = pack("1.0", "1.2");
  shard.json({"admin", "install", next, "--mirror", site.put("mirror", {"not the package"})});
  ann.does("link " + age.uri());
}

TEST_F(Upgrades, TheModuleAloneThePackageAloneAndBoth) {
  shard.json({"admin", "install", pack("1.0", "1.0")});
  const Path module = pack("1.1", "1.5");
  remove(package_of(module));
  shard.json({"admin", "install", module});
  EXPECT_EQ(versions(), "1.1 1.0");
  shard.json({"admin", "install", package_of(pack("1.9", "1.1"))});
  EXPECT_EQ(versions(), "1.1 1.1");
  EXPECT_THAT(shard.run({"admin", "install", package_of(pack("2.0", "2.0"))}),
              IsRefusedWith("requires package \"1\""));

  const Path both = pack("2.0", "2.0", site.put("two.zip", {}));
  site.put("two.zip", {read_file(package_of(both))});
  shard.json({"admin", "install", site.put("a.plugin.zip", {read_file(both)})});
  EXPECT_EQ(versions(), "2.0 2.0");

  site.put("two.zip", {"swapped"});
  shard.bot_in(age, "ann").does("use tally");
  for (const char* earlier : {"1.1 1.1", "1.1 1.0", "1.0 1.0"}) {
    shard.json({"admin", "revert", age.uri()});
    EXPECT_EQ(versions(), earlier);
  }
  EXPECT_THAT(shard.run({"admin", "revert", age.uri()}), IsRefusedWith("no earlier release"));
  EXPECT_EQ(shard.bot_in(age, "ann").state("count"), 1);
}

TEST_F(Upgrades, AFollowedPackageIsPinnedAnewWhenItMatches) {
  const std::string url = site.put("a.zip", {});
  const Path first = pack("1.0", "1.0", url);
  site.put("a.zip", {read_file(package_of(first))});
  shard.json({"admin", "install", first, "--follow"});
  EXPECT_EQ(shard.run({"admin", "refresh"}).status, 0);
  site.put("a.zip", {read_file(package_of(pack("1.0", "1.1", url)))});
  EXPECT_EQ(shard.run({"admin", "refresh"}).status, 0);
  EXPECT_EQ(versions(), "1.0 1.1");
  site.put("a.zip", {read_file(package_of(pack("2.0", "2.0", url)))});
  EXPECT_THAT(shard.run({"admin", "refresh"}).output, HasSubstr("requires package"));
  site.put("a.zip", {read_file(pack("2.0", "2.0", url))});
  EXPECT_THAT(shard.run({"admin", "refresh"}).output, HasSubstr("no longer this age's package"));
  EXPECT_EQ(versions(), "1.0 1.1");
}

TEST_F(Upgrades, ADroppedPluginIsInstalledAndRemovingKeepsProgress) {
  const Path plugin = pack("1.0", "1.0");
  for (const Path& file : {plugin, package_of(plugin)})
    copy_file(file, shard.dir() / "ages" / file.filename());
  wait_until("it is installed", [&] { return versions() == "1.0 1.0"; });
  Talker ann = shard.bot_in(age, "ann");
  ann.does("use tally");

  EXPECT_EQ(shard.run({"admin", "remove", age.uri()}).status, 0);
  ann.look_until("she is home", [](const Value& look) { return look["age"] == "urn:sheaf:age:office"; });
  EXPECT_THAT(ann.heard(), ElementsAre(HasSubstr("no longer has")));
  EXPECT_THAT(shard.run({"admin", "remove", "urn:sheaf:age:office"}), IsRefusedWith("everyone starts"));
  shard.run({"admin", "remove", "urn:sheaf:age:courtyard"});
  shard.stop();
  shard.start();
  shard.run({"admin", "refresh"});
  EXPECT_EQ(shard.json({"admin", "ages"}).list().size(), shipped_ages().size() - 1);

  shard.json({"admin", "install", plugin});
  ann.does("link " + age.uri());
  EXPECT_EQ(ann.state("count"), 1);
}

}  // namespace
}  // namespace sheaf
