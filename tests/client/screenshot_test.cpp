#include <gmock/gmock.h>

#include <algorithm>

#include "system/places.h"
#include "tests/client/desktop.h"
#include "world/error.h"

namespace sheaf::client {
namespace {

using testing::HasSubstr;

/// A red triangle, lit from within, that is there while the door is closed. It covers the middle of the
/// picture from `start`.
std::string scene_with(const std::string& image) {
  return R"({"asset": {"version": "2.0"},
    "buffers": [{"uri": "corners.bin", "byteLength": 36}], "bufferViews": [{"buffer": 0, "byteLength": 36}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
    "nodes": [{"mesh": 0, "extras": {"when": "not door_open"}}, {"name": "start", "extras": {"spawn": 1}}],
    "materials": [{"emissiveFactor": [1, 0, 0], "pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1])" +
         (image.empty() ? "}}]}"
                        : R"(, "baseColorTexture": {"index": 0}}}], "textures": [{"source": 0}],
                            "images": [{"uri": ")" +
                              image + R"("}]})");
}

class Screenshot : public testing::Test {
 protected:
  Screenshot() {
    create_directory(folder.path());
    const std::array<float, 9> corners{-2, 0, -3, 2, 0, -3, 0, 4, -3};
    write_file(folder.path() / "corners.bin",
               {reinterpret_cast<const char*>(corners.data()), sizeof corners});
    write_file(folder.path() / "scene.gltf", scene_with(""));
  }

  Finished take(const std::string& options, const std::string& before = "") {
    return desktop.run(fmt::format("cd '{}' && {} '{}' --screenshot out.png --scene scene.gltf {}",
                                   folder.path().string(), before, sibling_program("sheaf-client").string(),
                                   options));
  }

  /// How much more red than blue the picture is halfway down, from -1 to 1.
  double redness(int x = 640) {
    const Path png = folder.path() / "out.png";
    return std::stod(
        run_shell(
            fmt::format("convert '{0}' -format '%[fx:p{{{1},360}}.r-p{{{1},360}}.b]' info:", png.string(), x))
            .output);
  }

  static void expect_one_line(const Finished& finished, const std::string& cause) {
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.output, HasSubstr(cause));
    EXPECT_EQ(std::ranges::count(finished.output, '\n'), 1) << finished.output;
  }

  ScratchPath folder{std::filesystem::temp_directory_path()};
  Desktop desktop;
};

TEST_F(Screenshot, ShowsTheSceneInTheGivenStateAndLeavesNothingElse) {
  for (const std::string quality : {"low", "high"}) {
    const Finished closed = take("--quality " + quality);
    ASSERT_EQ(closed.status, 0) << closed.output;
    EXPECT_EQ(closed.output, "");
    EXPECT_GT(redness(), 0.5) << quality;
  }
  ASSERT_EQ(take(R"(--state '{"door_open": true}')").status, 0);
  EXPECT_LT(redness(), 0);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 3);
}

TEST_F(Screenshot, ASkinBendsAndItsTextureIsTransformed) {
  write_file(folder.path() / "scene.gltf", read_file(Path(SHEAF_SOURCE) / "tests/package/everything.gltf"));
  // From here the pane is in view too, with every kind of map.
  ASSERT_EQ(take("--eye 30,1,4").status, 0);
  // The banner's image is red and then blue, and its transform mirrors it.
  ASSERT_EQ(take("").status, 0);
  EXPECT_LT(redness(560), -0.5);
  EXPECT_GT(redness(720), 0.5);
  ASSERT_EQ(take(R"(--state '{"blown": true}')").status, 0);
  EXPECT_LT(redness(720), 0);
  EXPECT_GT(redness(1090), 0.5);
}

TEST_F(Screenshot, AMissingDisplayIsOneLine) {
  expect_one_line(take("", "env -u DISPLAY"), "there is no display");
}

TEST_F(Screenshot, AMistypedSpawnIsOneLine) {
  expect_one_line(take("--spawn strat"), "no spawn \"strat\"");
}

TEST_F(Screenshot, AHugeImageIsRefusedFromItsHeader) {
  using namespace std::string_literals;
  write_file(folder.path() / "huge.png",
             "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x20\x01\0\0\x20\x01\x08\x02\0\0\0crc!\0\0\0\0IDAT"s);
  write_file(folder.path() / "scene.gltf", scene_with("huge.png"));
  expect_one_line(take(""), "it is 8193x8193, and the limit is 8192x8192");
}

}  // namespace
}  // namespace sheaf::client
