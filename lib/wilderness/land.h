// What the wilderness is made of, and the batches in which it is read.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "world/geometry.h"

namespace sheaf::wild {

/// A cell's column and row. X runs east and Y south, and the cell lies at (X, Y) * `cell_metres` in a Vec2.
using Coordinate = glm::ivec2;

inline constexpr int map_cells = 2048;
inline constexpr double cell_metres = 4;
inline constexpr int sea_level = 128;

enum class Sector : std::uint8_t {
  ocean,
  shallows,
  beach,
  marsh,
  field,
  tundra,
  desert,
  forest,
  taiga,
  jungle,
  hills,
  mountain,
  high_mountain,
  // The base map has none of these: features make them.
  river,
  lake,
  canal,
  road,
  ford,
  wasteland,
  volcano,
  lava,
};

inline auto names_of(Sector /*unused*/) {
  return std::array{"ocean",  "shallows", "beach",  "marsh", "field",     "tundra",        "desert",
                    "forest", "taiga",    "jungle", "hills", "mountain",  "high_mountain", "river",
                    "lake",   "canal",    "road",   "ford",  "wasteland", "volcano",       "lava"};
}

/// The greatest height of each band of the base map's sectors.
namespace band {
inline constexpr int ocean = 108;
inline constexpr int shallows = sea_level - 1;
inline constexpr int shore = 132;
inline constexpr int lowland = 162;
inline constexpr int woods = 175;
inline constexpr int hills = 185;
inline constexpr int mountain = 200;
}  // namespace band

struct Cell {
  std::uint8_t height = 0;
  std::uint8_t moisture = 0;
  std::int8_t temperature = 0;  ///< The year's mean, in °C.
  Sector sector = Sector::ocean;

  bool operator==(const Cell&) const = default;
};

/// Each step of height above the sea is taller than the last, so that plains are gentle and peaks are not.
inline constexpr float metres_a_step = 0.5F;
inline constexpr float metres_a_step_squared = 0.022F;
inline constexpr float degrees_a_metre = 0.045F;

/// Metres above the sea, of a height that need not be whole.
double metres_of(double height);
double height_of(double metres);

/// From 0 to 1, and unlike its neighbours'.
float scatter(Coordinate cell);

/// `size` cells of the map from `first`, `step` apart. It may reach past the map, where all is ocean.
struct Window {
  Coordinate first{0};
  glm::ivec2 size{1};
  int step = 1;
};

inline constexpr Window whole_map{{0, 0}, {map_cells, map_cells}};

/// The land in a window, row by row. A cell has the same bits in whatever window it is read.
struct Patch {
  Window window;
  std::vector<Cell> cells;
  std::vector<float> ground;  ///< Metres above the sea. Under water, the bed.
  std::vector<float> water;   ///< The surface, in the same metres. A cell is wet if this is above its ground.

  std::size_t index(glm::ivec2 within) const { return std::size_t{1} * within.y * window.size.x + within.x; }
  bool is_wet(std::size_t index) const { return water[index] > ground[index]; }
  /// On the two triangles of each square, which is cut from north-west to south-east. Outside the window, the
  /// height at its nearest edge.
  double ground_at(Vec2 place) const;
};

}  // namespace sheaf::wild
