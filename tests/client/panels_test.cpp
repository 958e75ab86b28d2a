// Client scripts and sound, in the real client under Xvfb.
#include <fcntl.h>

#include "package/package.h"
#include "system/places.h"
#include "tests/client/game_window.h"
#include "tests/support/recordings.h"
#include "tests/support/shard_test.h"

namespace sheaf::client {
namespace {

using testing::HasSubstr;

SampleAge harbour() {
  Sketch scene = yard();
  scene.box("safe", {-0.5, 0, -4.6}, {0.5, 1.8, -4}, R"({"input": "number", "label": "Safe"})");
  return {.name = "harbour",
          .scene = scene,
          .script = example_from("client-scripts.md", "The node `safe`", "python"),
          .other_files = {{"package/client.py", example_from("client-scripts.md", "## Panels", "python")}}};
}

class InAScriptedAge : public testing::Test {
 protected:
  void TearDown() override {
    if (client) client->stop(Seconds(30));
  }

  void launch(const std::vector<std::string>& words, const std::vector<std::string>& environment = {}) {
    Launch launch = shard.command(words);
    launch.environment.insert(launch.environment.end(), {"DISPLAY=" + desktop.display(),
                                                         "SHEAF_SCREEN_LOG=" + window.log_path().string()});
    launch.environment.insert(launch.environment.end(), environment.begin(), environment.end());
    const Descriptor errors = open_file(shard.scratch() / "errors", O_WRONLY | O_CREAT);
    launch.errors = errors.get();
    client.emplace(launch);
    window.wait_until("it is in view", [](const Value& frame) {
      return frame["in_view"] == true && frame["script_busy"] == false;
    });
  }

  void preview(const SampleAge& age, const std::vector<std::string>& environment = {}) {
    folder = age.write(shard.scratch().path());
    launch({"age", "preview", folder}, environment);
  }

  void click_safe() {
    window.point_at("safe");
    window.xdotool("click 1");
  }

  /// The text of each part, run together.
  Value wait_for_panel(const std::string& text) {
    return window.wait_until("the panel reads " + text, [&](const Value& frame) {
      std::string all;
      if (frame["panel"].is_null()) return false;
      for (const Value& part : frame["panel"]["parts"].list()) all += part["text"].text();
      return all.find(text) != std::string::npos;
    })["panel"];
  }

  void click_part(const Value& panel, std::size_t part, int button = 1, glm::ivec2 off = {0, 0}) {
    const List& at = panel["parts"].list().at(part)["at"].list();
    window.xdotool(
        fmt::format("mousemove {} {} click {}", at[0].integer() + off.x, at[1].integer() + off.y, button));
  }

  void wait_for_caption(const std::string& text) {
    window.wait_until("a caption is " + text,
                      [&](const Value& frame) { return frame["captions"] == List{text}; });
  }

  PrivateShard shard;
  Desktop desktop;
  GameWindow window{desktop, shard.scratch() / "screen.log",
                    sibling_program("../screenshots").lexically_normal()};
  Path folder;
  std::optional<Process> client;
};

TEST_F(InAScriptedAge, TheManualsSafeOpensByKeyboardAndByMouse) {
  preview(harbour());
  click_safe();
  wait_for_panel("000Locked");
  window.xdotool("key 4 Up Up Tab Down Down Down");
  wait_for_panel("427Locked");
  window.xdotool("key Tab Return");
  window.wait_for_line("The handle will not move.");
  window.xdotool("key --delay 0 shift+Tab Left Down");
  wait_for_panel("417Locked");
  window.xdotool("key Right Right space");
  const Value panel = wait_for_panel("417Unlocked");
  window.photograph("panel");

  click_part(panel, 1);
  wait_for_panel("517");
  click_part(panel, 2, 5);
  wait_for_panel("507");
  click_part(panel, 3, 1, {0, 45});
  wait_for_panel("502");
  click_part(panel, 5);
  wait_for_panel("502Locked");
  window.xdotool("key Escape");
  window.wait_until("the panel is closed", [](const Value& frame) { return frame["panel"].is_null(); });
}

TEST_F(InAScriptedAge, APanelShowsPicturesAndNamedFacesAndIsReloadedOnSave) {
  SampleAge age = harbour();
  age.other_files["package/plate.png"] = encode_png(speckles(64, 1));
  age.scene.box("fog", {1, 0, -4.6}, {3, 3, -4}, R"({"when": "mist"})");
  const std::string script = R"(from sheaf.client import *
class Looks(Cosmetics):
    mist: bool = False
client = Client(Looks)
winds = Dial(["North", "East", "South", "West"], "Wind")
def blow(view):
    view.cosmetics.mist = True
    view.play_sound("stock:chime", at="fog", caption=f"The {winds.face} wind rises")
    view.close_panel()
@client.panel("safe")
def chart(view):
    return Panel("Weather", Row(Picture("plate.png", 150), winds), Row(Button("Blow", blow), Button("Wait", print)))
)";
  age.other_files["package/client.py"] = script;
  preview(age);
  click_safe();
  wait_for_panel("North");
  window.xdotool("key s");
  wait_for_panel("South");
  window.photograph("panel-picture");
  window.xdotool("key Return Return");
  wait_for_caption("The South wind rises");
  window.wait_until("the mist is up", [](const Value& frame) {
    return frame["state"]["mist"] == true && frame["panel"].is_null();
  });
  window.photograph("caption");

  write_file(folder / "package/client.py", script + "winds.faces = ['Calm', 'Gale']\n");
  window.wait_until("it has started afresh", [](const Value& frame) {
    return frame["reloads"] == 1 && frame["state"]["mist"] == false && frame["busy"] == false;
  });
  click_safe();
  wait_for_panel("Calm");
}

TEST_F(InAScriptedAge, ATallPanelScrollsByKeyboard) {
  SampleAge age = harbour();
  age.other_files["package/client.py"] =
      "from sheaf.client import *\nclient = Client()\n"
      "client.panel('safe')(lambda: Panel('Rules', *[Text(f'Rule {n}') for n in range(40)]))\n";
  preview(age);
  click_safe();
  const auto top_of = [](const Value& panel) { return panel["parts"].list()[0]["at"].list()[1].integer(); };
  const std::int64_t top = top_of(wait_for_panel("Rule 39"));
  window.xdotool("key Page_Down");
  window.wait_until("it has scrolled",
                    [&](const Value& frame) { return top_of(frame["panel"]) < top - 200; });
  window.xdotool("key Page_Up");
  window.wait_until("it is back", [&](const Value& frame) { return top_of(frame["panel"]) == top; });
}

TEST_F(InAScriptedAge, AScriptThatHangsIsStoppedAndTheOrdinaryPageTakesOver) {
  SampleAge age = harbour();
  age.other_files["package/client.py"] +=
      "import random\nclock = random._os.sys.modules['signal']\n"
      "dials[0].on_turn = lambda: (clock.setitimer(clock.ITIMER_VIRTUAL, 0), sum(range(10**14)))\n";
  preview(age);
  click_safe();
  wait_for_panel("000");
  // The keyboard's place moves though the script has yet to answer.
  window.xdotool("key Up Tab");
  window.wait_for_page("Safe");
  EXPECT_THAT(read_file(window.log_path()), HasSubstr(R"("focus":2)"));
  window.xdotool("type 12");
  window.xdotool("key Return");
  window.wait_for_line("The handle will not move.");
  click_safe();
  window.wait_for_page("Safe");
  window.xdotool("type 417");
  window.xdotool("key Return");
  const Value frame =
      window.wait_until("it is open", [](const Value& seen) { return seen["state"]["safe_open"] == true; });
  EXPECT_THAT(frame["chat"].list(),
              testing::Contains(testing::ResultOf(to_display, HasSubstr("script was stopped"))).Times(1));
}

TEST_F(InAScriptedAge, AScreenshotHasCosmeticValuesAtTheirFirst) {
  SampleAge age = harbour();
  age.scene.box("fog", {-2, 0, -2.1}, {2, 4, -2}, R"({"when": "mist"})");
  for (const std::string first : {"False", "True"}) {
    age.other_files["package/client.py"] =
        "from sheaf.client import *\nclass L(Cosmetics):\n    mist: bool = " + first +
        "\nclient = Client(L)\n";
    Launch launch = shard.command({"age", "preview", age.write(shard.scratch().path()), "--screenshot",
                                   sibling_program("../screenshots/mist-" + first + ".png")});
    launch.environment.push_back("DISPLAY=" + desktop.display());
    ASSERT_EQ(run_to_end(launch).status, 0);
  }
  EXPECT_GT(window.difference("mist-False", "mist-True", "1280x720+0+0"), 0.01);
}

SampleAge noisy_harbour() {
  SampleAge age = harbour();
  age.other_files["package/hum.wav"] = recording(".wav", 22050);
  age.scene.thing("pump", {3, 0}, R"({"sound": "hum.wav", "caption": "A pump thuds", "when": "safe_open"})");
  return age;
}

TEST_F(InAScriptedAge, WhatIsPlacedReachesTheSoundCard) {
  // OpenAL Soft's card that writes a file.
  const Path heard = shard.scratch() / "heard.wav";
  const Path settings = shard.scratch().write(
      "alsoft.conf", "channels = stereo\nsample-type = int16\n[wave]\nfile = " + heard.string() + "\n");
  preview(noisy_harbour(), {"ALSOFT_DRIVERS=wave", "ALSOFT_CONF=" + settings.string()});
  window.say("/set safe_open = true");
  window.wait_until("the pump is loud, and on the right", [&](const Value& /*frame*/) {
    const std::string bytes = read_file(heard);
    std::vector<glm::i16vec2> last(4000);
    if (bytes.size() < 8 * last.size()) return false;
    bytes.copy(reinterpret_cast<char*>(last.data()), 4 * last.size(), bytes.size() / 4 * 4 - 4 * last.size());
    glm::ivec2 peak(0);
    for (const glm::i16vec2 sample : last) peak = glm::max(peak, glm::ivec2(sample));
    return peak.y > 5000 && peak.y > 3 * peak.x;
  });
}

TEST_F(InAScriptedAge, WithNoSoundCardThereAreStillCaptionsAndNoComplaint) {
  const Path no_cards = shard.scratch().write("asound.conf", "");
  preview(noisy_harbour(), {"ALSOFT_DRIVERS=alsa", "ALSA_CONFIG_PATH=" + no_cards.string()});
  window.say("/set safe_open = true");
  wait_for_caption("A pump thuds");
  window.wait_until("the chat is empty", [](const Value& frame) { return frame["chat"] == List{}; });
  EXPECT_EQ(read_file(shard.scratch() / "errors"), "");
}

TEST_F(InAScriptedAge, TheClientRefusesABrokenSoundThatAShardLetThrough) {
  const SampleAge age = noisy_harbour();
  const Path plugin = shard.pack(age);
  const Path packed = plugin.parent_path() / "harbour.package.zip";
  const Package sound(packed);
  Files files = sound.files();
  std::erase_if(files, [](const auto& file) { return file.first.starts_with('.'); });
  files.insert_or_assign("hum.wav", sound.read("hum.wav").substr(0, 9000));
  write_package(shard.scratch() / "broken.zip", sound.facts(), sound.layout(), files);
  rename(shard.scratch() / "broken.zip", packed);

  // A copy of the command, beside a vetter that passes everything.
  const Path programs = shard.scratch() / "bin";
  create_directory(programs);
  copy_file(sibling_program("sheaf"), programs / "sheaf");
  create_symlink(sibling_program("sheaf-worker"), programs / "sheaf-worker");
  create_symlink(Path("/bin/true"), programs / "sheaf-vet");
  shard.start();
  Launch install = shard.command({"admin", "install", plugin, "--dir", shard.dir()});
  install.command[0] = programs / "sheaf";
  const Finished installed = run_to_end(install);
  ASSERT_EQ(installed.status, 0) << installed.output;

  shard.add_account("guest");
  launch({"play", "--account", "guest", "--dir", shard.dir()});
  window.say("/link " + age.uri());
  window.wait_for_line("hum.wav: the sound is cut short");
  window.xdotool("key h");
  window.wait_in("urn:sheaf:age:office");
}

}  // namespace
}  // namespace sheaf::client
