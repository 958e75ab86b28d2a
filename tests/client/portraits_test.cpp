#include <gmock/gmock.h>

#include "system/places.h"
#include "tests/client/desktop.h"
#include "world/error.h"

namespace sheaf::client {
namespace {

using testing::HasSubstr;

class Portraits : public testing::Test {
 protected:
  Portraits() { create_directory(folder.path()); }

  Finished draw(const std::string& arguments) {
    return desktop.run(fmt::format("cd '{}' && '{}' {}", folder.path().string(),
                                   sibling_program("sheaf-portraits").string(), arguments));
  }

  /// How much more red than green a picture is between the sitter's shoulder blades, from -1 to 1.
  double redness_of_back(const char* png) {
    return std::stod(run_shell(fmt::format("convert '{}' -format '%[fx:p{{240,255}}.r-p{{240,255}}.g]' info:",
                                           (folder.path() / png).string()))
                         .output);
  }

  Desktop desktop;
  ScratchPath folder{std::filesystem::temp_directory_path()};
};

TEST_F(Portraits, ACoatIsDrawnInItsColourUntilItsWearerHasLinkedOut) {
  const auto sitter = [](const char* coat, const char* does) {
    return fmt::format(R"( '{{"top": "greatcoat", "hair": "cropped", "facing": 180, "since": 2,
                              "coat": "{}", "does": "{}"}}')",
                       coat, does);
  };
  const Finished run = draw(sitter("red", "idle") + sitter("green", "link_in") + sitter("red", "link_out"));
  ASSERT_EQ(run.status, 0) << run.output;
  EXPECT_GT(redness_of_back("001.png"), 0.2);
  EXPECT_LT(redness_of_back("002.png"), -0.1);
  EXPECT_NEAR(redness_of_back("003.png"), 0, 0.1);
}

TEST_F(Portraits, AMisspeltClipAndAnUnfitModelAreNamed) {
  EXPECT_THAT(draw(R"('{"does": "wlak"}')").output, HasSubstr("Did you mean \"walk\""));
  write_file(folder.path() / "wardrobe.toml", "");
  EXPECT_THAT(draw("--package . '{}'").output, HasSubstr("avatar.glb"));
}

}  // namespace
}  // namespace sheaf::client
