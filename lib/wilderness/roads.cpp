#include <algorithm>
#include <cmath>

#include "wilderness/courses.h"
#include "wilderness/earthworks.h"
#include "world/error.h"

namespace sheaf::wild {
namespace {

constexpr double steepest_road = 0.25;
constexpr double deepest_road_works = 15;
constexpr double causeway_height = 1;
constexpr float ford_depth = 0.3F;

double toll_for_road(double from, double to, double metres, bool is_wet) {
  const double steepness = (to - from) / metres / 0.11;
  return 1 + steepness * steepness + (is_wet ? 25 : 0);
}

/// Lowers each of `tops` until none is more than the steepest slope above a neighbour.
std::vector<double> shaved(const Course& course, std::vector<double> tops) {
  const auto shave = [&](std::size_t each, std::size_t by) {
    const double run = glm::distance(course[each].at, course[by].at) * cell_metres;
    tops[each] = std::min(tops[each], tops[by] + steepest_road * run);
  };
  for (std::size_t each = 1; each < tops.size(); ++each) shave(each, each - 1);
  for (std::size_t each = tops.size() - 1; each > 0; --each) shave(each - 1, each);
  return tops;
}

/// Cuts as much as it fills, but comes to the level of each ford and each road that it meets.
void grade(Terrain& terrain, Course& course) {
  std::vector<double> highest;
  std::vector<double> negated_lowest;
  for (Station& station : course) {
    const Spot& spot = terrain.work(station.cell());
    station.level = spot.is_sea() ? causeway_height : std::max(spot.ground, spot.water);
    const bool is_fixed = spot.is_wet() || spot.cell.sector == Sector::road;
    highest.push_back(is_fixed ? station.level : infinity);
    negated_lowest.push_back(is_fixed ? -station.level : infinity);
  }
  highest = shaved(course, highest);
  negated_lowest = shaved(course, negated_lowest);
  smooth(course, &Station::level, 16);
  std::vector<double> cut;
  std::vector<double> negated_fill;
  for (const Station& station : course) {
    cut.push_back(station.level);
    negated_fill.push_back(-station.level);
  }
  cut = shaved(course, cut);
  negated_fill = shaved(course, negated_fill);
  for (std::size_t each = 0; each < course.size(); ++each) {
    const double balanced = (cut[each] - negated_fill[each]) / 2;
    course[each].level = std::max(std::min(std::max(balanced, -negated_lowest[each]), highest[each]), 0.2);
  }
}

}  // namespace

void lay_road(const Works& works) {
  Course course = find_course(works.terrain, works.feature.path, toll_for_road);
  smooth(course, &Station::at, 14);
  grade(works.terrain, course);
  for (Station& station : course) {
    station.width = works.feature.width;
    const Spot& spot = works.terrain.work(station.cell());
    const bool is_deep = spot.water - spot.ground > highest_bank;
    if (is_deep || std::abs(station.level - spot.ground) > deepest_road_works) {
      fail("the {} at [{}, {}] for a road: add a point that leads it round",
           is_deep ? "water is too deep" : "land is too steep", station.cell().x, station.cell().y);
    }
  }
  work_along(works.terrain, course, slope_reach, [&](Spot& spot, const Bearing& bearing) {
    if (spot.cell.sector == Sector::road) return;
    if (bearing.distance > 0) return slope_to(spot, bearing.level, bearing.distance);
    if (spot.is_wet() && !spot.is_sea()) {
      spot.ground = std::max(spot.ground, spot.water - ford_depth);
      return works.claim(spot, Sector::ford);
    }
    spot.ground = static_cast<float>(bearing.level);
    works.claim(spot, Sector::road);
  });
}

}  // namespace sheaf::wild
