#include "client/ui/paper.h"

#include <GL/gl.h>
#include <SDL2/SDL.h>
#include <gmock/gmock.h>
#include <imgui_internal.h>

#include "client/ui/ui_package.h"
#include "system/crypto.h"
#include "system/places.h"
#include "tests/client/desktop.h"
#include "tests/support/folders.h"
#include "tests/support/talker.h"
#include "tests/support/web_site.h"

namespace sheaf::client {
namespace {

/// Pages in a window of this process, which is given SDL's events as they are.
class OnPaper : public testing::Test {
 protected:
  OnPaper() {
    setenv("DISPLAY", desktop.display().c_str(), 1);
    setenv("XDG_CACHE_HOME", folder.path().c_str(), 1);
    paper.emplace(window.emplace(Window::Visibility::shown));
    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
  }

  void frames(int count = 1) {
    for (; count > 0; --count) {
      glClearColor(0.2F, 0.24F, 0.26F, 1);
      glClear(GL_COLOR_BUFFER_BIT);
      paper->begin_frame();
      contents();
      paper->end_frame();
    }
  }

  void press(SDL_Keycode key, Uint16 modifiers = 0) {
    for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
      paper->hear({.key = {.type = type, .keysym = {SDL_GetScancodeFromKey(key), key, modifiers}}});
      frames(2);
    }
  }

  void type(const char* text, Uint32 kind = SDL_TEXTINPUT) {
    SDL_Event event{kind};
    SDL_strlcpy(kind == SDL_TEXTINPUT ? event.text.text : event.edit.text, text, sizeof event.text.text);
    paper->hear(event);
    frames();
  }

  Pixels screen() {
    frames();
    Pixels pixels{window->size()};
    pixels.colours.resize(static_cast<std::size_t>(pixels.size.x) * pixels.size.y);
    for (int row = 0; row < pixels.size.y; ++row) {
      glReadPixels(0, pixels.size.y - 1 - row, pixels.size.x, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                   &pixels.colours[static_cast<std::size_t>(row) * pixels.size.x]);
    }
    for (glm::u8vec4& pixel : pixels.colours) pixel.a = 255;
    return pixels;
  }

  void photograph(const std::string& name) {
    const Path pictures = sibling_program("../screenshots").lexically_normal();
    create_directories(pictures);
    write_file(pictures / (name + ".png"), encode_png(screen()));
  }

  Desktop desktop;
  TemporaryFolder folder;
  std::optional<Window> window;
  std::optional<Paper> paper;
  std::function<void()> contents;
};

TEST_F(OnPaper, TypingComposingAndPastingKeepEveryLetter) {
  std::string text;
  int entered = 0;
  contents = [&] {
    paper->page("page", 500, [&] { entered += paper->focused_field("line", text) ? 1 : 0; });
  };
  frames(3);
  type("😀");
  type("nih", SDL_TEXTEDITING);
  press(SDLK_BACKSPACE);
  press(SDLK_RETURN);
  EXPECT_EQ(text, "😀");
  EXPECT_EQ(entered, 0);
  type("你好𠀀");
  press(SDLK_a, KMOD_LCTRL);
  press(SDLK_c, KMOD_LCTRL);
  press(SDLK_END);
  press(SDLK_v, KMOD_LCTRL);
  press(SDLK_BACKSPACE);
  press(SDLK_RETURN);
  EXPECT_EQ(text, "😀你好𠀀😀你好");
  EXPECT_EQ(entered, 1);
}

TEST_F(OnPaper, TheKeyboardReachesEveryControlAndCannotCopyAPassword) {
  std::string name;
  std::string password;
  std::vector<int> pressed;
  contents = [&] {
    paper->page("page", 500, [&] {
      paper->field("name", name);
      paper->field("password", password, ImGuiInputTextFlags_Password);
      for (const int id : {1, 2}) {
        if (paper->button(id, "Go")) pressed.push_back(id);
      }
    });
  };
  frames(3);
  SDL_SetClipboardText("before");
  press(SDLK_RETURN);
  type("Ann");
  press(SDLK_TAB);
  type("pâss");
  press(SDLK_a, KMOD_LCTRL);
  press(SDLK_c, KMOD_LCTRL);
  press(SDLK_v, KMOD_LCTRL);
  for (const SDL_Keycode key : {SDLK_TAB, SDLK_RETURN, SDLK_TAB, SDLK_RETURN, SDLK_UP, SDLK_SPACE})
    press(key);
  EXPECT_EQ(name, "Ann");
  EXPECT_EQ(password, "before");
  EXPECT_THAT(pressed, testing::ElementsAre(1, 2, 1));
}

TEST_F(OnPaper, ManyScriptsShareAPageAtAnyScale) {
  std::string draft = "Ann: שלום 你好 👋";
  contents = [&] {
    paper->page("page", 620, [&] {
      paper->heading("Γράμματα");
      for (const char* line :
           {"Plain Latin, for its size", "Plain Latin, with Привет and Γειά σου",
            "你好，世界 こんにちは 안녕하세요", "שלום עולם, 123! مرحبا بالعالم",
            "नमस्ते दुनिया வணக்கம் বাংলা สวัสดี", "😀 👍🏽 👩‍👩‍👧 🇯🇵 ❤️"}) {
        paper->paragraph({line});
      }
      paper->centred({"Привет, друзья", Face::italic, ink::red});
      paper->focused_field("line", draft);
      paper->button(0, "Отправить");
    });
  };
  for (const float scale : {1.0F, 1.5F}) {
    paper->set_ui_scale(scale);
    wait_until("the emoji has its colours", [&] {
      const auto is_yellow = [](glm::u8vec4 pixel) { return pixel.r > 240 && pixel.g > 190 && pixel.b < 80; };
      return static_cast<float>(std::ranges::count_if(screen().colours, is_yellow)) > 300 * scale * scale;
    });
    EXPECT_EQ(paper->screen().y, 720 / scale);
    frames(10);
    photograph(fmt::format("scripts-{}", scale));
  }
}

TEST_F(OnPaper, AFloodInManyScriptsCostsTheFrameLittleMoreThanLatin) {
  const auto cpu_a_frame = [&](const std::vector<unsigned>& alphabets) {
    std::deque<std::string> lines;
    unsigned next = 0;
    double spent = 0;
    constexpr int count = 300;
    const auto thread_time = [] {
      timespec now{};
      clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
      return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
    };
    contents = [&] {
      for (float y = 0; const std::string& line : lines) paper->write({20, y += 26}, {line}, 1, 900);
    };
    for (int frame = 0; frame < count; ++frame) {
      const unsigned first = alphabets[frame % alphabets.size()];
      std::string& line = lines.emplace_back();
      for (int letter = 0; letter < 30; ++letter) {
        std::array<char, 5> bytes{};
        line += first > 0xFFFF
                    ? "😀"
                    : ImTextCharToUtf8(bytes.data(), first + next++ % (first > 0x3000 ? 9000 : 26));
      }
      if (lines.size() > 16) lines.pop_front();
      const double before = thread_time();
      frames();
      spent += thread_time() - before;
      glFinish();
    }
    return 1000 * spent / count;
  };
  cpu_a_frame({'a'});
  const double latin = cpu_a_frame({'a'});
  const double mixed = cpu_a_frame({0x4E00, 0x430, 0x627, 0xAC00, 0x915, 0x1F600, 0x5D0});
  fmt::print("ms of the frame's own CPU: {:.2f} in Latin, {:.2f} in many scripts\n", latin, mixed);
  EXPECT_LT(mixed, latin + 5);
}

TEST_F(OnPaper, AShardsPackageDressesThePaperUntilItGoes) {
  const ImU32 standard = ink::paper;
  WebSite site;
  const std::string bytes = read_file(share_folder() / "ui/tidewater.package.zip");
  std::optional<UiPackage> ui(*paper);
  contents = [&] {
    if (!ui) return;
    ui->advance({"Ann", "The Office", 3});
    ui->show_page();
  };
  ui->offer({site.put("ui", {bytes}), sha256(bytes)});
  wait_until("its menu is there", [&] {
    frames();
    return ui->title() == "The Night Watch";
  });
  EXPECT_NE(ink::paper, standard);
  EXPECT_NE(ui->entries().at(0).picture, nullptr);
  ui->open_page(ui->entries().at(0).page);
  wait_until("its page is there", [&] {
    frames();
    return to_json(ui->describe_page()).find("The Tide Table") != std::string::npos;
  });
  photograph("tidewater");
  press(SDLK_TAB);
  press(SDLK_RETURN);
  wait_until("the page has opened the bookshelf", [&] {
    frames();
    return ui->take_screen() == "bookshelf";
  });
  ui.reset();
  frames();
  EXPECT_EQ(ink::paper, standard);
}

}  // namespace
}  // namespace sheaf::client
