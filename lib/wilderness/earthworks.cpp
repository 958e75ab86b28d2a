#include "wilderness/earthworks.h"

#include <cmath>

#include "world/error.h"

namespace sheaf::wild {
namespace {

double value_noise(Vec2 place) {
  const Vec2 corner = glm::floor(place);
  const auto at = [&](int x, int y) { return scatter(Coordinate(corner) + Coordinate(x, y)) * 2.0 - 1; };
  const double east = ease(place.x - corner.x);
  return glm::mix(glm::mix(at(0, 0), at(1, 0), east), glm::mix(at(0, 1), at(1, 1), east),
                  ease(place.y - corner.y));
}

}  // namespace

double ease(double part) {
  return glm::smoothstep(0.0, 1.0, part);
}

double wobble(Vec2 place) {
  // Each is turned from the other, which hides their lattices.
  const Vec2 turned(0.8 * place.x - 0.6 * place.y, 0.6 * place.x + 0.8 * place.y);
  return 0.62 * value_noise(turned) + 0.26 * value_noise(place * 2.3) + 0.12 * value_noise(turned * 5.1);
}

void slope_to(Spot& spot, double level, double distance) {
  if (spot.is_wet()) return;
  const double reach = std::min(10 + 3.5 * std::abs(spot.ground - level), slope_reach);
  if (distance < reach)
    spot.ground = static_cast<float>(glm::mix(level, double{spot.ground}, ease(distance / reach)));
}

void raise_volcano(const Works& works) {
  constexpr double crater = 0.11;
  const Feature& volcano = works.feature;
  const double foot = works.terrain.work(volcano.at).ground;
  if (volcano.height < foot + 20) {
    fail("the land there is {:.0f} m above the sea: give it a height of {:.0f} or more", foot,
         std::ceil(foot + 20));
  }
  const double lava = volcano.height - std::min(0.12 * (volcano.height - foot), 0.06 * volcano.radius);
  works.terrain.work_around(volcano.at, volcano.radius, [&](Coordinate cell, Spot& spot) {
    const Vec2 offset = Vec2(cell - volcano.at) * cell_metres / volcano.radius;
    const double rough = wobble(Vec2(cell) / 22.0);
    const double round = glm::length(offset);
    const double out = round * (1.25 + 0.5 * ease(round * 2) * wobble(offset * 2.4 + Vec2(volcano.at)));
    if (out >= 1 || round >= 1) return;
    if (out < crater) {
      const double wall = ease((out / crater - 0.55) / 0.45);
      spot.ground = static_cast<float>(glm::mix(lava, volcano.height, wall));
      return works.claim(spot, wall > 0 ? Sector::volcano : Sector::lava);
    }
    const double up = (1 - std::max(out, round)) / (1 - crater);
    const double gully = std::abs(wobble(glm::normalize(offset) * 3.2 + Vec2(volcano.at) + rough * 0.55));
    const double share = up * up * (0.6 + 0.4 * up) + (gully - 0.25 + 0.3 * rough) * 0.6 * up * up * (1 - up);
    spot.ground += static_cast<float>(std::max(volcano.height - spot.ground, 0.0) * share);
    if (!spot.is_wet() && up > 0.44 + 0.2 * rough + 0.3 * gully) works.claim(spot, Sector::volcano);
  });
}

void lay_waste(const Works& works) {
  constexpr double terrace = 6;
  const Feature& waste = works.feature;
  if (works.terrain.work(waste.at).is_wet()) fail("it is under water: move it to dry land");
  works.terrain.work_around(waste.at, waste.radius * 1.5, [&](Coordinate cell, Spot& spot) {
    const double edge = waste.radius * (1 + 0.5 * wobble(Vec2(cell) * cell_metres * 1.6 / waste.radius));
    const double within = edge - metres_between(cell, waste.at);
    if (within <= 0 || spot.is_wet() || spot.cell.sector == Sector::lava) return;
    const double steps = spot.ground / terrace;
    const double stepped = terrace * (std::floor(steps) + ease((glm::fract(steps) - 0.3) / 0.4));
    const double crack = 1 - ease(std::abs(wobble(Vec2(cell) / 17.0)) / 0.11);
    const double strength = ease(within / 40);
    spot.ground =
        static_cast<float>(glm::mix(double{spot.ground}, std::max(stepped - 3 * crack, 0.3), strength));
    spot.cell.moisture = static_cast<std::uint8_t>(spot.cell.moisture * (1 - strength * (1 - 0.4 * crack)));
    works.claim(spot, Sector::wasteland);
  });
}

void level_site(Terrain& terrain, const Site& site) {
  double sum = 0;
  int count = 0;
  terrain.work_around(site.at, site.radius, [&](Coordinate cell, const Spot& spot) {
    if (metres_between(cell, site.at) > site.radius) return;
    if (spot.is_wet() || spot.cell.sector == Sector::lava) {
      fail("it is under {} at [{}, {}]: move it to dry land, or lessen its radius",
           spot.is_wet() ? "water" : "lava", cell.x, cell.y);
    }
    sum += spot.ground;
    ++count;
  });
  terrain.work_around(site.at, site.radius + slope_reach, [&](Coordinate cell, Spot& spot) {
    slope_to(spot, sum / count, metres_between(cell, site.at) - site.radius);
  });
}

}  // namespace sheaf::wild
