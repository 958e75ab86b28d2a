// The lines that rivers, canals and roads take, and the land beside them.
#pragma once

#include <functional>

#include "wilderness/terrain.h"

namespace sheaf::wild {

/// A point on a course. Each is about a cell from the last.
struct Station {
  Vec2 at{0};  ///< In cells.
  double level = 0;
  double width = 0;

  Coordinate cell() const { return glm::floor(at + 0.5); }
};
using Course = std::vector<Station>;

/// What a metre of the way costs, from the ground at each end of a step and the step's length.
using Toll = std::function<double(double from, double to, double metres, bool is_wet)>;

/// Straight from each point to the next.
Course course_through(const std::vector<Coordinate>& points);
/// The cheapest way from each point to the next.
Course find_course(const Terrain& terrain, const std::vector<Coordinate>& points, const Toll& toll);

/// Averages each station's `field` with its neighbours', over and over. The ends stay as they are.
template <class T>
void smooth(Course& course, T Station::* field, int rounds) {
  for (int round = 0; round < rounds; ++round) {
    T before = course.front().*field;
    for (std::size_t each = 1; each + 1 < course.size(); ++each) {
      const T here = course[each].*field;
      course[each].*field = ((before + here) + (here + course[each + 1].*field)) / 4.0;
      before = here;
    }
  }
}

/// How a cell lies to a course.
struct Bearing {
  const Station* nearest = nullptr;
  double distance = infinity;  ///< Metres from the course's edge, and negative within it.
  double level = 0;            ///< Of the stations near it, blended so that it has no step inside a bend.
};

/// Calls `change` once for each workable cell within `reach` metres of the course's edge.
void work_along(Terrain& terrain, const Course& course, double reach,
                const std::function<void(Spot&, const Bearing&)>& change);

}  // namespace sheaf::wild
