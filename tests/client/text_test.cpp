#include <gmock/gmock.h>

#include "client/text/line_editor.h"
#include "client/text/typesetter.h"
#include "tests/support/talker.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

using Step = LineEditor::Step;
using Way = LineEditor::Way;

const std::string family_emoji = "👩‍👩‍👧";

Copy copy_of(std::string text, int wrap = 0) {
  return {std::move(text), "EB Garamond 08", false, 23, 17, wrap, true};
}

TEST(Shaping, TheInstalledFontsHaveEveryScript) {
  Shaper shaper;
  for (const char* text : {"你好", "こんにちは", "안녕", "Привет", "Γειά", "שלום", "مرحبا", "नमस्ते", "வணக்கம்",
                           "বাংলা", "สวัสดี", "😀"}) {
    const Shaped shaped = shaper.shape(copy_of(text));
    EXPECT_EQ(shaped.unknown, 0) << text;
    EXPECT_FALSE(shaped.glyphs.empty()) << text;
  }
}

TEST(Shaping, HebrewRunsFromTheRightAndArabicJoins) {
  Shaper shaper;
  const Shaped hebrew = shaper.shape(copy_of("שלום"));
  EXPECT_GT(hebrew.letters.front().begins, hebrew.letters.back().begins);
  const Shaped joined = shaper.shape(copy_of("ععع"));
  ASSERT_EQ(joined.glyphs.size(), 3);
  EXPECT_NE(joined.glyphs[0].glyph, joined.glyphs[1].glyph);
  EXPECT_NE(joined.glyphs[1].glyph, joined.glyphs[2].glyph);
}

TEST(Shaping, AJoinedEmojiIsOnePictureInColour) {
  const Shaped shaped = Shaper().shape(copy_of(family_emoji));
  ASSERT_EQ(shaped.glyphs.size(), 1);
  EXPECT_TRUE(shaped.glyphs[0].glyph->is_coloured);
  EXPECT_EQ(shaped.letters.size(), 1);
}

TEST(Shaping, TextStaysInItsBox) {
  std::string tower = "ж";
  for (int mark = 0; mark < 200; ++mark) tower += "\u0301";
  Shaper shaper;
  for (const std::string& text : {std::string("這是一個沒有空格的很長的句子"),
                                  std::string("שלום עולם ומה שלומך"), tower, std::string("\xff\xfe")}) {
    const Shaped shaped = shaper.shape(copy_of(text, 100));
    EXPECT_LE(shaped.size.x, 101);
    for (const Shaped::Placed& placed : shaped.glyphs) {
      EXPECT_THAT(placed.origin.x, testing::AllOf(testing::Ge(-10), testing::Le(shaped.size.x + 10)));
      EXPECT_THAT(placed.origin.y, testing::AllOf(testing::Ge(0), testing::Le(shaped.size.y + 10)));
    }
  }
}

TEST(Typesetting, NoFrameWaitsAndAFloodIsForgotten) {
  Typesetter typesetter;
  const auto frame = [&](const std::string& text) {
    typesetter.begin_frame();
    const bool is_ready = typesetter.find(copy_of(text)) != nullptr;
    typesetter.end_frame();
    return is_ready;
  };
  for (int line = 0; line < 2000; ++line) ASSERT_FALSE(frame("行 " + std::to_string(line)));
  EXPECT_LT(typesetter.kept(), 200);
  wait_until("the last line is set", [&] { return frame("最後"); });
}

TEST(LineEditing, ItStepsOverWholeLetters) {
  LineEditor editor("a" + family_emoji + "e\u0301");
  editor.move(Way::back, Step::letter, false);
  editor.move(Way::back, Step::letter, true);
  EXPECT_EQ(editor.selected(), family_emoji);
  editor.move(Way::on, Step::letter, false);
  editor.erase(Way::back, Step::letter);
  EXPECT_EQ(editor.text(), "ae\u0301");
  editor.erase(Way::on, Step::letter);
  editor.erase(Way::on, Step::letter);
  editor.insert(" два\nслова");
  editor.erase(Way::back, Step::word);
  EXPECT_EQ(editor.text(), "a два ");
}

TEST(LineEditing, AHugePasteIsCutBetweenLetters) {
  std::string paste;
  for (int count = 0; count < 9000; ++count) paste += "😀";
  LineEditor editor("a");
  editor.insert(paste);
  EXPECT_EQ(editor.text().size(), LineEditor::most_bytes - 3);
  EXPECT_TRUE(is_utf8(editor.text()));
}

}  // namespace
}  // namespace sheaf::client
