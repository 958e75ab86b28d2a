#include "world/floor.h"

namespace sheaf {

std::span<const glm::vec3> Floor::corners_of(CellId cell) const {
  return std::span(corners).subspan(cells[cell].first_corner, cells[cell].corner_count);
}

std::span<const Portal> Floor::portals_of(CellId cell) const {
  return std::span(portals).subspan(cells[cell].first_portal, cells[cell].portal_count);
}

std::string_view Floor::cosmetic_region_of(CellId cell) const {
  const std::uint16_t number = cells[cell].finish.cosmetic;
  return number == 0 ? std::string_view() : cosmetic_regions[number - 1];
}

Footing Floor::nearest(CellId cell, Vec2 point) const {
  const auto ring = corners_of(cell);
  Vec2 best = point;
  double least = infinity;
  bool has_area = false;
  bool is_outside = false;
  Vec2 a = flat(ring.back());
  for (const glm::vec3& corner : ring) {
    const Vec2 b = flat(corner);
    const double side = cross(b - a, point - a);
    has_area = has_area || side > 0;
    is_outside = is_outside || side < 0;
    if (side <= 0) {
      const Vec2 on_edge = nearest_on_segment(a, b, point);
      const double squared = glm::dot(on_edge - point, on_edge - point);
      if (squared < least) std::tie(least, best) = std::pair(squared, on_edge);
    }
    a = b;
  }
  // Far from the origin a sliver's corners can be rounded into one, and then no point is outside any edge.
  if (has_area && !is_outside) best = point;
  return {cell, {best.x, ring[0].y + glm::dot(Vec2(cells[cell].slope), best - flat(ring[0])), best.y}};
}

Footing Floor::centre(CellId cell) const {
  Vec2 sum{0};
  for (const glm::vec3& corner : corners_of(cell)) sum += flat(corner);
  return nearest(cell, sum / static_cast<double>(cells[cell].corner_count));
}

bool Floor::has(Footing footing) const {
  return footing.cell < cells.size() &&
         glm::distance(nearest(footing.cell, flat(footing.point)).point, footing.point) < 0.02;
}

std::optional<Footing> locate(const Floor& floor, const OpenZones& open, Vec3 point, double range) {
  std::optional<Footing> best;
  for (CellId cell = 0; cell < floor.cells.size(); ++cell) {
    if (!open[floor.cells[cell].zone]) continue;
    const Footing footing = floor.nearest(cell, flat(point));
    if (const double distance = glm::distance(footing.point, point); distance < range) {
      range = distance;
      best = footing;
    }
  }
  return best;
}

}  // namespace sheaf
