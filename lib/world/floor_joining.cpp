#include <algorithm>
#include <numeric>

#include "world/floor_baking.h"

namespace sheaf {
namespace {

/// How far past an edge to look for floor, in turn. Floor that touches hides floor that is further off,
/// so that nobody steps over a narrow threshold.
constexpr std::array<double, 4> probes{0.001, 0.01, 0.03, widest_gap + 0.002};

/// A part of an edge, as fractions of its length.
struct Stretch {
  double from = 0;
  double to = 1;

  /// Keeps the part where a linear function with these values at the edge's ends is not negative.
  void keep(double at_start, double at_end) {
    if (at_start < 0 && at_end < 0) {
      to = from;
    } else if (at_start < 0) {
      from = std::max(from, at_start / (at_start - at_end));
    } else if (at_end < 0) {
      to = std::min(to, at_start / (at_start - at_end));
    }
  }
};

/// The part of the edge from `a` to `b` that, moved by `push`, is over `other` and within a step of it.
Stretch over(const Patch& other, Vec3 a, Vec3 b, Vec2 push, Stretch stretch, double slack = 0) {
  const Vec2 start = flat(a) + push;
  const Vec2 end = flat(b) + push;
  const Polygon& ring = other.polygon;
  for (std::size_t i = 0; i < ring.size() && stretch.from < stretch.to; ++i) {
    const Incline side = inside_of(flat(ring[i]), flat(ring[(i + 1) % ring.size()]));
    stretch.keep(side.at(start) + slack, side.at(end) + slack);
  }
  constexpr double reach = step_height + 0.002;
  const double rise_at_start = other.height.at(start) - a.y;
  const double rise_at_end = other.height.at(end) - b.y;
  stretch.keep(reach - rise_at_start, reach - rise_at_end);
  stretch.keep(reach + rise_at_start, reach + rise_at_end);
  return stretch;
}

std::vector<Stretch> without(const std::vector<Stretch>& stretches, Stretch gone, double shortest) {
  std::vector<Stretch> rest;
  for (const Stretch& stretch : stretches) {
    for (const Stretch part : {Stretch{stretch.from, std::min(stretch.to, gone.from)},
                               Stretch{std::max(stretch.from, gone.to), stretch.to}}) {
      if (part.to - part.from > shortest) rest.push_back(part);
    }
  }
  return rest;
}

/// Whether two zones are never there together, being one carrier at two stops.
bool exclusive(const Zone& a, const Zone& b) {
  return a.carrier && a.carrier == b.carrier && a.stop != b.stop;
}

void add_portals(const Patches& source, const BoxTree& tree, CellId cell, Vec3 a, Vec3 b,
                 std::vector<Portal>& portals) {
  const std::vector<Patch>& patches = source.patches;
  const double length = glm::distance(flat(a), flat(b));
  if (length < 1e-4) return;
  const Vec2 outward = -inside_of(flat(a), flat(b)).slope;
  const auto nearby = tree.overlapping(bounds_of(Polygon{a, b}).grown({0.06, step_height + 0.01, 0.06}));

  std::vector<Stretch> unjoined{Stretch{}};
  for (const double probe : probes) {
    for (const Stretch& wanted : std::vector(unjoined)) {
      for (const CellId other : nearby) {
        const Zone& beyond = source.zones[patches[other].zone];
        if (other == cell || exclusive(source.zones[patches[cell].zone], beyond)) continue;
        Stretch found = over(patches[other], a, b, outward * probe, wanted);
        if ((found.to - found.from) * length < 1e-5) continue;
        // A probe falls off the tip of a sharp triangle, though the two edges touch to the end.
        if (const Stretch touching = over(patches[other], a, b, Vec2(0), wanted, 1e-5);
            touching.from < touching.to) {
          found = {std::min(found.from, touching.from), std::max(found.to, touching.to)};
        }
        portals.push_back({other, flat(glm::mix(a, b, found.from)), flat(glm::mix(a, b, found.to)),
                           static_cast<float>(probe)});
        unjoined = without(unjoined, found, 0.02 / length);
      }
    }
  }
}

/// Rounded, a very short edge could point anywhere. So corners that no longer turn the right way are dropped.
std::vector<glm::vec3> as_floats(const Polygon& polygon) {
  std::vector<glm::vec3> ring(polygon.begin(), polygon.end());
  for (std::size_t i = 0; i < ring.size() && ring.size() > 3;) {
    const Vec2 here = flat(ring[i]);
    const Vec2 in = here - flat(ring[(i + ring.size() - 1) % ring.size()]);
    const Vec2 out = flat(ring[(i + 1) % ring.size()]) - here;
    if (cross(in, out) > 0 && glm::length(out) > 2e-3) {
      ++i;
    } else {
      ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(std::exchange(i, 0)));
    }
  }
  return ring;
}

void number_zones(const Patches& source, Floor& floor) {
  std::vector<CellId> leader(floor.cells.size());
  std::iota(leader.begin(), leader.end(), 0);
  const auto find = [&](CellId cell) {
    while (leader[cell] != cell) cell = leader[cell] = leader[leader[cell]];
    return cell;
  };
  for (CellId cell = 0; cell < floor.cells.size(); ++cell) {
    for (const Portal& portal : floor.portals_of(cell)) {
      if (source.patches[cell].zone != source.patches[portal.to].zone) continue;
      const CellId a = find(cell);
      const CellId b = find(portal.to);
      leader[std::max(a, b)] = std::min(a, b);
    }
  }
  for (CellId cell = 0; cell < floor.cells.size(); ++cell) {
    const bool leads = find(cell) == cell;
    floor.cells[cell].zone = leads ? static_cast<ZoneId>(floor.zones.size()) : floor.cells[find(cell)].zone;
    if (leads) floor.zones.push_back(source.zones[source.patches[cell].zone]);
  }
}

}  // namespace

Floor join_floor(const Patches& patches) {
  const BoxTree tree = tree_of(patches.patches);
  Floor floor;
  for (const Patch& patch : patches.patches) {
    Cell cell{.first_corner = static_cast<std::uint32_t>(floor.corners.size()),
              .first_portal = static_cast<std::uint32_t>(floor.portals.size()),
              .slope = patch.height.slope,
              .finish = patch.finish};
    const Polygon& ring = patch.polygon;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      add_portals(patches, tree, static_cast<CellId>(floor.cells.size()), ring[i],
                  ring[(i + 1) % ring.size()], floor.portals);
    }
    std::ranges::copy(as_floats(ring), std::back_inserter(floor.corners));
    cell.corner_count = static_cast<std::uint32_t>(floor.corners.size()) - cell.first_corner;
    cell.portal_count = static_cast<std::uint32_t>(floor.portals.size()) - cell.first_portal;
    floor.cells.push_back(cell);
  }
  number_zones(patches, floor);
  return floor;
}

}  // namespace sheaf
