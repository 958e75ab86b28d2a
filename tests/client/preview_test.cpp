#include <fcntl.h>

#include "package/images.h"
#include "system/places.h"
#include "tests/client/game_window.h"
#include "tests/support/shard_test.h"

namespace sheaf::client {
namespace {

using testing::HasSubstr;

/// An age's folder, and a screen to see it on. The shard is started only by a test that installs the age.
class Previewing : public testing::Test {
 protected:
  void TearDown() override {
    if (client) client->stop(Seconds(30));
  }

  Launch on_desktop(const std::vector<std::string>& words) const {
    Launch launch = shard.command(words);
    launch.environment.insert(launch.environment.end(), {"DISPLAY=" + desktop.display(),
                                                         "SHEAF_SCREEN_LOG=" + window.log_path().string()});
    return launch;
  }

  Pixels photograph(const Path& folder, const std::string& name, std::vector<std::string> words = {}) const {
    const Path png = pictures / (name + ".png");
    words.insert(words.begin(), {"age", "preview", folder, "--screenshot", png});
    const Finished finished = run_to_end(on_desktop(words));
    if (finished.status != 0) fail("{}", finished.output);
    return decode_image(read_file(png));
  }

  Value wait_for_note(const std::string& text) {
    return window.wait_until("a note has " + text, [&](const Value& frame) {
      return to_json(frame["notes"]).find(text) != std::string::npos;
    });
  }

  PrivateShard shard;
  Desktop desktop;
  Path pictures = sibling_program("../screenshots").lexically_normal();
  GameWindow window{desktop, shard.scratch() / "screen.log", pictures};
  std::optional<Process> client;
};

/// The share of pixels that differ to the eye.
double difference(const Pixels& first, const Pixels& second) {
  double count = 0;
  for (std::size_t i = 0; i < first.colours.size(); ++i) {
    count += glm::distance(glm::vec4(first.colours[i]), glm::vec4(second.colours.at(i))) > 20 ? 1 : 0;
  }
  return count / static_cast<double>(first.colours.size());
}

TEST_F(Previewing, AScreenshotFollowsTheHourTheDayAndTheSpawn) {
  SampleAge age{"moor", yard().spawn("far", {0, 0, -4})};
  age.scene.box("shutter", {-2, 0, -2.1}, {0, 4, -2}, R"({"when": "night"})")
      .box("drift", {0, 0, -2.1}, {2, 4, -2}, R"({"when": "season == 'summer'"})");
  const Path folder = age.write(shard.scratch().path());
  const Pixels noon = photograph(folder, "preview-noon");
  const Pixels night = photograph(folder, "preview-night", {"--hour", "2"});
  EXPECT_GT(difference(noon, night), 0.2);
  EXPECT_GT(difference(noon, photograph(folder, "preview-summer", {"--day", "150"})), 0.2);
  EXPECT_GT(difference(night, photograph(folder, "preview-far", {"--hour", "2", "--spawn", "far"})), 0.2);
  EXPECT_THAT([&] { photograph(folder, "none", {"--spawn", "fra"}); }, FailsWith("Did you mean \"far\"?"));
}

TEST_F(Previewing, AJournalInAnotherScriptFillsItsPages) {
  SampleAge age{"moor", yard()};
  age.scene.box("diary", {0, 1, -2}, {0.4, 2, -1.6}, R"({"text": "diary.txt"})");
  for (int line = 0; line < 45; ++line)
    age.other_files["package/diary.txt"] += "Вода стоит у третьей ступени. ";
  client.emplace(on_desktop({"age", "preview", age.write(shard.scratch().path())}));
  window.wait_until("it is in view", [](const Value& frame) { return frame["in_view"] == true; });
  window.point_at("diary");
  window.xdotool("click 1");
  // It fits the two open pages only if each is filled.
  window.wait_for_spot("Close");
  window.photograph("journal-cyrillic");
}

TEST_F(Previewing, ASaveIsShownInPlaceAndAFaultLeavesTheLastVersion) {
  const Path folder = shard.scratch() / "garden";
  run_to_end(shard.command({"age", "new", folder}));
  client.emplace(on_desktop({"age", "preview", folder}));
  window.wait_until("it is in view", [](const Value& frame) { return frame["in_view"] == true; });
  window.xdotool("mousemove 640 700");
  window.say("/set gate_open = True");
  window.say("/at 22");
  wait_for_note("Day 1, 22:");
  window.say("/walk -3 5");
  const Value before = window.wait_until("it has walked", [](const Value& frame) {
    return frame["busy"] == false && frame["scenery_moves"] == false && position_in(frame).x < -2.9;
  });
  window.photograph("preview");

  const std::string scene = read_file(folder / "package/scene.py");
  write_file(folder / "package/scene.py",
             scene + "scene.node('pebble', ball(0.3), at=(-4.5, 1, 3.5), uze=1)\n");
  EXPECT_EQ(wait_for_note("there is no extra")["reloads"], 0);
  write_file(folder / "package/scene.py",
             scene + "scene.node('pebble', ball(0.3), at=(-4.5, 1, 3.5), use=1)\n");
  const Value after = window.wait_until("the pebble is there", [](const Value& frame) {
    return frame["busy"] == false && !frame["things"]["pebble"].is_null();
  });
  EXPECT_LT(glm::distance(position_in(before), position_in(after)), 0.02);
  EXPECT_NEAR(after["heading"].number(), before["heading"].number(), 0.01);
  EXPECT_THAT(to_json(after["notes"]), AllOf(HasSubstr("gate_open = true"), Not(HasSubstr("no extra"))));

  // A change of art alone is shown too, though players on a shard would keep what they have.
  window.photograph("preview-before");
  write_file(folder / "package/scene.py",
             read_file(folder / "package/scene.py") + "scene.add(box(8, 9, 1).at(-14, 0, -4))\n");
  window.wait_until("it has reloaded",
                    [](const Value& frame) { return frame["reloads"] == 2 && frame["busy"] == false; });
  window.photograph("preview-after");
  EXPECT_GT(window.difference("preview-before", "preview-after", "600x300+340+100"), 0.01);
}

TEST_F(Previewing, ModelsMadeElsewhereAreLaidOutInstalledPlayedAndDrawn) {
  const Path samples = SHEAF_SOURCE "/../shared/samples";
  if (!exists(samples)) GTEST_SKIP() << "there are no samples beside the checkout";
  const SampleAge age{"dungeon", yard()};
  const Path folder = age.write(shard.scratch().path());
  remove(folder / "package/scene.glb");
  const Finished exported =
      run_to_end({.command = {find_program("blender", "blender"), "--background", "--python-exit-code", "1",
                              "--python", Path(SHEAF_SOURCE) / "tests/client/dungeon.py", "--", samples,
                              folder / "package/scene.gltf"},
                  .environment = {"PATH=/usr/bin:/bin"}});
  ASSERT_EQ(exported.status, 0) << exported.output;
  const Finished packed = run_to_end(shard.command({"age", "pack", folder, "--out", shard.scratch().path()}));
  ASSERT_EQ(packed.status, 0) << packed.output;
  shard.start();
  shard.json({"admin", "install", shard.scratch() / "dungeon.plugin.zip"});
  Talker player = shard.bot_in(age, "player");
  player.does("go landing");
  EXPECT_GT(position_in(player.does("look")).y, 1.5);
  EXPECT_NE(player.refusal_of("use Chest"), "");
  player.does("use Knight");
  player.does("use Chest");
  EXPECT_EQ(player.state("looted"), true);

  client.emplace(on_desktop({"age", "preview", folder}));
  window.wait_until("it is in view", [](const Value& frame) { return frame["in_view"] == true; });
  window.xdotool("mousemove 640 700");
  window.say("/floors");
  window.say("/set door_open = true");
  window.say("/set running = true");
  const List knight = wait_for_note("running = true")["things"]["Knight"].list();
  const std::string area = fmt::format("120x120+{}+{}", knight[0].integer() - 60, knight[1].integer() - 60);
  window.photograph("samples");
  wait_until("the knight cheers", [&] {
    window.photograph("samples-moving");
    return window.difference("samples", "samples-moving", area) > 0.01;
  });
}

}  // namespace
}  // namespace sheaf::client
