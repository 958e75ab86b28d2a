#include <SDL2/SDL.h>
#include <gmock/gmock.h>

#include <thread>

#include "client/play/album.h"
#include "client/play/controls.h"
#include "client/play/outlook.h"
#include "client/play/settings_page.h"
#include "client/play/soundtrack.h"
#include "client/ui/widgets.h"
#include "system/places.h"
#include "tests/client/desktop.h"

namespace sheaf::client {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Command = Wishes::Command;
using Mode = Controls::Mode;

Key key_named(const std::string& name) {
  return Key::named(Key::Device::keyboard, name).value_or(Key());
}

TEST(Preferences, WhatIsWrittenIsReadBack) {
  Preferences chosen{.quality = Quality::medium(), .interface_scale = 1.25, .locked_mouse = true};
  chosen.sound.footsteps = 0.35;
  chosen.bindings.bind(Deed::use, 1, key_named("\\"));
  EXPECT_EQ(chosen.bindings.bind(Deed::home, 0, key_named("W")), Deed::forward);
  const Preferences read = read_preferences(write_preferences(chosen), "preferences.toml");
  EXPECT_TRUE(read.bindings == chosen.bindings);
  EXPECT_EQ(write_preferences(read), write_preferences(chosen));
}

TEST(Preferences, EachFaultHasItsLine) {
  for (const auto& [text, fault] :
       {std::pair("format = 1\nvolume = 7", "p.toml:2: volume"), std::pair("format = 2", "later release"),
        std::pair("format = 1\nfulscreen = true", "fullscreen"), std::pair("format = 1\n\n[keys", "p.toml:3"),
        std::pair("format = 1\n[keys]\nuse = \"Spice\"", "p.toml:3: keys.use"),
        std::pair("format = 1\n[keys]\nuse = \"G\"\nhome = \"G\"", "G is already for use")}) {
    const auto read = attempt([text = text] { read_preferences(text, "p.toml"); });
    EXPECT_THAT(read ? "" : read.error(), HasSubstr(fault));
  }
}

TEST(Preferences, ABrokenFileIsKeptUntilThePlayerAsks) {
  const ScratchPath file(std::filesystem::temp_directory_path());
  write_file(file.path(), "format = 1\nfullscreen = true\nvolume = loud");
  PreferencesFile kept(file.path());
  EXPECT_THAT(kept.trouble(), HasSubstr(":3:"));
  EXPECT_FALSE(kept.values().fullscreen);
  kept.save();
  EXPECT_THAT(read_file(file.path()), HasSubstr("loud"));
  kept.replace();
  EXPECT_EQ(PreferencesFile(file.path()).trouble(), "");
}

/// A window with no game in it, which hears X's events and a virtual gamepad's.
class Hands : public testing::Test {
 protected:
  static Window::Visibility on(const Desktop& desktop) {
    setenv("DISPLAY", desktop.display().c_str(), 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return Window::Visibility::shown;
  }

  void SetUp() override {
    renderer.draw({}, {}, {16, 9});
    xdotool("mousemove 5 5");
  }

  /// Enough for whatever has been sent to be heard and shown.
  void frames(int count = 10) {
    commands.clear();
    for (int frame = 0; frame < count; ++frame) {
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
      wishes = controls.poll(mode);
      commands.insert(commands.end(), wishes.commands.begin(), wishes.commands.end());
      renderer.present(window.size());
      paper.begin_frame();
      paper.veil(1);
      if (page && !page()) page = nullptr;
      paper.end_frame();
      window.show_frame();
      spots = take_spots();
    }
  }

  void xdotool(const std::string& words) {
    ASSERT_EQ(desktop.run("xdotool " + words).status, 0);
    frames();
  }

  void click(const std::string& label) {
    const auto spot = std::ranges::find(spots, label, &Spot::label);
    ASSERT_NE(spot, spots.end()) << label;
    xdotool(fmt::format("mousemove {:.0f} {:.0f}", spot->centre.x, spot->centre.y));
    xdotool("click 1");
  }

  void photograph(const std::string& name) const {
    create_directories(sibling_program("../screenshots"));
    desktop.run("import -window root " + sibling_program("../screenshots/" + name + ".png").string());
  }

  void plug_in() {
    pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0));
    ASSERT_NE(pad, nullptr) << SDL_GetError();
    frames();
  }

  std::vector<Command> press(int button) {
    SDL_JoystickSetVirtualButton(pad, button, 1);
    // Any longer, and it would repeat on a slow machine.
    frames(1);
    const std::vector<Command> given = commands;
    SDL_JoystickSetVirtualButton(pad, button, 0);
    frames();
    return given;
  }

  ScratchPath scratch{std::filesystem::temp_directory_path()};
  Desktop desktop;
  Window window{on(desktop)};
  Renderer renderer{window, Quality::low()};
  Paper paper{window};
  Controls controls{window, paper};
  SDL_Joystick* pad = nullptr;
  Mode mode = Mode::playing;
  std::function<bool()> page;
  Wishes wishes;
  std::vector<Command> commands;
  std::vector<Spot> spots;
};

TEST_F(Hands, OnAScreenOnlyCloseAndItsOwnKeyAreCommands) {
  xdotool("key space p f");
  EXPECT_THAT(commands, ElementsAre(Command::use, Command::photograph, Command::friends));
  mode = Mode::screen;
  xdotool("key Tab b f Escape");
  EXPECT_THAT(commands, ElementsAre(Command::friends, Command::close));
  mode = Mode::typing;
  xdotool("key f Escape");
  EXPECT_THAT(commands, ElementsAre(Command::close));
}

TEST_F(Hands, ALockedMouseAimsUntilAScreenOpens) {
  controls.prefer({.locked_mouse = true});
  xdotool("keydown a");
  EXPECT_EQ(wishes.pointer, Vec2(0.5));
  EXPECT_EQ(wishes.step, Vec2(-1, 0));
  mode = Mode::screen;
  xdotool("keyup a");
  EXPECT_FALSE(wishes.aiming);
  EXPECT_FALSE(SDL_GetRelativeMouseMode());
}

TEST_F(Hands, TheSpareButtonsOfAMouseCountAsKeys) {
  controls.prefer(read_preferences("format = 1\n[keys]\nuse = \"mouse 3\"\nforward = \"Mouse 4\"", "p.toml"));
  xdotool("click 2");
  EXPECT_THAT(commands, ElementsAre(Command::use));
  EXPECT_EQ(wishes.keys.of(Deed::use), "Mouse 3");
  xdotool("mousedown 8");
  EXPECT_EQ(wishes.step.y, 1);
  xdotool("mouseup 8");
  EXPECT_EQ(wishes.step.y, 0);
}

TEST(Windows, OpenLargerOnADesktopOfSmallPixels) {
  const Desktop desktop("3840x2160");
  setenv("DISPLAY", desktop.display().c_str(), 1);
  EXPECT_EQ(Window(Window::Visibility::shown).size(), glm::ivec2(2560, 1440));
}

TEST_F(Hands, AGamepadMayComeAndGo) {
  plug_in();
  EXPECT_THAT(press(SDL_CONTROLLER_BUTTON_A), ElementsAre(Command::use));
  EXPECT_EQ(wishes.keys.of(Deed::menu), "Start");
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -32767);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 2000);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32767);
  frames();
  EXPECT_NEAR(wishes.step.y, 1, 0.01);
  EXPECT_EQ(wishes.turn, 0);
  EXPECT_TRUE(wishes.run);
  SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
  frames();
  EXPECT_EQ(wishes.step, Vec2(0));
  EXPECT_FALSE(wishes.run);
}

TEST_F(Hands, SettingsHoldAtOnceAndAreSaved) {
  Outlook outlook(window, renderer, false);
  Soundtrack soundtrack;
  PreferencesFile file(scratch.path() / "preferences.toml");
  SettingsPage settings(file, {window, paper, controls, outlook, soundtrack});
  mode = Mode::screen;
  page = [&] { return settings.show(paper); };
  plug_in();
  press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  EXPECT_THAT(press(SDL_CONTROLLER_BUTTON_A), IsEmpty());
  xdotool("key Right");
  xdotool("key Left");
  photograph("settings-sound");
  EXPECT_LT(std::min({soundtrack.settings().overall, soundtrack.settings().ambience,
                      soundtrack.settings().effects}),
            1);

  click("Picture");
  click("Reduced motion");
  EXPECT_TRUE(outlook.viewpoint().reduces_motion());
  photograph("settings-picture");
  click("Keys and buttons");
  click("forward 1");
  xdotool("key p");
  photograph("settings-keys");
  click("back 1");
  xdotool("key Escape");
  EXPECT_THAT(commands, IsEmpty());
  click("Picture");
  for (int step = 0; step < 2; ++step) click("Size of writing");
  EXPECT_EQ(file.values().interface_scale, Preferences::most_scale);
  click("Keys and buttons");
  photograph("settings-largest");
  click("Close");
  EXPECT_FALSE(page);

  mode = Mode::playing;
  xdotool("keydown p");
  EXPECT_EQ(wishes.step.y, 1);
  EXPECT_THAT(commands, IsEmpty());
  const Bindings saved = PreferencesFile(scratch.path() / "preferences.toml").values().bindings;
  EXPECT_EQ(saved.at(Deed::forward, 0), key_named("P"));
  EXPECT_EQ(saved.at(Deed::back, 0), key_named("S"));
  EXPECT_EQ(saved.at(Deed::photograph, 0), std::nullopt);
}

TEST_F(Hands, PhotographsStayInTheirFolderAndNeverReplaceEachOther) {
  Album album(scratch.path());
  const Pixels view = decode_image(read_file(Path(SHEAF_SOURCE) / "docs/images/gatehouse.jpg"));
  const auto now = std::chrono::system_clock::now();
  for (const char* age : {"The Gatehouse", "The Gatehouse", "../../Elsewhere"}) album.add(view, age, now);
  std::set<Path> files;
  for (int answers = 0; answers < 3; frames()) {
    for (const Result<Path>& saved : album.take_saved()) {
      ++answers;
      files.insert(or_fail(saved));
      EXPECT_EQ(saved->parent_path(), scratch.path());
      EXPECT_TRUE(decode_image(read_file(*saved)).colours == view.colours);
    }
  }
  EXPECT_EQ(files.size(), 3U);
  mode = Mode::screen;
  page = [&] { return album.show(paper); };
  frames();
  xdotool("key Down");
  photograph("album");
  EXPECT_EQ(std::ranges::count(spots, "The Gatehouse", &Spot::label), 2);
}

}  // namespace
}  // namespace sheaf::client
