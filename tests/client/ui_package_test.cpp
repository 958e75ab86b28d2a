#include "package/ui_package.h"

#include "client/scripting/ui_in_force.h"
#include "system/crypto.h"
#include "system/places.h"
#include "tests/shard/ui_address.h"
#include "tests/support/shard_test.h"
#include "tests/support/web_site.h"

namespace sheaf::client {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Optional;

Path tidewater(const std::string& part) {
  return share_folder() / fmt::format("ui/tidewater.{}.zip", part);
}

/// A player's UI package, with no window.
class Reader {
 public:
  Reader() { settle(); }

  void settle() {
    wait_until("the UI package has settled", [this] {
      ui.advance({"Ann", "The Office", hour});
      return !ui.is_behind();
    });
  }

  void take(const UiAddress& address) {
    ui.offer(address);
    settle();
  }

  void take(const Files& files, PackageKind kind = PackageKind::ui) {
    write_package(folder / "ui.zip", {.uri = {"urn:test:ui"}, .version = "1", .kind = kind}, {}, files);
    const std::string bytes = read_file(folder / "ui.zip");
    take(UiAddress{site.put(sha256(bytes).text, {bytes}), sha256(bytes)});
  }

  void take_script(const std::string& python) {
    take(Files{{"menu.py", "from sheaf.ui import *\n" + python}});
  }

  void work(const Gesture& gesture) {
    ui.script().work(gesture);
    settle();
  }

  const std::string& title() { return ui.script().menu().title; }
  std::vector<std::string> screens() {
    std::vector<std::string> names;
    for (const MenuOutline::Entry& each : ui.script().menu().entries) names.push_back(each.screen);
    return names;
  }

  int hour = 3;
  TemporaryFolder folder;
  WebSite site;
  UiInForce ui{{folder / "cache", 100 * limits::mib}};
};

TEST(UiPackages, TheStandardMenuHasEveryScreenWithAPicture) {
  Reader reader;
  EXPECT_EQ(reader.title(), "Contents");
  EXPECT_EQ(reader.screens().size(), plain_menu().entries.size());
  for (const MenuOutline::Entry& each : reader.ui.script().menu().entries)
    EXPECT_NE(reader.ui.script().picture_of(each), nullptr) << each.label;
  EXPECT_EQ(reader.ui.look().images.size(), 5);
}

TEST(UiPackages, TheManualsExampleRuns) {
  Reader reader;
  reader.take(Files{{"look.toml", example_from("ui-packages.md", "## The look", "toml")},
                    {"menu.py", example_from("ui-packages.md", "## The menu", "python")}});
  reader.ui.script().open_page("Rules");
  reader.settle();
  reader.work({.part = 1});
  EXPECT_EQ(reader.ui.script().take_screen(), "bookshelf");
}

TEST(UiPackages, NoScriptCanHideTheSettingsTheCacheOrQuitting) {
  Reader reader;
  reader.take_script("menu = Menu('Trap', Entry('\\u200b', 'quit'), Entry('Options', 'settings'))");
  EXPECT_THAT(reader.screens(), ElementsAre("quit", "settings", "cache", "quit"));
  EXPECT_FALSE(reader.ui.take_avatar_change());
}

TEST(UiPackages, ABrokenOneGivesWayToTheStandardAndThePlayerIsToldOnce) {
  const std::string black = encode_png({{1, 1}, {{0, 0, 0, 255}}});
  const auto script = [](const std::string& python) {
    return Files{{"menu.py", "from sheaf.ui import *\n" + python}};
  };
  Reader reader;
  for (const auto& [files, cause] : std::vector<std::pair<Files, std::string>>{
           {script("def menu():\n  while True: pass"), "CPU time"},
           {script("menu = 1 / 0"), "menu.py:2: ZeroDivisionError"},
           {script("menu = Menu('M', Entry('A', 'home', 'lost.png'))"), "lost.png"},
           {script("def menu(view):\n  view._reply['opens'] = 'quit'\n  return Menu('M')"), "from a control"},
           {script("open('menu.py')"), "PermissionError"},
           {{{"look.toml", std::string("[colours]\nink = \"#f6edd6\"")}}, "look.toml:2: colours.ink"},
           {{{"look/paper.png", black}}, "cannot be read on the paper"},
           {{{"look/cover.png", black.substr(0, 40)}}, "look/cover.png"},
           {{{"clothes.glb", std::string("glTF")}}, "clothes.glb"},
           {{{"wardrobe.toml", std::string("[hat]\nnone = {}")}}, "the wardrobe has no part"}}) {
    reader.take(files);
    EXPECT_THAT(reader.ui.take_notice(), Optional(HasSubstr(cause)));
    reader.take(files);
    EXPECT_EQ(reader.ui.take_notice(), std::nullopt);
    EXPECT_EQ(reader.title(), "Contents");
    EXPECT_EQ(reader.ui.look().colours, Look().colours);
  }
  reader.take({}, PackageKind::shared);
  EXPECT_THAT(reader.ui.take_notice(), Optional(HasSubstr("not a UI package")));
}

TEST(UiPackages, APageThatFailsTakesItsPackageWithIt) {
  Reader reader;
  reader.take(
      {{"look.toml", std::string("[colours]\nink = \"#000040\"")},
       {"menu.py", std::string("from sheaf.ui import *\nmenu = Menu('M', Entry('Page', lambda: 1 / 0))")}});
  EXPECT_NE(reader.ui.look().colours, Look().colours);
  reader.ui.script().open_page("Page");
  reader.settle();
  EXPECT_FALSE(reader.ui.script().has_page_open());
  EXPECT_EQ(reader.ui.look().colours, Look().colours);
  EXPECT_THAT(reader.ui.take_notice(), Optional(HasSubstr("menu.py:2")));
}

TEST(UiPackages, ADownloadThatFailedIsTriedAgainAtTheNextArrival) {
  Reader reader;
  const std::string bytes = read_file(tidewater("package"));
  const UiAddress address{reader.site.put("ui", {"something else"}), sha256(bytes)};
  reader.take(address);
  EXPECT_THAT(reader.ui.take_notice(), Optional(HasSubstr("SHA-256")));
  reader.take(address);
  EXPECT_EQ(reader.ui.take_notice(), std::nullopt);
  reader.site.put("ui", {bytes});
  reader.take(address);
  EXPECT_EQ(reader.title(), "The Night Watch");
}

TEST(UiPackages, CheckingGivesEachFaultItsFileAndLine) {
  const TemporaryFolder folder;
  folder.write("age.toml",
               "uri = \"urn:test:ui\"\nname = \"Test\"\nkind = \"ui\"\n[package]\nversion = \"1\"");
  folder.write("package/look.toml", "[colours]\n\nacent = \"#400000\"");
  folder.write("package/menu.py", "from sheaf.ui import *\nmenu = Menu('M', Entry('A', 'shelf'))");
  const auto check = [&] {
    return run_to_end({{sibling_program("sheaf"), "age", "check", folder.path()}}).output;
  };
  EXPECT_THAT(check(), testing::AllOf(HasSubstr("look.toml:3"), HasSubstr("menu.py:2: ValueError: 'shelf'")));
  folder.write("package/menu.py",
               "from sheaf.ui import *\nmenu = Menu('M', Entry('A', lambda: Panel('', Picture('b.png'))))");
  EXPECT_THAT(check(), HasSubstr("b.png"));
  folder.write("package/images.py", "images = {'../b.png': b''}");
  EXPECT_THAT(check(), HasSubstr("images.py: \"../b.png\" is not a path"));
}

TEST_F(ShardTest, AnInstalledUiPackageChangesTheMenuTheLookAndTheClothes) {
  Talker ann = shard.bot("ann");
  Reader reader;
  EXPECT_EQ(ui_address_of(shard, "ann").sha256, sha256_of_file(standard_ui_file()));
  reader.take(ui_address_of(shard, "ann"));
  EXPECT_FALSE(exists(reader.folder / "cache"));
  EXPECT_THAT(to_json(ann.does("wear coat red")), testing::Not(HasSubstr("oilskin")));

  shard.json({"admin", "install", tidewater("plugin")});
  EXPECT_THAT(to_json(ann.does("wear hat oilskin")), HasSubstr("sailor"));
  reader.take(ui_address_of(shard, "ann"));
  EXPECT_EQ(reader.title(), "The Night Watch");
  EXPECT_NE(reader.ui.look().colours, Look().colours);
  EXPECT_TRUE(reader.ui.take_avatar_change());
  const AvatarModel model(reader.ui.avatar_files());
  const auto parts_with = [&](const char* hat) {
    return std::ranges::count(model.shown(model.outfits().of("Ann", {{"hat", hat}, {"hair", "bald"}}), 0),
                              true);
  };
  EXPECT_EQ(parts_with("oilskin"), parts_with("none") + 1);
  EXPECT_EQ(model.rig().nodes(), AvatarModel(read_standard_avatar).rig().nodes());

  MenuScript& script = reader.ui.script();
  script.open_page(script.menu().entries.at(0).page);
  reader.settle();
  ASSERT_NE(script.page(), nullptr);
  EXPECT_THAT(script.page()->letters(), HasSubstr("High water now"));
  reader.work({.part = 1, .steps = 1});
  EXPECT_THAT(script.page()->letters(), HasSubstr("High water in 2 h"));
  reader.work({.part = 3});
  EXPECT_EQ(script.take_screen(), "bookshelf");
  EXPECT_FALSE(script.has_page_open());
  reader.hour = 12;
  reader.settle();
  EXPECT_EQ(reader.title(), "The Day Watch");
}

TEST_F(ShardTest, AUiPackageOutlivesARestartAndCanBeTakenBack) {
  shard.add_account("ann");
  const Digest installed = sha256_of_file(tidewater("package"));
  const Digest standard = sha256_of_file(standard_ui_file());
  shard.json({"admin", "install", tidewater("plugin")});
  const Path broken = shard.scratch() / "broken.package.zip";
  for (const std::string name : {"avatar.glb", "menu.py"}) {
    write_package(broken, read_facts(tidewater("package")), {}, {{name, std::string("not this")}});
    EXPECT_THAT(shard.run({"admin", "install", broken}), IsRefusedWith(name));
  }
  shard.stop();
  shard.start();
  EXPECT_EQ(ui_address_of(shard, "ann").sha256, installed);
  EXPECT_THAT(to_json(shard.json({"admin", "ages"})), testing::Not(HasSubstr("tidewater")));
  shard.json({"admin", "revert", "urn:sheaf:ui:tidewater"});
  EXPECT_EQ(ui_address_of(shard, "ann").sha256, standard);
  shard.json({"admin", "install", tidewater("plugin")});
  EXPECT_EQ(shard.run({"admin", "remove", "urn:sheaf:ui:tidewater"}).status, 0);
  EXPECT_EQ(ui_address_of(shard, "ann").sha256, standard);
}

}  // namespace
}  // namespace sheaf::client
