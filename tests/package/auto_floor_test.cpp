#include <fstream>
#include <sstream>

#include "package/animation.h"
#include "package/gltf.h"
#include "system/files.h"
#include "tests/support/matchers.h"
#include "tests/support/rambling.h"
#include "tests/support/sketch.h"
#include "world/paths.h"

namespace sheaf {
namespace {

using testing::IsEmpty;

const std::string automatic = R"({"floor": "auto"})";
const Path samples = Path(SHEAF_SOURCE) / "../shared/samples";

std::optional<Route> route_to(const Layout& layout, const std::string& spawn, const Dict& state = {}) {
  const Footing start = layout.spawn("start")->footing;
  return find_path(layout.floor, LiveFloor(layout, state, Instant()).open_from(start), start,
                   goal_at(layout.spawn(spawn)->footing));
}

/// Ten metres square, with a table, and a doorway in its east wall. None of its parts has an extra.
Sketch room() {
  Sketch scene =
      Sketch().node({{"name", "room"}, {"extras", parse_json(automatic)}}).spawn("start", {0, 0, 0});
  for (const Box& part : {Box{{-5, -0.2, -5}, {5, 0, 5}},
                          {{-5, 3, -5}, {5, 3.2, 5}},
                          {{-5, 0, -5}, {-4.8, 3, 5}},
                          {{4.8, 0, -5}, {5, 3, -0.4}},
                          {{4.8, 0, 0.4}, {5, 3, 5}},
                          {{4.8, 2, -1}, {5, 3, 1}},
                          {{-1, 0.7, 2}, {1, 0.8, 3}}}) {
    scene.box("part", part.low, part.high).under("room");
  }
  return scene;
}

TEST(AutoFloor, ARoomIsWalkedClearOfItsWallsAndFurniture) {
  const Layout layout = room().layout();
  const LiveFloor live(layout, {}, Instant());
  const Footing start = layout.spawn("start")->footing;
  EXPECT_NEAR(start.point.y, 0, 0.02);
  EXPECT_NEAR(walk_towards(live, start, {-9, 0}).point.x, -4.55, 0.15);
  EXPECT_NEAR(walk_towards(live, start, {0, 4}).point.z, 1.75, 0.15);
}

TEST(AutoFloor, ItJoinsPlainFloorThroughADoorwayThatADoorCanShut) {
  const Layout layout =
      room()
          .box("door", {4.85, 0, -0.4}, {4.95, 2, 0.4}, R"({"blocks": true, "when": "not open"})")
          .under("room")
          .floor("garden", {5, -5}, {12, 5})
          .spawn("outside", {9, 0, 3})
          .layout();
  EXPECT_FALSE(route_to(layout, "outside", {{"open", false}}));
  EXPECT_TRUE(route_to(layout, "outside", {{"open", true}}));
}

TEST(AutoFloor, AModelWithNothingToStandOnIsRefused) {
  const Sketch pole = Sketch().box("pole", {0, 0, 0}, {0.1, 3, 0.1}, automatic).spawn("start", {0, 0, 0});
  EXPECT_THAT([&] { pole.layout(); }, FailsWith("found nothing to walk on"));
}

class SampleModels : public testing::Test {
 protected:
  void SetUp() override {
    if (!exists(samples)) GTEST_SKIP() << "there are no sample models beside the checkout";
  }

  void add(const std::string& file, Vec3 at, double degrees = 0, const std::string& without = "?") {
    const Scene read =
        read_gltf(file, [](const std::string& path) { return read_file(samples / "kaykit" / path); });
    const glm::dmat4 place =
        glm::rotate(glm::translate(glm::dmat4(1), at), glm::radians(degrees), Vec3(0, 1, 0));
    std::vector<Triangle> triangles;
    for (std::size_t node = 0; node < read.nodes.size(); ++node) {
      if (read.nodes[node].name.ends_with(without)) continue;
      std::ranges::copy(triangles_of(read, node, place * read.nodes[node].to_world),
                        std::back_inserter(triangles));
    }
    scene.mesh(file, triangles, automatic);
    std::ranges::copy(triangles, std::back_inserter(model));
  }

  void read_hills() {
    std::vector<Vec3> points;
    std::ifstream file(samples / "recast/undulating.obj");
    for (std::string line; std::getline(file, line);) {
      std::istringstream words(line.substr(std::min<std::size_t>(2, line.size())));
      if (Vec3 point; line.starts_with("v ") && words >> point.x >> point.y >> point.z)
        points.push_back(point);
      std::vector<Vec3> face;
      for (std::string word; line.starts_with("f ") && words >> word;)
        face.push_back(points.at(std::stoi(word) - 1));
      for (std::size_t i = 2; i < face.size(); ++i) model.push_back({face[0], face[i - 1], face[i]});
    }
    scene.spawn("start", model[model.size() / 2][0]);
  }

  Sketch scene;
  std::vector<Triangle> model;
};

TEST_F(SampleModels, ADungeonOfTilesIsWalkedUpItsStairsAndThroughItsDoorway) {
  for (const double x : {-4, 0, 4}) {
    for (const double z : {-4, 0, 4, 8}) add("floor_tile_large.gltf.glb", {x, 0, z}, 22.5 * x);
    x == 0 ? add("wall_doorway.glb", {x, 0, 6}, 0, "_door") : add("wall.gltf.glb", {x, 0, 6});
  }
  add("chest.glb", {4, 0, 2});
  add("stairs.gltf.glb", {0, 0, -6});
  add("floor_tile_large.gltf.glb", {0, 4, -8});
  const Layout layout =
      scene.spawn("start", {0, 0, 2}).spawn("porch", {4, 0, 8}).spawn("top", {0, 4, -8}).layout();

  ASSERT_TRUE(route_to(layout, "top"));
  for (const Footing& at : route_to(layout, "porch").value()) {
    EXPECT_TRUE(std::abs(at.point.z - 6) > 0.3 || std::abs(at.point.x) < 1);
  }
  const Ramble went = ramble(layout, model, 0.4, 1'000'000, 1);
  EXPECT_THAT(went.faults, IsEmpty());
  EXPECT_GT(went.covered.high.y, 3.9);
  EXPECT_GT(went.covered.high.z, 9);
}

TEST_F(SampleModels, RollingGroundFarFromTheOriginIsWalkedAsItIsAndAsAuto) {
  read_hills();
  for (const auto& [extras, slack] :
       {std::pair<std::string, double>(R"({"floor": "ground"})", 0.01), {automatic, 0.4}}) {
    const Ramble went = ramble(Sketch(scene).mesh("hills", model, extras).layout(), model, slack, 500'000, 2);
    EXPECT_THAT(went.faults, IsEmpty()) << extras;
    EXPECT_GT(glm::distance(went.covered.low, went.covered.high), 50) << extras;
  }
}

}  // namespace
}  // namespace sheaf
