#include "client/stage/floor_marks.h"

#include "package/floor_plan.h"
#include "package/reachability.h"

namespace sheaf::client {
namespace {

constexpr glm::vec3 lift{0, 0.03F, 0};

void add_fan(Scene::Primitive& marks, std::span<const glm::vec3> corners, glm::vec4 colour) {
  const auto first = static_cast<std::uint32_t>(marks.positions.size());
  for (std::uint32_t i = 0; i < corners.size(); ++i) {
    marks.positions.push_back(corners[i] + lift);
    marks.normals.emplace_back(0, 1, 0);
    marks.colours.push_back(colour);
    if (i >= 2) marks.indices.insert(marks.indices.end(), {first, first + i - 1, first + i});
  }
}

}  // namespace

Scene floor_marks(const Layout& layout) {
  const Floor& floor = layout.floor;
  const std::vector<bool> reachable = reachable_cells(layout);
  Scene::Primitive marks{.material = 0};
  for (CellId cell = 0; cell < floor.cells.size(); ++cell) {
    const glm::vec3 colour = marking_of(floor, cell, reachable[cell]).colour;
    add_fan(marks, floor.corners_of(cell), {glm::pow(colour, glm::vec3(4)), 0.45F});
  }
  for (const Spawn& spawn : layout.spawns) {
    const glm::vec3 foot = glm::vec3(spawn.footing.point) + lift;
    const glm::vec2 way = direction_of(spawn.heading) * 0.3;
    const glm::vec3 ahead(way.x, 0, way.y);
    const glm::vec3 aside(-way.y, 0, way.x);
    add_fan(marks, std::array{foot + ahead * 2.0F, foot - ahead + aside, foot - ahead - aside},
            {0, 0.3F, 0.03F, 0.9F});
  }
  return {.nodes = {{.mesh = 0}},
          .meshes = {{{std::move(marks)}}},
          .materials = {{.alpha = Scene::Material::Alpha::blend, .double_sided = true, .unlit = true}}};
}

}  // namespace sheaf::client
