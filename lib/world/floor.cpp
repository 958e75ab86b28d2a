#include "world/floor.h"

namespace sheaf {

std::span<const glm::vec3> Floor::corners_of(CellId cell) const {
  return std::span(corners).subspan(cells[cell].first_corner, cells[cell].corner_count);
}

std::span<const Portal> Floor::portals_of(CellId cell) const {
  return std::span(portals).subspan(cells[cell].first_portal, cells[cell].portal_count);
}

Footing Floor::nearest(CellId cell, Vec2 point) const {
  const auto ring = corners_of(cell);
  bool inside = true;
  Vec2 best = flat(ring[0]);
  Vec2 a = flat(ring.back());
  for (const glm::vec3& corner : ring) {
    const Vec2 b = flat(corner);
    inside = inside && cross(b - a, point - a) >= 0;
    const Vec2 on_edge = nearest_on_segment(a, b, point);
    if (glm::dot(on_edge - point, on_edge - point) < glm::dot(best - point, best - point)) best = on_edge;
    a = b;
  }
  if (inside) best = point;
  return {cell, {best.x, ring[0].y + glm::dot(Vec2(cells[cell].slope), best - flat(ring[0])), best.y}};
}

Footing Floor::centre(CellId cell) const {
  Vec3 sum{0};
  for (const glm::vec3& corner : corners_of(cell)) sum += corner;
  return {cell, sum / static_cast<double>(cells[cell].corner_count)};
}

bool Floor::has(Footing footing) const {
  return footing.cell < cells.size() &&
         glm::distance(nearest(footing.cell, flat(footing.point)).point, footing.point) < 0.02;
}

OpenZones open_zones(const Floor& floor, const Dict& state) {
  OpenZones open;
  open.reserve(floor.zones.size());
  for (const Zone& zone : floor.zones) open.push_back(zone.when.holds(state));
  return open;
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
