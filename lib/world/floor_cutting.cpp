#include <algorithm>

#include "world/floor_baking.h"

namespace sheaf {
namespace {

constexpr double headroom = 1.5;      ///< Floor that lies closer than this under other floor is not floor.
constexpr double body_height = 1.8;   ///< A blocker further overhead than this blocks nothing.
constexpr double body_margin = 0.15;  ///< Kept clear around a blocker.
constexpr double level = 1e-3;        ///< Floors closer than this are at one height.

Patches gather(const std::vector<FloorPart>& parts) {
  Patches all;
  for (const FloorPart& part : parts) {
    const std::size_t zone = all.intern(part.zone);
    for (const Triangle& triangle : part.triangles) {
      Polygon polygon(triangle.begin(), triangle.end());
      if (area(polygon) < 0) std::ranges::reverse(polygon);
      const Vec3 normal = glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
      const bool too_steep = std::abs(normal.y) < steepest_floor * glm::length(normal);
      if (is_sliver(polygon) || (too_steep && part.finish.surface != Surface::ladder)) continue;
      all.patches.push_back({std::move(polygon), height_of(triangle), zone, part.finish});
    }
  }
  return all;
}

int rank(const Patches& all, const Patch& patch) {
  const Zone& zone = all.zones[patch.zone];
  return (patch.finish.surface == Surface::ladder ? 8 : 0) + (zone.when.always() ? 0 : 4) +
         (zone.region.empty() ? 0 : 2) + (patch.finish.cosmetic == 0 ? 0 : 1);
}

/// The heights above one patch at which another takes its place, or an empty range.
std::pair<double, double> covering_heights(const Patches& all, std::uint32_t index, std::uint32_t other) {
  const Patch& floor = all.patches[index];
  const Patch& cover = all.patches[other];
  const Condition& floor_when = all.zones[floor.zone].when;
  const Condition& cover_when = all.zones[cover.zone].when;
  const bool cover_stays = cover_when.always() || cover_when == floor_when;
  if (!cover_stays && !floor_when.always()) return {1, 0};
  if (floor.finish.surface == Surface::ladder && cover.finish.surface != Surface::ladder) return {1, 0};
  const double highest = cover_stays ? headroom : step_height;
  if (rank(all, cover) > rank(all, floor)) return {-step_height, highest};
  if (rank(all, cover) < rank(all, floor)) return {step_height, highest};
  // The smaller wins a tie, so that a mat on a floor stays whole.
  const bool wins = std::pair(area(cover.polygon), other) < std::pair(area(floor.polygon), index);
  return {wins ? -level : level, highest};
}

/// The sides of the part of `floor` over which `cover` lies, between those heights above it.
std::vector<Incline> shade(const Patch& floor, const Patch& cover, std::pair<double, double> heights) {
  const Vec2 origin = floor.height.origin;
  const double above = cover.height.at(origin) - floor.height.base;
  const Vec2 slope = cover.height.slope - floor.height.slope;
  std::vector<Incline> sides{{origin, above - heights.first, slope},
                             {origin, heights.second - above, -slope}};
  const Polygon& ring = cover.polygon;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    sides.push_back(inside_of(flat(ring[i]), flat(ring[(i + 1) % ring.size()])));
  }
  return sides;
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
    inside.push_back({std::move(overlap), piece.height, piece.zone, piece.finish});
    for (Polygon& rest : subtract(piece.polygon, shape)) {
      outside.push_back({std::move(rest), piece.height, piece.zone, piece.finish});
    }
  }
  pieces = std::move(outside);
  return inside;
}

/// Floor that replaces a region takes on its name, or a trap could be crossed on whatever lies over it.
void inherit_regions(std::vector<Patch>& pieces, const Patch& floor, const Patch& replaced, Patches& cut) {
  const std::string region = cut.zones[replaced.zone].region;
  if (region.empty() && replaced.finish.cosmetic == 0) return;
  const auto lacks = [&](const Patch& piece) {
    return (!region.empty() && cut.zones[piece.zone].region.empty()) ||
           (replaced.finish.cosmetic != 0 && piece.finish.cosmetic == 0);
  };
  for (Patch& over : cut_out(pieces, shade(floor, replaced, {-step_height, step_height}), lacks)) {
    Zone zone = cut.zones[over.zone];
    if (zone.region.empty()) zone.region = region;
    over.zone = cut.intern(zone);
    if (over.finish.cosmetic == 0) over.finish.cosmetic = replaced.finish.cosmetic;
    pieces.push_back(std::move(over));
  }
}

/// A region that lies on water, and says nothing of its own floor, is water too.
void inherit_water(std::vector<Patch>& pieces, const Patch& floor, const Patch& water) {
  const auto is_dry = [](const Patch& piece) { return piece.finish.surface == Surface::ground; };
  for (Patch& over : cut_out(pieces, shade(floor, water, {-0.02, step_height}), is_dry)) {
    over.finish.surface = Surface::water;
    pieces.push_back(std::move(over));
  }
}

std::vector<Patch> uncovered(const Patches& all, const BoxTree& tree, std::uint32_t index, Patches& cut) {
  const Patch& floor = all.patches[index];
  const bool is_region = !all.zones[floor.zone].region.empty() || floor.finish.cosmetic != 0;
  std::vector<Patch> pieces{floor};
  for (const std::uint32_t other :
       tree.overlapping(bounds_of(floor.polygon).grown({-1e-6, headroom, -1e-6}))) {
    if (other == index) continue;
    const Patch& cover = all.patches[other];
    cut_out(pieces, shade(floor, cover, covering_heights(all, index, other)),
            [](const Patch&) { return true; });
    if (rank(all, cover) >= rank(all, floor)) continue;
    inherit_regions(pieces, floor, cover, cut);
    if (is_region && cover.finish.surface == Surface::water) inherit_water(pieces, floor, cover);
  }
  return pieces;
}

/// Adds `open` to the condition of what lies within `shape`.
void make_conditional(std::vector<Patch>& pieces, const std::vector<Incline>& shape, const Condition& open,
                      Patches& cut) {
  const auto lacks_it = [&](const Patch& piece) {
    return cut.zones[piece.zone].when.text().find(open.text()) == std::string::npos;
  };
  for (Patch& under : cut_out(pieces, shape, lacks_it)) {
    Zone zone = cut.zones[under.zone];
    zone.when = zone.when && open;
    under.zone = cut.intern(zone);
    pieces.push_back(std::move(under));
  }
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

void block(std::vector<Patch>& pieces, const Face& face, Patches& cut) {
  if (pieces.empty()) return;
  const Incline ground = pieces[0].height;
  // An underside counts even if it is sunk a little. A top that is level with a floor does not close it.
  const bool underside = bounds_of(face.polygon).high.y < face.blocker_bounds.low.y + level;
  const double lowest = underside ? -step_height : 0.05;
  Polygon solid = clip(face.polygon, [&](Vec3 p) { return p.y - ground.at(flat(p)) - lowest; });
  solid = clip(solid, [&](Vec3 p) { return ground.at(flat(p)) + body_height - p.y; });
  if (solid.empty()) return;

  const Condition& there = face.blocker->when;
  if (there.always()) {
    cut_out(pieces, footprint(solid, body_margin), [](const Patch&) { return true; });
  } else {
    make_conditional(pieces, footprint(solid, body_margin), !there, cut);
  }
}

/// The deck as it lies at a stop, with its zones not yet numbered; nothing if it is on end or shrunk away.
std::vector<Patch> moved(const Patches& deck, const Frame& frame) {
  const Vec3 up = glm::cross(frame.z, frame.x);
  if (up.y < 0.01 || up.y < 0.6 * glm::length(up)) return {};
  std::vector<Patch> copies = deck.patches;
  for (Patch& patch : copies) {
    const auto on_plane = [&](Vec2 off) {
      const Vec2 place = patch.height.origin + off;
      return frame({place.x, patch.height.at(place), place.y});
    };
    patch.height = height_of({on_plane({0, 0}), on_plane({1, 0}), on_plane({0, 1})});
    for (Vec3& corner : patch.polygon) corner = frame(corner);
    if (area(patch.polygon) < 0) std::ranges::reverse(patch.polygon);
  }
  return copies;
}

}  // namespace

std::size_t Patches::intern(const Zone& zone) {
  const auto found = std::ranges::find(zones, zone);
  if (found != zones.end()) return found - zones.begin();
  zones.push_back(zone);
  return zones.size() - 1;
}

Patches cut_floor(std::vector<FloorPart> parts, const std::vector<Blocker>& blockers) {
  lean_ladders(parts);
  const Patches all = gather(parts);
  const std::vector<Face> faces = faces_of(blockers);
  const BoxTree floor_tree = tree_of(all.patches);
  const BoxTree face_tree = tree_of(faces);

  Patches cut{.zones = all.zones};
  for (std::uint32_t index = 0; index < all.patches.size(); ++index) {
    std::vector<Patch> pieces = uncovered(all, floor_tree, index, cut);
    const Box around =
        bounds_of(all.patches[index].polygon).grown({2 * body_margin, body_height, 2 * body_margin});
    for (const std::uint32_t face : face_tree.overlapping(around)) block(pieces, faces[face], cut);
    std::ranges::move(pieces, std::back_inserter(cut.patches));
  }
  return cut;
}

void add_decks(Patches& floor, std::vector<Carrier>& carriers, const std::vector<Patches>& decks) {
  std::vector<Patch> copies;
  for (std::size_t carrier = 0; carrier < carriers.size(); ++carrier) {
    std::vector<Stop>& stops = carriers[carrier].stops;
    carriers[carrier].cell_count = static_cast<std::uint32_t>(decks[carrier].patches.size());
    for (std::size_t stop = 0; stop < stops.size(); ++stop) {
      for (Patch& patch : moved(decks[carrier], stops[stop].frame)) {
        if (!stops[stop].first_cell) stops[stop].first_cell = copies.size();
        Zone zone = decks[carrier].zones[patch.zone];
        zone.carrier = carrier;
        zone.stop = static_cast<std::uint16_t>(stop);
        patch.zone = floor.intern(zone);
        copies.push_back(std::move(patch));
      }
    }
  }
  if (copies.empty()) return;

  const BoxTree tree = tree_of(copies);
  for (const Patch& fixed : std::exchange(floor.patches, {})) {
    std::vector<Patch> pieces{fixed};
    for (const std::uint32_t over : tree.overlapping(bounds_of(fixed.polygon).grown({0, headroom, 0}))) {
      const Zone deck = floor.zones[copies[over].zone];
      const Condition there = Condition::parse(rest_of(*deck.carrier) + " == " + std::to_string(deck.stop));
      make_conditional(pieces, shade(fixed, copies[over], {-step_height, headroom}), !there, floor);
    }
    std::ranges::move(pieces, std::back_inserter(floor.patches));
  }
  for (Carrier& carrier : carriers) {
    for (Stop& stop : carrier.stops) {
      if (stop.first_cell) *stop.first_cell += floor.patches.size();
    }
  }
  std::ranges::move(copies, std::back_inserter(floor.patches));
}

}  // namespace sheaf
