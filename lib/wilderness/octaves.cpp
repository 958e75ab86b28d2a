// Between two rows of its lattice, Perlin noise is a weighted sum of four terms that depend on the column
// alone, with weights that depend on the row alone. So a strip of columns, one to a lane, goes down the rows
// with those terms in registers: a cell costs four products an octave, and hashing is shared by all the rows
// of a lattice square.
//
// Every instruction set must give the same bits. So this uses only operations that IEEE 754 rounds exactly,
// never MulAdd or an approximate reciprocal, and no lane depends on another.
#include "wilderness/octaves.h"

#include <algorithm>
#include <bit>
#include <cstring>

// Vectors of no fixed size cannot be kept in arrays.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "wilderness/octaves.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sheaf::wild::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int most_lanes = 16;
constexpr int band_rows = 64;

constexpr hn::CappedTag<float, most_lanes> reals;
constexpr hn::RebindToSigned<decltype(reals)> wholes;
constexpr hn::RebindToUnsigned<decltype(reals)> words;
using Reals = hn::Vec<decltype(reals)>;
using Wholes = hn::Vec<decltype(wholes)>;
using Words = hn::Vec<decltype(words)>;

HWY_INLINE Reals all(float value) {
  return hn::Set(reals, value);
}

HWY_INLINE Words word(std::uint32_t value) {
  return hn::Set(words, value);
}

HWY_INLINE Reals between(Reals value, float least, float most) {
  return hn::Min(hn::Max(value, all(least)), all(most));
}

HWY_INLINE Wholes run_from(int first, int step) {
  return hn::Set(wholes, first) + hn::Iota(wholes, 0) * hn::Set(wholes, step);
}

/// Where columns or rows lie on an octave's lattice.
struct Along {
  Words line;
  Reals part;
  Reals eased;
};

HWY_INLINE Along locate(Wholes cells, std::uint32_t frequency, std::uint32_t offset) {
  const Words place = hn::BitCast(words, cells) * word(frequency) + word(offset);
  const Reals part = hn::ConvertTo(reals, hn::BitCast(wholes, place & word(0xffff))) * all(0x1p-16F);
  return {hn::ShiftRight<16>(place), part, part * part * part * (part * (part * all(6) - all(15)) + all(10))};
}

/// What an octave needs of each row of a band. Every strip of the band shares it.
struct RowWeights {
  HWY_ALIGN std::uint32_t line[band_rows];
  HWY_ALIGN float weights[4][band_rows];
};

void weigh_rows(const Octave& octave, int first, int step, int rows, RowWeights& out) {
  for (int row = 0; row < rows; row += static_cast<int>(hn::Lanes(reals))) {
    const Along y = locate(run_from(first + row * step, step), octave.frequency, octave.offset.y);
    // The terms are made of gradients that fill 32 bits.
    const Reals above = (all(1) - y.eased) * all(0x1p-31F);
    const Reals below = y.eased * all(0x1p-31F);
    hn::Store(y.line, words, out.line + row);
    hn::Store(above, reals, out.weights[0] + row);
    hn::Store(above * y.part, reals, out.weights[1] + row);
    hn::Store(below, reals, out.weights[2] + row);
    hn::Store(below * (y.part - all(1)), reals, out.weights[3] + row);
  }
}

/// The noise along one line of the lattice, and its slope across that line.
struct Terms {
  Reals value;
  Reals slope;
};

HWY_INLINE Terms gradient(Words corner) {
  Words hash = corner * word(0x7feb352d);
  hash = (hash ^ hn::ShiftRight<15>(hash)) * word(0x846ca68b);
  return {hn::ConvertTo(reals, hn::BitCast(wholes, hash)),
          hn::ConvertTo(reals, hn::BitCast(wholes, hn::ShiftLeft<12>(hash)))};
}

/// Calls `take(row, noise)` down a strip. The noise is within -1 and 1.
template <class Take>
HWY_INLINE void sweep(const Octave& octave, Wholes columns, const RowWeights& y, int rows, Take take) {
  constexpr std::uint32_t column_key = 0x9e3779b1;
  constexpr std::uint32_t row_key = 0x85ebca77;
  const Along x = locate(columns, octave.frequency, octave.offset.x);
  const Words west = x.line * word(column_key);
  const Words east = west + word(column_key);
  const Reals west_share = all(1) - x.eased;
  const Reals from_west = west_share * x.part;
  const Reals from_east = x.eased * (x.part - all(1));
  const auto terms = [&](std::uint32_t line) HWY_ATTR {
    const Words key = word(line * row_key + octave.salt);
    const Terms a = gradient(west ^ key);
    const Terms b = gradient(east ^ key);
    return Terms{a.value * from_west + b.value * from_east, a.slope * west_share + b.slope * x.eased};
  };
  std::uint32_t line = y.line[0];
  Terms above = terms(line);
  Terms below = terms(line + 1);
  for (int row = 0; row < rows; ++row) {
    if (y.line[row] != line) {
      above = y.line[row] == line + 1 ? below : terms(y.line[row]);
      line = y.line[row];
      below = terms(line + 1);
    }
    take(row, (above.value * all(y.weights[0][row]) + above.slope * all(y.weights[1][row])) +
                  (below.value * all(y.weights[2][row]) + below.slope * all(y.weights[3][row])));
  }
}

/// The sums of one strip of a band.
struct Sums {
  Reals ridged[band_rows];
  Reals plain[band_rows];
  Reals moisture[band_rows];
};

void add_plain(const Octave* octaves, const RowWeights* y, int count, Wholes columns, int rows, Reals* sum) {
  for (int row = 0; row < rows; ++row) sum[row] = all(0);
  float amplitude = 1;
  for (int each = 0; each < count; ++each, amplitude *= 0.5F) {
    sweep(octaves[each], columns, y[each], rows,
          [&](int row, Reals noise) HWY_ATTR { sum[row] = sum[row] + noise * all(amplitude); });
  }
}

/// Each octave counts only as far as the last was near its crest, so spurs branch from ranges and valleys
/// stay smooth. The plain noise bends the first crests, which would otherwise be smooth curves.
void add_ridged(const Octave* octaves, const RowWeights* y, Wholes columns, int rows, Sums& sums) {
  Reals weight[band_rows];
  for (int row = 0; row < rows; ++row) {
    weight[row] = all(1);
    sums.ridged[row] = all(0);
  }
  float amplitude = 1;
  for (int each = 0; each < ridged_octaves; ++each, amplitude *= 0.56F) {
    const Reals bend = all(each == 0 ? 0.12F : 0.2F);
    sweep(octaves[each], columns, y[each], rows, [&](int row, Reals noise) HWY_ATTR {
      const Reals crest = hn::Max(all(1) - hn::Abs(noise + sums.plain[row] * bend) * all(1.9F), all(0));
      const Reals signal = crest * crest * weight[row];
      weight[row] = hn::Min(signal * all(2.2F), all(1));
      sums.ridged[row] = sums.ridged[row] + signal * all(amplitude);
    });
  }
}

/// How far out each place is, from 0 in the middle of the map to 1 at its edge.
HWY_INLINE Reals outwards(Reals cells) {
  constexpr float middle = (map_cells - 1) / 2.0F;
  return hn::Min(hn::Abs(cells - all(middle)) * all(1 / middle), all(1));
}

HWY_INLINE Reals relief_of(Reals ridged, Reals plain, Reals out_x, Reals out_y) {
  const Reals radial = out_x * out_x + out_y * out_y;
  const Reals near_x = hn::Max(out_x - all(0.7F), all(0));
  const Reals near_y = hn::Max(out_y - all(0.7F), all(0));
  const Reals box = near_x * near_x + near_y * near_y;
  return (ridged + plain) * all(0.5F) - radial * all(0.55F) - box * all(9);
}

/// The land climbs quickly from the beach, and again in the high mountains. The sea's bed levels off.
HWY_INLINE Reals height_from(const Recipe& recipe, Reals relief, Reals out) {
  const Reals rise = (relief - all(recipe.coast)) * all(1 / (recipe.heights - recipe.coast));
  const Reals up = hn::Max(rise, all(0));
  const Reals down = up - rise;
  const Reals over = hn::Max(up - all(1), all(0));
  const Reals land =
      (up - over) * all(60) + up * all(13.2F) / (up + all(0.1F)) + over * all(110) / (over + all(1.2F));
  const Reals height = all(sea_level) + land - down * all(120) / (down + all(0.9F));
  // The gradients all but ensure that the edge is ocean, and this leaves no seed out.
  return hn::Min(hn::Min(height, all(255)), all(band::ocean - 8) + (all(1) - out) * all(1500));
}

HWY_INLINE Reals sector(Sector value) {
  return all(static_cast<float>(value));
}

/// Moisture shifts the borders of the cold and the hot lands, which would otherwise follow the rows.
HWY_INLINE Reals sector_of(Reals height, Reals moisture, Reals temperature) {
  const Reals felt = temperature - (moisture - all(128)) * all(0.04F);
  const auto cold = felt < all(4);
  const auto boggy = hn::AndNot(cold, moisture - (height - all(sea_level)) * all(2) > all(150));
  const auto arid = hn::And(felt > all(19), moisture < all(128));
  const auto steamy = hn::And(temperature > all(17), moisture > all(110));
  const Reals open = hn::IfThenElse(cold, sector(Sector::tundra),
                                    hn::IfThenElse(arid, sector(Sector::desert), sector(Sector::field)));
  const Reals wooded = hn::IfThenElse(cold, sector(Sector::taiga),
                                      hn::IfThenElse(steamy, sector(Sector::jungle), sector(Sector::forest)));
  Reals found = sector(Sector::ocean);
  const auto above = [&](int top, Reals next) HWY_ATTR {
    found = hn::IfThenElse(height > all(static_cast<float>(top)), next, found);
  };
  above(band::ocean, sector(Sector::shallows));
  above(band::shallows, hn::IfThenElse(boggy, sector(Sector::marsh), sector(Sector::beach)));
  above(band::shore, hn::IfThenElse(boggy, sector(Sector::marsh), open));
  above(band::lowland, wooded);
  above(band::woods, sector(Sector::hills));
  above(band::hills, sector(Sector::mountain));
  above(band::mountain, sector(Sector::high_mountain));
  return found;
}

/// Of a value that is not negative. Without SSE4 this is quicker than Floor.
HWY_INLINE Reals whole(Reals value) {
  return hn::ConvertTo(reals, hn::ConvertTo(wholes, value));
}

HWY_INLINE Words byte_of(Reals value) {
  return hn::BitCast(words, hn::ConvertTo(wholes, value)) & word(0xff);
}

template <class Tag, class Item>
HWY_INLINE void store_some(hn::Vec<Tag> values, Tag tag, int count, Item* out) {
  HWY_ALIGN hn::TFromD<Tag> lanes[most_lanes];
  hn::Store(values, tag, lanes);
  if (count == static_cast<int>(hn::Lanes(tag))) {
    std::memcpy(static_cast<void*>(out), lanes, hn::Lanes(tag) * sizeof(Item));
  } else {
    std::memcpy(static_cast<void*>(out), lanes, count * sizeof(Item));
  }
}

/// Where a vector of cells lies, on the map and in the output.
struct Stretch {
  float row = 0;
  std::size_t index = 0;
  int count = 0;
};

/// Calls `take(stretch, relief, moisture noise, how far out)` for all of a window.
template <class Take>
HWY_INLINE void cover(const Recipe& recipe, const Window& window, Take take) {
  constexpr int first_moist = ridged_octaves + plain_octaves;
  const int lanes = static_cast<int>(hn::Lanes(reals));
  const Octave* octaves = recipe.octaves.data();
  RowWeights weights[all_octaves];
  Sums sums;
  for (int top = 0; top < window.size.y; top += band_rows) {
    const int rows = std::min(band_rows, window.size.y - top);
    const int first_row = window.first.y + top * window.step;
    for (int each = 0; each < all_octaves; ++each) {
      weigh_rows(octaves[each], first_row, window.step, rows, weights[each]);
    }
    for (int left = 0; left < window.size.x; left += lanes) {
      const Wholes columns = run_from(window.first.x + left * window.step, window.step);
      add_plain(octaves + ridged_octaves, weights + ridged_octaves, plain_octaves, columns, rows, sums.plain);
      add_plain(octaves + first_moist, weights + first_moist, moisture_octaves, columns, rows, sums.moisture);
      add_ridged(octaves, weights, columns, rows, sums);
      const Reals out_x = outwards(hn::ConvertTo(reals, columns));
      for (int row = 0; row < rows; ++row) {
        const Stretch stretch{static_cast<float>(first_row + row * window.step),
                              std::size_t{1} * (top + row) * window.size.x + left,
                              std::min(lanes, window.size.x - left)};
        const Reals out_y = outwards(all(stretch.row));
        take(stretch, relief_of(sums.ridged[row], sums.plain[row], out_x, out_y), sums.moisture[row],
             hn::Max(out_x, out_y));
      }
    }
  }
}

void relief_in(const Recipe& recipe, const Window& window, float* out) {
  cover(recipe, window, [&](const Stretch& at, Reals relief, Reals /*moisture*/, Reals /*out*/) HWY_ATTR {
    store_some(relief, reals, at.count, out + at.index);
  });
}

void cells_in(const Recipe& recipe, const Window& window, Cell* cells, float* ground) {
  static_assert(sizeof(Cell) == 4 && std::endian::native == std::endian::little);
  const float degrees_a_row = 24 / (recipe.south - recipe.north);
  cover(recipe, window, [&](const Stretch& at, Reals relief, Reals damp, Reals out) HWY_ATTR {
    const Reals height = height_from(recipe, relief, out);
    const Reals steps = height - all(sea_level);
    const Reals metres = steps * (all(metres_a_step) + hn::Max(steps, all(0)) * all(metres_a_step_squared));
    const Reals moisture = whole(between(all(128) + damp * all(210), 0, 255));
    const Reals at_sea = between(all(2 + (at.row - recipe.north) * degrees_a_row), -12, 34);
    const Reals temperature =
        whole(at_sea - hn::Max(metres, all(0)) * all(degrees_a_metre) + all(100.5F)) - all(100);
    const Words packed = byte_of(height) | hn::ShiftLeft<8>(byte_of(moisture)) |
                         hn::ShiftLeft<16>(byte_of(temperature)) |
                         hn::ShiftLeft<24>(byte_of(sector_of(whole(height), moisture, temperature)));
    store_some(packed, words, at.count, cells + at.index);
    store_some(metres, reals, at.count, ground + at.index);
  });
}

Sector sector_for(Cell cell) {
  const Reals found = sector_of(all(cell.height), all(cell.moisture), all(cell.temperature));
  return static_cast<Sector>(hn::GetLane(byte_of(found)));
}

}  // namespace
}  // namespace sheaf::wild::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sheaf::wild {

HWY_EXPORT(relief_in);
HWY_EXPORT(cells_in);
HWY_EXPORT(sector_for);

void compute_relief(const Recipe& recipe, const Window& window, float* relief) {
  HWY_DYNAMIC_DISPATCH(relief_in)(recipe, window, relief);
}

void compute_cells(const Recipe& recipe, const Window& window, Cell* cells, float* ground) {
  HWY_DYNAMIC_DISPATCH(cells_in)(recipe, window, cells, ground);
}

Sector compute_sector(Cell cell) {
  return HWY_DYNAMIC_DISPATCH(sector_for)(cell);
}

}  // namespace sheaf::wild
#endif
