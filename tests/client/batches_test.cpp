#include "client/stage/batches.h"

#include <gmock/gmock.h>

#include <set>

#include "client/stage/mipmaps.h"

namespace sheaf::client {
namespace {

/// A row of triangles along X, a metre each.
Scene::Primitive row_of(std::uint32_t count, std::size_t material) {
  Scene::Primitive row{.material = material};
  for (std::uint32_t i = 0; i < count; ++i) {
    // Out of order, as a mesh may be.
    const std::uint32_t x = i * 7 % count;
    row.positions.insert(row.positions.end(), {{x, 0, 0}, {x + 1, 0, 0}, {x, 1, 0}});
    row.indices.insert(row.indices.end(), {3 * i, 3 * i + 1, 3 * i + 2});
  }
  row.normals.assign(row.positions.size(), {0, 0, 1});
  return row;
}

TEST(Batches, SceneryIsCutIntoPartsThatLieApartAndLoseNoTriangle) {
  const Scene scene{.nodes = {{.mesh = 0}, {.mesh = 0, .extras = {{"water", true}}}},
                    .meshes = {{{row_of(400, 0)}}},
                    .materials = {{}}};
  const Batches made = batch_scenery(scene, 100);
  ASSERT_EQ(made.batches.size(), 1);
  ASSERT_EQ(made.parts.size(), 8);
  std::set<std::uint32_t> corners;
  for (const Batches::Part& part : made.parts) {
    EXPECT_EQ(part.bounds.high.x - part.bounds.low.x, 100);
    EXPECT_EQ(made.surfaces.at(part.surface).water, part.node == 1);
    for (std::size_t i = 0; i < part.count; ++i) corners.insert(made.batches[0].indices.at(part.first + i));
  }
  EXPECT_EQ(corners.size(), 1200);
}

TEST(Batches, TrianglesThatAllLieOnOneSpotAreCutUpToo) {
  Scene scene{.nodes = {{.mesh = 0}}, .meshes = {{{row_of(1000, 0)}}}, .materials = {{}}};
  std::ranges::fill(scene.meshes[0].primitives[0].positions, glm::vec3(1));
  for (const Batches::Part& part : batch_scenery(scene, 10).parts) {
    EXPECT_THAT(part.count, testing::AllOf(testing::Ge(3), testing::Le(30)));
  }
}

TEST(Batches, AnAvatarIsOnePartUnlessAMaterialGlows) {
  Scene scene{.nodes = {{.mesh = 0}, {.mesh = 1}},
              .meshes = {{{row_of(2, 0)}}, {{row_of(3, 1)}}},
              .materials = {{.colour = {1, 0, 0, 1}}, {.metallic = 0, .roughness = 0.25}}};
  const Batches made = batch_avatar(scene);
  ASSERT_EQ(made.parts.size(), 1);
  const Batches::Batch& batch = made.batches.at(0);
  EXPECT_EQ(batch.vertices.front().colour, glm::vec4(1, 0, 0, 1));
  EXPECT_EQ(batch.bindings.back().finish, glm::vec3(0.25, 0, 1));
  EXPECT_EQ(made.bones.at(static_cast<std::size_t>(batch.bindings.back().bones.x)).node, 1);
  EXPECT_EQ(batch.runs.at(1).first, 6);

  scene.materials[1].emission = {1, 1, 0};
  EXPECT_EQ(batch_avatar(scene).parts.size(), 2);
}

TEST(Mipmaps, AnImageOfAnyShapeIsHalvedDownToItsAverage) {
  Pixels image{{5, 1}};
  for (const int level : {0, 40, 80, 120, 160}) image.colours.emplace_back(level);
  const Mipmaps levels = mipmaps_of(image);
  ASSERT_EQ(levels.size(), 3);
  EXPECT_THAT(levels[1].colours, testing::ElementsAre(glm::u8vec4(20), glm::u8vec4(100)));
  EXPECT_THAT(levels[2].colours, testing::ElementsAre(glm::u8vec4(60)));
}

}  // namespace
}  // namespace sheaf::client
