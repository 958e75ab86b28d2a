#include <algorithm>

#include "world/box_tree.h"
#include "world/floor_baking.h"

namespace sheaf {
namespace {

constexpr double headroom = 1.5;      ///< Floor that lies closer than this under other floor is not floor.
constexpr double body_height = 1.8;   ///< A blocker further overhead than this blocks nothing.
constexpr double body_margin = 0.15;  ///< Kept clear around a blocker.
constexpr double level = 1e-3;        ///< Floors closer than this are at one height.
constexpr double steepest = 0.1;      ///< The least upward part of a floor's normal: about 84 degrees.

std::size_t intern(std::vector<Zone>& zones, const Zone& zone) {
  const auto found = std::ranges::find(zones, zone);
  if (found != zones.end()) return found - zones.begin();
  zones.push_back(zone);
  return zones.size() - 1;
}

Patches gather(const std::vector<FloorPart>& parts) {
  Patches all;
  for (const FloorPart& part : parts) {
    const std::size_t zone = intern(all.zones, part.zone);
    for (const Triangle& triangle : part.triangles) {
      Polygon polygon(triangle.begin(), triangle.end());
      if (area(polygon) < 0) std::ranges::reverse(polygon);
      const Vec3 normal = glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
      if (is_sliver(polygon) || std::abs(normal.y) < steepest * glm::length(normal)) continue;
      all.patches.push_back({std::move(polygon), height_of(triangle), zone});
    }
  }
  return all;
}

int rank(const Zone& zone) {
  return (zone.when.always() ? 0 : 2) + (zone.region.empty() ? 0 : 1);
}

/// The heights above `floor` at which `cover` takes its place, or an empty range.
std::pair<double, double> covering_heights(const Zone& floor, const Zone& cover, bool cover_wins_ties) {
  const bool cover_stays = cover.when.always() || cover.when == floor.when;
  if (!cover_stays && !floor.when.always()) return {1, 0};
  const double highest = cover_stays ? headroom : step_height;
  if (rank(cover) > rank(floor)) return {-step_height, highest};
  if (rank(cover) < rank(floor)) return {step_height, highest};
  return {cover_wins_ties ? -level : level, highest};
}

/// Cuts `shape` out of each piece that `wanted` accepts, and returns what was cut out.
std::vector<Patch> cut_out(std::vector<Patch>& pieces, const std::vector<Incline>& shape, auto wanted) {
  std::vector<Patch> inside;
  std::vector<Patch> outside;
  for (Patch& piece : pieces) {
    const auto excludes = [&](const Incline& side) {
      return std::ranges::all_of(piece.polygon, [&](Vec3 point) { return side.at(flat(point)) < 1e-7; });
    };
    const bool apart = !wanted(piece) || std::ranges::any_of(shape, excludes);
    Polygon overlap = apart ? Polygon() : intersect(piece.polygon, shape);
    if (is_sliver(overlap)) {
      outside.push_back(std::move(piece));
      continue;
    }
    inside.push_back({std::move(overlap), piece.height, piece.zone});
    for (Polygon& rest : subtract(piece.polygon, shape)) {
      outside.push_back({std::move(rest), piece.height, piece.zone});
    }
  }
  pieces = std::move(outside);
  return inside;
}

std::vector<Patch> uncovered(const Patches& all, const BoxTree& tree, std::uint32_t index) {
  const Patch& floor = all.patches[index];
  std::vector<Patch> pieces{floor};
  for (const std::uint32_t other : tree.overlapping(bounds_of(floor.polygon).grown({0, headroom, 0}))) {
    if (other == index) continue;
    const Patch& cover = all.patches[other];
    // The smaller wins a tie, so that a mat on a floor stays whole.
    const bool wins_ties = std::pair(area(cover.polygon), other) < std::pair(area(floor.polygon), index);
    const auto [lowest, highest] = covering_heights(all.zones[floor.zone], all.zones[cover.zone], wins_ties);
    const Vec2 origin = floor.height.origin;
    const double above = cover.height.at(origin) - floor.height.base;
    const Vec2 slope = cover.height.slope - floor.height.slope;
    std::vector<Incline> shape{{origin, above - lowest, slope}, {origin, highest - above, -slope}};
    for (std::size_t i = 0; i < 3; ++i) {
      shape.push_back(inside_of(flat(cover.polygon[i]), flat(cover.polygon[(i + 1) % 3])));
    }
    cut_out(pieces, shape, [](const Patch&) { return true; });
  }
  return pieces;
}

struct Face {
  Polygon polygon;
  const Blocker* blocker = nullptr;
  Box blocker_bounds;
};

/// The blockers' triangles, widest first: what those close need not be cut again.
std::vector<Face> faces_of(const std::vector<Blocker>& blockers) {
  std::vector<Face> faces;
  for (const Blocker& blocker : blockers) {
    Box bounds;
    for (const Triangle& triangle : blocker.triangles) bounds.add(bounds_of(triangle));
    for (const Triangle& triangle : blocker.triangles) {
      faces.push_back({{triangle.begin(), triangle.end()}, &blocker, bounds});
    }
  }
  std::ranges::stable_sort(faces, {}, [](const Face& face) { return -std::abs(area(face.polygon)); });
  return faces;
}

void block(std::vector<Patch>& pieces, const Face& face, std::vector<Zone>& zones) {
  if (pieces.empty()) return;
  const Incline ground = pieces[0].height;
  // An underside counts even if it is sunk a little. A top that is level with a floor does not close it.
  const bool underside = bounds_of(face.polygon).high.y < face.blocker_bounds.low.y + level;
  const double lowest = underside ? -step_height : 0.05;
  Polygon solid = clip(face.polygon, [&](Vec3 p) { return p.y - ground.at(flat(p)) - lowest; });
  solid = clip(solid, [&](Vec3 p) { return ground.at(flat(p)) + body_height - p.y; });
  if (solid.empty()) return;

  const Condition& there = face.blocker->when;
  const Condition gone = there.always() ? Condition() : !there;
  const auto still_open = [&](const Patch& piece) {
    return there.always() || zones[piece.zone].when.text().find(gone.text()) == std::string::npos;
  };
  for (Patch& under : cut_out(pieces, footprint(solid, body_margin), still_open)) {
    if (there.always()) continue;
    Zone zone = zones[under.zone];
    zone.when = zone.when && gone;
    under.zone = intern(zones, zone);
    pieces.push_back(std::move(under));
  }
}

BoxTree tree_of(const auto& items) {
  std::vector<Box> boxes;
  boxes.reserve(items.size());
  for (const auto& item : items) boxes.push_back(bounds_of(item.polygon));
  return BoxTree(std::move(boxes));
}

}  // namespace

Patches cut_floor(const std::vector<FloorPart>& parts, const std::vector<Blocker>& blockers) {
  const Patches all = gather(parts);
  const std::vector<Face> faces = faces_of(blockers);
  const BoxTree floor_tree = tree_of(all.patches);
  const BoxTree face_tree = tree_of(faces);

  Patches cut{.zones = all.zones};
  for (std::uint32_t index = 0; index < all.patches.size(); ++index) {
    std::vector<Patch> pieces = uncovered(all, floor_tree, index);
    const Box around =
        bounds_of(all.patches[index].polygon).grown({2 * body_margin, body_height, 2 * body_margin});
    for (const std::uint32_t face : face_tree.overlapping(around)) block(pieces, faces[face], cut.zones);
    std::ranges::move(pieces, std::back_inserter(cut.patches));
  }
  return cut;
}

}  // namespace sheaf
