#include "package/auto_floor.h"

#include <recastnavigation/Recast.h>

#include <algorithm>
#include <memory>

#include "world/box_tree.h"
#include "world/error.h"
#include "world/floor.h"

namespace sheaf {
namespace {

// Metres, unless they say otherwise.
constexpr double body_height = 1.7;
constexpr double body_radius = 0.2;
/// Stairs in kits are often made for bigger people. Recast lays a slope over them.
constexpr double highest_stair = 0.55;
constexpr double steepest_degrees = 50;
constexpr double finest_voxel = 0.1;
constexpr double coarsest_voxel = 0.5;
constexpr double most_columns = 16e6;
/// Recast gives a polygon at most 127 heights, so a wider one would cut through hills.
constexpr int tile_columns = 48;
constexpr int border_columns = 6;

template <class T>
auto owned(T* made, void (*release)(T*)) {
  return std::unique_ptr<T, void (*)(T*)>(made, release);
}

void require(bool done) {
  if (!done) fail("floor = \"auto\" could not be worked out: the model is too intricate");
}

/// One square of the model. Its numbers are relative to its own corner, since Recast works in floats.
class Tile {
 public:
  Tile(Vec3 corner, Vec3 voxel, double height)
      : corner_(corner),
        voxel_(voxel),
        climb_(static_cast<int>(highest_stair / voxel.y)),
        body_(static_cast<int>(body_height / voxel.y)) {
    constexpr int side = tile_columns + 2 * border_columns;
    const glm::vec3 low(0);
    const glm::vec3 high(side * voxel.x, height, side * voxel.x);
    require(rcCreateHeightfield(&context_, *solid_, side, side, &low.x, &high.x, voxel_.x, voxel_.y));
  }

  void add(const Triangle& triangle, bool may_be_floor) {
    const Vec3 normal = glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
    // Either side may be up, since mirrored nodes turn their triangles over.
    const bool gentle = std::abs(normal.y) > std::cos(glm::radians(steepest_degrees)) * glm::length(normal);
    const std::array<glm::vec3, 3> at{triangle[0] - corner_, triangle[1] - corner_, triangle[2] - corner_};
    require(rcRasterizeTriangle(&context_, &at[0].x, &at[1].x, &at[2].x,
                                may_be_floor && gentle ? RC_WALKABLE_AREA : RC_NULL_AREA, *solid_, climb_));
  }

  void find_floor(std::vector<Triangle>& floor) {
    rcFilterLowHangingWalkableObstacles(&context_, climb_, *solid_);
    rcFilterWalkableLowHeightSpans(&context_, body_, *solid_);
    if (rcGetHeightFieldSpanCount(&context_, *solid_) == 0) return;
    const auto open = owned(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    require(rcBuildCompactHeightfield(&context_, body_, climb_, *solid_, *open));
    keep_off_walls(*open);

    const auto contours = owned(rcAllocContourSet(), rcFreeContourSet);
    const auto mesh = owned(rcAllocPolyMesh(), rcFreePolyMesh);
    const auto detail = owned(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    constexpr int smallest_island = 16;  // Columns.
    require(rcBuildLayerRegions(&context_, *open, border_columns, smallest_island) &&
            rcBuildContours(&context_, *open, 0.9F, 0, *contours));
    if (contours->nconts == 0) return;
    require(rcBuildPolyMesh(&context_, *contours, 6, *mesh) &&
            rcBuildPolyMeshDetail(&context_, *mesh, *open, 3 * voxel_.x, 0.05F, *detail));

    // Recast lifts its mesh by a voxel, and rounds each height up besides.
    const Vec3 shift = corner_ - Vec3(0, 1.5 * voxel_.y, 0);
    for (const glm::uvec4& part :
         std::span(reinterpret_cast<const glm::uvec4*>(detail->meshes), detail->nmeshes)) {
      for (unsigned index = part[2]; index < part[2] + part[3]; ++index) {
        const auto corner = [&](unsigned which) {
          const float* at = &detail->verts[3 * (part[0] + detail->tris[4 * index + which])];
          return shift + Vec3(at[0], at[1], at[2]);
        };
        floor.push_back({corner(0), corner(1), corner(2)});
      }
    }
  }

 private:
  /// Whether the column is solid between the knees and the head of someone who stands at `height`.
  bool is_wall(int x, int z, int height) const {
    if (x < 0 || z < 0 || x >= solid_->width || z >= solid_->height) return false;
    for (const rcSpan* span = solid_->spans[x + z * solid_->width]; span != nullptr; span = span->next) {
      if (span->smax > height + climb_ && span->smin < height + body_) return true;
    }
    return false;
  }

  /// Recast's own erosion would keep off ledges too, and so part this floor from its neighbours.
  void keep_off_walls(rcCompactHeightfield& open) {
    for (int column = 0; column < open.width * open.height; ++column) {
      const int x = column % open.width;
      const int z = column / open.width;
      for (const rcCompactSpan& span :
           std::span(open.spans + open.cells[column].index, open.cells[column].count)) {
        for (int way = 0; way < 4; ++way) {
          if (rcGetCon(span, way) != RC_NOT_CONNECTED) continue;
          const glm::ivec2 wall(x + rcGetDirOffsetX(way), z + rcGetDirOffsetY(way));
          if (!is_wall(wall.x, wall.y, span.y)) continue;
          const glm::vec3 foot = Vec3(wall.x + 0.5, span.y - climb_ / 2.0, wall.y + 0.5) * Vec3(voxel_);
          rcMarkCylinderArea(&context_, &foot.x, body_radius + 0.01, highest_stair, RC_NULL_AREA, open);
        }
      }
    }
  }

  rcContext context_{false};
  Vec3 corner_;
  glm::vec3 voxel_;
  int climb_;  ///< In voxels, as is the next.
  int body_;
  std::unique_ptr<rcHeightfield, void (*)(rcHeightfield*)> solid_ =
      owned(rcAllocHeightfield(), rcFreeHeightField);
};

}  // namespace

std::vector<Triangle> walkable_part(const std::vector<Triangle>& solids,
                                    const std::vector<Triangle>& obstacles) {
  Box bounds;
  std::vector<Box> boxes;
  for (const Triangle& triangle : solids) bounds.add(boxes.emplace_back(bounds_of(triangle)));
  for (const Triangle& triangle : obstacles) boxes.push_back(bounds_of(triangle));
  if (bounds.empty()) return {};
  const BoxTree tree(std::move(boxes));

  const Vec3 size = bounds.high - bounds.low;
  const double width = std::max(finest_voxel, std::sqrt(size.x * size.z / most_columns));
  if (width > coarsest_voxel || size.y > 1000) {
    fail("floor = \"auto\" covers at most 4 km² and 1 km of height: mark wide land floor = \"ground\"");
  }
  // A column holds 8,191 voxels.
  const double height = size.y + 2 * body_height;
  const Vec3 voxel(width, std::max(0.02, height / 8000), width);
  const Vec3 border = Vec3(border_columns, 0, border_columns) * voxel;
  const double side = tile_columns * width;
  // Models are built on round numbers. With those in the middle of a column, an edge is found the same on
  // every side.
  const Vec3 first = bounds.low - voxel * 0.5;

  std::vector<Triangle> floor;
  for (int row = 0; row * side <= size.z + width; ++row) {
    for (int column = 0; column * side <= size.x + width; ++column) {
      const Vec3 corner = first + Vec3(column * side, 0, row * side) - border;
      const auto near = tree.overlapping({corner, corner + Vec3(side, height, side) + 2.0 * border});
      if (near.empty()) continue;
      Tile tile(corner, voxel, height);
      for (const std::uint32_t index : near) {
        index < solids.size() ? tile.add(solids[index], true)
                              : tile.add(obstacles[index - solids.size()], false);
      }
      tile.find_floor(floor);
    }
  }
  return floor;
}

}  // namespace sheaf
