#include "wilderness/base_map.h"

#include <algorithm>
#include <random>

namespace sheaf::wild {
namespace {

constexpr double share_of_land = 0.3;
constexpr double share_of_high_mountain = 0.02;

std::array<Octave, all_octaves> octaves_of(Seed seed) {
  // The standard fixes this engine's output, which it does not for any distribution.
  std::mt19937_64 random(seed);
  const auto bits = [&] { return static_cast<std::uint32_t>(random() >> 32); };
  // Far from where 32 bits wrap round, which would leave a seam.
  const auto offset = [&] { return 0x4000'0000 + bits() / 2; };
  std::array<Octave, all_octaves> octaves;
  auto* next = octaves.data();
  for (const auto& [longest, count] :
       {std::pair{1024U, ridged_octaves}, {256U, plain_octaves}, {256U, moisture_octaves}}) {
    for (int each = 0; each < count; ++each)
      *next++ = {(0x10000 / longest) << each, {offset(), offset()}, bits()};
  }
  return octaves;
}

/// The value that the given share of them exceed.
float exceeded_by(double share, std::vector<float> values) {
  const auto nth =
      values.begin() + static_cast<std::ptrdiff_t>((1 - share) * static_cast<double>(values.size()));
  std::ranges::nth_element(values, nth);
  return *nth;
}

}  // namespace

// The longest waves are half as wide as the map, so fixed levels would drown one seed and leave another
// without a desert. A coarse survey fits the sea, the peaks and the climates to each.
BaseMap::BaseMap(Seed seed) : recipe_{octaves_of(seed)} {
  constexpr int side = 64;
  constexpr int step = map_cells / side;
  std::vector<float> relief(std::size_t{side} * side);
  compute_relief(recipe_, {{step / 2, step / 2}, {side, side}, step}, relief.data());
  recipe_.coast = exceeded_by(share_of_land, relief);
  recipe_.heights = exceeded_by(share_of_high_mountain, relief);
  std::vector<float> rows;
  for (int each = 0; each < side * side; ++each) {
    const int row = each / side * step + step / 2;
    if (relief[each] >= recipe_.coast) rows.push_back(static_cast<float>(row));
  }
  recipe_.north = exceeded_by(0.93, rows);
  recipe_.south = exceeded_by(0.07, rows);
}

void BaseMap::read(const Window& window, Patch& patch) const {
  const std::size_t count = std::size_t{1} * window.size.x * window.size.y;
  patch.window = window;
  patch.cells.resize(count);
  patch.ground.resize(count);
  patch.water.assign(count, 0);
  compute_cells(recipe_, window, patch.cells.data(), patch.ground.data());
}

}  // namespace sheaf::wild
