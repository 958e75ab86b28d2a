// Lakes and canals are level, and a river's surface never rises on its way.
#include <algorithm>
#include <cmath>

#include "wilderness/courses.h"
#include "wilderness/earthworks.h"
#include "world/error.h"

namespace sheaf::wild {
namespace {

/// How far a bank stands above its water.
constexpr double freeboard = 0.4;

/// `inwards` is 0 at the shore, and 1 where it is deepest.
void flood(const Works& works, Spot& spot, Sector sector, double level, double inwards) {
  spot.water = static_cast<float>(level);
  spot.ground = static_cast<float>(level - glm::mix(0.5, works.feature.depth, ease(inwards)));
  works.claim(spot, sector);
}

void cut_channel(const Works& works, const Course& course, Sector sector) {
  work_along(works.terrain, course, slope_reach, [&](Spot& spot, const Bearing& bearing) {
    if (spot.is_wet()) return;
    if (bearing.distance > 0) return slope_to(spot, bearing.level + freeboard, bearing.distance);
    flood(works, spot, sector, bearing.nearest->level, -bearing.distance / (0.4 * bearing.nearest->width));
  });
}

/// The height over which a tenth of a lake's shore would spill, were it not banked up.
double spilling_level(Terrain& terrain, const Feature& lake) {
  std::vector<float> shore;
  terrain.work_around(lake.at, lake.radius, [&](Coordinate cell, const Spot& spot) {
    if (std::abs(metres_between(cell, lake.at) - lake.radius) < cell_metres) shore.push_back(spot.ground);
  });
  std::ranges::sort(shore);
  return std::max(shore[shore.size() / 10], 0.F);
}

/// Water seeks low ground, and shuns a climb above all.
double toll_for_water(double from, double to, double metres, bool /*is_wet*/) {
  return 8 + to + 1200 * std::max(to - from, 0.0) / metres;
}

/// Swings it from side to side, the more where the land is flat. Its ends stay.
void meander(Terrain& terrain, Course& course) {
  const Course straight = course;
  const int last = static_cast<int>(course.size()) - 1;
  for (int each = 1; each < last; ++each) {
    const Station& behind = straight[std::max(each - 8, 0)];
    const Station& ahead = straight[std::min(each + 8, last)];
    const Vec2 along = (ahead.at - behind.at) / 16.0;
    const double fall = std::abs(terrain.work(behind.cell()).ground - terrain.work(ahead.cell()).ground);
    const double swing = 9 / (1 + fall / 6) * ease(std::min(each, last - each) / 16.0);
    course[each].at += Vec2(-along.y, along.x) * swing * wobble(straight.front().at + each / 13.0);
  }
  smooth(course, &Station::at, 6);
}

/// Keeps what runs over dry land, and a station in the water at either end that has some.
void trim_to_mouth(Terrain& terrain, Course& course) {
  // A mouth that is given a little way out to sea may lie beyond a spit or an islet.
  constexpr int forgiven = 30;
  const auto is_wet = [&](const Station& station) { return terrain.work(station.cell()).is_wet(); };
  const auto source = std::ranges::find_if_not(course, is_wet);
  if (source == course.end()) fail("all of its path is under water: start it on land");
  const auto mouth = std::find_if(source, course.end(), is_wet);
  if (mouth == course.end()) {
    fail(
        "it ends on dry land at [{}, {}]: end its path in the sea, a lake, or a river that is above it in "
        "the file",
        course.back().cell().x, course.back().cell().y);
  }
  if (std::count_if(mouth, course.end(), std::not_fn(is_wet)) > forgiven) {
    fail("it meets other water at [{}, {}]: end its path there, or add a point that leads it round",
         mouth->cell().x, mouth->cell().y);
  }
  course = Course(source == course.begin() ? source : source - 1, mouth + 1);
}

/// Where a river's surface would be, were it free to follow the land.
double surface_at(const Spot& spot) {
  return spot.is_wet() ? spot.water : std::max(spot.ground - freeboard, 0.0);
}

void check_climb(const Station& from, const Station& to, double climb, double leeway) {
  if (climb <= leeway) return;
  fail("water would have to run {:.1f} m uphill from [{}, {}] to [{}, {}]: lead it downhill, source first",
       climb, from.cell().x, from.cell().y, to.cell().x, to.cell().y);
}

}  // namespace

void fill_lake(const Works& works) {
  const Feature& lake = works.feature;
  const double level = spilling_level(works.terrain, lake);
  // The shore wanders, and reaches further where the land is low.
  const auto from_shore = [&](Coordinate cell, const Spot& spot) {
    const double wander = 0.55 * wobble(Vec2(cell) * cell_metres * 1.9 / lake.radius);
    const double lie = std::clamp((spot.ground - level) * 3 / lake.radius, -0.25, 0.4);
    return metres_between(cell, lake.at) - lake.radius * (1 + wander - lie);
  };
  const double reach = lake.radius * 1.8;
  works.terrain.work_around(lake.at, reach, [&](Coordinate cell, const Spot& spot) {
    if (from_shore(cell, spot) > 2 * cell_metres) return;
    if (spot.is_wet())
      fail("it meets other water at [{}, {}]: move it, or lessen its radius", cell.x, cell.y);
    if (spot.ground > level + deepest_cutting) {
      fail(
          "the land at [{}, {}] is {:.0f} m above its water: move it to flatter ground, or lessen its radius",
          cell.x, cell.y, spot.ground - level);
    }
  });
  works.terrain.work_around(lake.at, reach + slope_reach, [&](Coordinate cell, Spot& spot) {
    const double distance = from_shore(cell, spot);
    if (distance > 0) return slope_to(spot, level + freeboard, distance);
    flood(works, spot, Sector::lake, level, -distance / (0.7 * lake.radius));
  });
}

void run_river(const Works& works) {
  Terrain& terrain = works.terrain;
  Course course = find_course(terrain, works.feature.path, toll_for_water);
  smooth(course, &Station::at, 24);
  meander(terrain, course);
  trim_to_mouth(terrain, course);
  const Spot source = terrain.work(course.front().cell());
  const double mouth = terrain.work(course.back().cell()).water;
  double level = surface_at(source);
  check_climb(course.front(), course.back(), mouth - level, 0);
  const Station* lowest = &course.front();
  for (std::size_t each = 0; each < course.size(); ++each) {
    Station& station = course[each];
    const Spot& spot = terrain.work(station.cell());
    if (surface_at(spot) < level) {
      level = surface_at(spot);
      lowest = &station;
    }
    // It is cut through high ground, and banked up across a hollow that lies lower than its mouth.
    check_climb(*lowest, station, surface_at(spot) - level, spot.is_wet() ? highest_bank : deepest_cutting);
    station.level = std::max(level, mouth);
    const double grown = std::sqrt(static_cast<double>(each) / static_cast<double>(course.size()));
    station.width = glm::mix(source.is_wet() ? (8 + works.feature.width) / 2 : 8, works.feature.width, grown);
  }
  smooth(course, &Station::level, 8);
  cut_channel(works, course, Sector::river);
}

void dig_canal(const Works& works) {
  Course course = course_through(works.feature.path);
  smooth(course, &Station::at, 12);
  const Spot source = works.terrain.work(course.front().cell());
  if (!source.is_wet()) fail("it starts on dry land: start its path in the sea, a lake or a river");
  for (Station& station : course) {
    const Spot& spot = works.terrain.work(station.cell());
    const double above = std::max(spot.ground, spot.water) - source.water;
    if (spot.is_wet() ? std::abs(above) > 0.5 : (above > deepest_cutting || above < -highest_bank)) {
      fail(
          "a canal is level, and the {} at [{}, {}] is {:.1f} m {} the water where it starts: lead it "
          "another way",
          spot.is_wet() ? "water" : "land", station.cell().x, station.cell().y, std::abs(above),
          above > 0 ? "above" : "below");
    }
    station.level = source.water;
    station.width = works.feature.width;
  }
  cut_channel(works, course, Sector::canal);
}

}  // namespace sheaf::wild
