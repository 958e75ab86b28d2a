#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "world/condition.h"
#include "world/geometry.h"

namespace sheaf {

using CellId = std::uint32_t;
using ZoneId = std::uint32_t;
using CarrierId = std::uint16_t;

inline constexpr double step_height = 0.35;
inline constexpr double widest_gap = 0.05;

/// Where an avatar stands: a point on a cell.
struct Footing {
  CellId cell = 0;
  Vec3 point{0};

  bool operator==(const Footing&) const = default;
  static void fields(auto& self, auto& field) {
    field("cell", self.cell);
    field("at", self.point);
  }
};

/// Joined cells that share a sticky region and a condition. The server knows which zone a player is in.
struct Zone {
  std::string region;  ///< Empty for none.
  Condition when;
  std::string fallback;              ///< The spawn for a player on it when it goes away, if it names one.
  std::optional<CarrierId> carrier;  ///< None for fixed floor.
  std::uint16_t stop = 0;            ///< The carrier's stop at which these cells lie.

  /// Whether it is always there to stand on.
  bool is_firm() const { return when.always() && !carrier; }

  bool operator==(const Zone&) const = default;
  static void fields(auto& self, auto& field) {
    field("region", self.region);
    field("when", self.when);
    field("fallback", self.fallback);
    field("carrier", self.carrier);
    field("stop", self.stop);
  }
};

enum class Surface : std::uint16_t { ground, ladder, water };
inline auto names_of(Surface /*unused*/) {
  return std::array{"ground", "ladder", "water"};
}

/// What floor is like. Unlike its zone, this is of no concern to the server.
struct Finish {
  Surface surface = Surface::ground;
  std::uint16_t cosmetic = 0;  ///< 0, or one more than its region's place in `Floor::cosmetic_regions`.

  bool operator==(const Finish&) const = default;
};

/// A convex, flat piece of floor.
struct Cell {
  std::uint32_t first_corner = 0;
  std::uint32_t corner_count = 0;
  std::uint32_t first_portal = 0;
  std::uint32_t portal_count = 0;
  ZoneId zone = 0;
  glm::vec2 slope{0};  ///< Metres of rise for each metre of x and z.
  Finish finish;
};

/// A stretch of a cell's edge over which one steps to another cell. The cell is on its left.
struct Portal {
  CellId to = 0;
  glm::vec2 start{0};
  glm::vec2 end{0};
  float gap = 0;  ///< Metres to the other cell, at most.
};

/// All that can be walked on. Cells do not overlap, except where each has its own condition.
struct Floor {
  std::vector<glm::vec3> corners;
  std::vector<Cell> cells;
  std::vector<Portal> portals;
  std::vector<Zone> zones;
  std::vector<std::string> cosmetic_regions;

  std::span<const glm::vec3> corners_of(CellId cell) const;
  std::span<const Portal> portals_of(CellId cell) const;
  ZoneId zone_of(Footing footing) const { return cells[footing.cell].zone; }
  const Zone& zone_at(Footing footing) const { return zones[zone_of(footing)]; }
  /// Empty for none.
  std::string_view cosmetic_region_of(CellId cell) const;

  /// The point of the cell that is nearest to `point`, seen from above.
  Footing nearest(CellId cell, Vec2 point) const;
  Footing centre(CellId cell) const;
  /// Whether an untrusted footing names a cell and lies on it.
  bool has(Footing footing) const;
};

/// Whether each zone may be walked on.
using OpenZones = std::vector<bool>;

/// The open floor nearest to `point`, if any is within `range` metres.
std::optional<Footing> locate(const Floor& floor, const OpenZones& open, Vec3 point, double range);

}  // namespace sheaf
