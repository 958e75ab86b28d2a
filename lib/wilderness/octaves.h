// The base map's arithmetic, on the widest vectors that the CPU has.
#pragma once

#include "wilderness/land.h"

namespace sheaf::wild {

inline constexpr int ridged_octaves = 10;
inline constexpr int plain_octaves = 8;
inline constexpr int moisture_octaves = 8;
inline constexpr int all_octaves = ridged_octaves + plain_octaves + moisture_octaves;

/// One layer of Perlin noise. Places on its lattice have 16 bits after the point.
struct Octave {
  std::uint32_t frequency = 0;  ///< Lattice squares to a cell.
  glm::uvec2 offset{0};
  std::uint32_t salt = 0;
};

/// All that a seed decides.
struct Recipe {
  std::array<Octave, all_octaves> octaves;  ///< Ridged, plain, then moisture, each from its longest.
  /// The relief, which is the noise less the gradients, at the coast and where high mountains begin.
  float coast = 0;
  float heights = 1;
  /// The rows that have the climates of the far north and the far south.
  float north = 0;
  float south = map_cells;
};

/// Each writes a window's worth, row by row.
void compute_relief(const Recipe& recipe, const Window& window, float* relief);
void compute_cells(const Recipe& recipe, const Window& window, Cell* cells, float* ground);
/// The one that its height, moisture and temperature give.
Sector compute_sector(Cell cell);

}  // namespace sheaf::wild
