// How each feature changes the land. One that does not fit it throws an Error, and changes nothing.
//
// Like the base map, these must give the same bits everywhere, so they call no function of libm that rounds
// as it pleases, such as sin or pow.
#pragma once

#include "wilderness/layers.h"
#include "wilderness/terrain.h"

namespace sheaf::wild {

/// The most that water cuts into the land, and the most that it is banked up above it.
inline constexpr double deepest_cutting = 40;
inline constexpr double highest_bank = 8;
/// How far from a channel, a road or a site the land is sloped to meet it.
inline constexpr double slope_reach = 72;

/// A feature being made.
struct Works {
  Terrain& terrain;
  const Feature& feature;
  std::uint8_t index = 0;

  void claim(Spot& spot, Sector sector) const {
    spot.cell.sector = sector;
    spot.feature = index;
  }
};

void raise_volcano(const Works& works);
void lay_waste(const Works& works);
void fill_lake(const Works& works);
void run_river(const Works& works);
void dig_canal(const Works& works);
void lay_road(const Works& works);
void level_site(Terrain& terrain, const Site& site);

/// From 0 to 1 as `part` goes from 0 to 1, and level at both ends.
double ease(double part);
/// Smooth noise within -1 and 1, which changes over distances of about 1.
double wobble(Vec2 place);
/// Slopes dry ground towards something at `level` whose edge is `distance` metres away.
void slope_to(Spot& spot, double level, double distance);

}  // namespace sheaf::wild
