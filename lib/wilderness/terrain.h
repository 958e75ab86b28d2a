#pragma once

#include <memory>

#include "wilderness/base_map.h"

namespace sheaf::wild {

/// One cell of a Patch, and what made it so.
struct Spot {
  static constexpr std::uint8_t no_feature = 255;

  Cell cell;
  float ground = 0;
  float water = 0;
  std::uint8_t feature = no_feature;  ///< An index into the layers' features.

  bool is_wet() const { return water > ground; }
  bool is_sea() const { return is_wet() && feature == no_feature; }
};

/// The base map with changes laid over it. Only the plots that have been worked on are kept.
class Terrain {
 public:
  explicit Terrain(Seed seed);

  void read(const Window& window, Patch& patch) const;
  std::uint8_t feature_at(Coordinate cell) const;

  /// The nearest cell that may be changed, which leaves out the map's edge. The reference lasts.
  Spot& work(Coordinate cell);
  static bool is_workable(Coordinate cell) { return cell == nearest_workable(cell); }

  /// Calls `change(cell, spot)` for the workable cells of a square that reaches `metres` each way.
  template <class Change>
  void work_around(Coordinate middle, double metres, Change change) {
    const int reach = static_cast<int>(metres / cell_metres) + 1;
    const Coordinate first = nearest_workable(middle - reach);
    const Coordinate last = nearest_workable(middle + reach);
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) change(Coordinate(x, y), work({x, y}));
    }
  }

  /// Ends the work. It banks up water that stands above dry ground beside it, gives each changed cell the
  /// height, temperature and sector of its new ground, and lets go of the plots that were only looked at.
  void settle();

 private:
  static constexpr int plot_cells = 32;
  static constexpr int plots_across = map_cells / plot_cells;
  using Plot = std::array<Spot, std::size_t{plot_cells} * plot_cells>;

  static Coordinate nearest_workable(Coordinate cell) { return glm::clamp(cell, 8, map_cells - 9); }
  static Window window_of(int plot);
  /// Null where the land is bare.
  Spot* find(Coordinate cell) const;
  void bank_up(int plot);

  BaseMap base_;
  std::vector<std::unique_ptr<Plot>> plots_;
};

}  // namespace sheaf::wild
