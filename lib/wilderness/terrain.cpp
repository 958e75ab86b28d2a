#include "wilderness/terrain.h"

#include <algorithm>
#include <cmath>

namespace sheaf::wild {

Terrain::Terrain(Seed seed) : base_(seed), plots_(std::size_t{plots_across} * plots_across) {}

Window Terrain::window_of(int plot) {
  return {Coordinate(plot % plots_across, plot / plots_across) * plot_cells, {plot_cells, plot_cells}};
}

Spot* Terrain::find(Coordinate cell) const {
  const glm::uvec2 at(cell);
  if (at.x >= map_cells || at.y >= map_cells) return nullptr;
  const auto& plot = plots_[at.y / plot_cells * plots_across + at.x / plot_cells];
  return plot ? &(*plot)[at.y % plot_cells * plot_cells + at.x % plot_cells] : nullptr;
}

void Terrain::read(const Window& window, Patch& patch) const {
  base_.read(window, patch);
  for (int y = 0; y < window.size.y; ++y) {
    for (int x = 0; x < window.size.x; ++x) {
      const Coordinate cell = window.first + Coordinate(x, y) * window.step;
      if (const Spot* spot = find(cell)) {
        const std::size_t index = patch.index({x, y});
        patch.cells[index] = spot->cell;
        patch.ground[index] = spot->ground;
        patch.water[index] = spot->water;
      } else {
        // The rest of this plot's row is bare too.
        x += (plot_cells - 1 - (cell.x & (plot_cells - 1))) / window.step;
      }
    }
  }
}

std::uint8_t Terrain::feature_at(Coordinate cell) const {
  const Spot* spot = find(cell);
  return spot != nullptr ? spot->feature : Spot::no_feature;
}

Spot& Terrain::work(Coordinate cell) {
  cell = nearest_workable(cell);
  if (Spot* spot = find(cell)) return *spot;
  const int index = cell.y / plot_cells * plots_across + cell.x / plot_cells;
  Patch bare;
  base_.read(window_of(index), bare);
  Plot& plot = *(plots_[index] = std::make_unique<Plot>());
  for (std::size_t each = 0; each < plot.size(); ++each) plot[each] = {bare.cells[each], bare.ground[each]};
  return *find(cell);
}

void Terrain::bank_up(int plot) {
  const Coordinate first = window_of(plot).first;
  for (int each = 0; each < plot_cells * plot_cells; ++each) {
    const Spot& spot = (*plots_[plot])[each];
    if (!spot.is_wet() || spot.water == 0) continue;
    for (int around = 0; around < 9; ++around) {
      Spot& bank =
          work(first + Coordinate(each % plot_cells + around % 3, each / plot_cells + around / 3) - 1);
      if (!bank.is_wet()) bank.ground = std::max(bank.ground, spot.water + 0.1F);
    }
  }
}

void Terrain::settle() {
  for (int plot = 0; plot < std::ssize(plots_); ++plot) {
    if (plots_[plot]) bank_up(plot);
  }
  Patch bare;
  for (int plot = 0; plot < std::ssize(plots_); ++plot) {
    if (!plots_[plot]) continue;
    base_.read(window_of(plot), bare);
    bool is_changed = false;
    for (std::size_t each = 0; each < bare.cells.size(); ++each) {
      Spot& spot = (*plots_[plot])[each];
      if (spot.ground == bare.ground[each] && spot.cell == bare.cells[each]) continue;
      is_changed = true;
      const float climb = std::max(spot.ground, 0.F) - std::max(bare.ground[each], 0.F);
      spot.cell.height = static_cast<std::uint8_t>(std::clamp(height_of(spot.ground), 0.0, 255.0));
      spot.cell.temperature =
          static_cast<std::int8_t>(spot.cell.temperature - std::lround(climb * degrees_a_metre));
      if (spot.feature == Spot::no_feature) spot.cell.sector = compute_sector(spot.cell);
    }
    if (!is_changed) plots_[plot].reset();
  }
}

}  // namespace sheaf::wild
