#include <algorithm>

#include "world/floor_baking.h"

namespace sheaf {
namespace {

/// An upright ladder is climbed from this far in front of it at its foot, which leaves room for a body.
constexpr double least_lean = 0.3;
/// How far from a ladder the floor that it serves may be.
constexpr double landing_range = 0.5;

/// The flat shape that best fits a ladder's corners.
struct Outline {
  Box bounds;
  Vec3 centre{0};
  Vec2 lean{0};  ///< Metres over the ground for each metre up.
  Vec2 across{0};
  double half_width = 0;

  Vec2 middle_at(double height) const { return flat(centre) + lean * (height - centre.y); }
};

Outline outline_of(const std::vector<Triangle>& triangles) {
  std::vector<Vec3> points;
  for (const Triangle& triangle : triangles) points.insert(points.end(), triangle.begin(), triangle.end());
  // A corner counts once, however many triangles share it.
  std::ranges::sort(points, {}, [](Vec3 point) { return std::tuple(point.x, point.y, point.z); });
  points.erase(std::ranges::unique(points).begin(), points.end());

  Outline outline{bounds_of(points)};
  for (const Vec3& point : points) outline.centre += point / static_cast<double>(points.size());
  double spread = 1e-12;
  for (const Vec3& point : points) {
    const Vec3 off = point - outline.centre;
    outline.lean += flat(off) * off.y;
    spread += off.y * off.y;
  }
  outline.lean /= spread;
  // Doubling each offset's angle makes opposite ones add up.
  Vec2 doubled{0};
  for (const Vec3& point : points) {
    const Vec2 off = flat(point) - outline.middle_at(point.y);
    doubled += Vec2(off.x * off.x - off.y * off.y, 2 * off.x * off.y);
  }
  const double angle = std::atan2(doubled.y, doubled.x) / 2;
  outline.across = {std::cos(angle), std::sin(angle)};
  for (const Vec3& point : points) {
    outline.half_width =
        std::max(outline.half_width, std::abs(glm::dot(flat(point - outline.centre), outline.across)));
  }
  return outline;
}

/// Floor beside a ladder: its height, and its extent along `out` from the ladder's middle.
struct Landing {
  double height = 0;
  double from = infinity;
  double to = -infinity;
};

Landing landing_near(const std::vector<FloorPart>& parts, const Outline& outline, Vec2 out, double lowest,
                     double highest, bool topmost) {
  const Box around = outline.bounds.grown(Vec3(landing_range));
  std::vector<Vec3> points;
  for (const FloorPart& part : parts) {
    if (part.finish.surface == Surface::ladder) continue;
    for (const Triangle& triangle : part.triangles) {
      Polygon near(triangle.begin(), triangle.end());
      if (!bounds_of(triangle).overlaps(around) || std::abs(area(near)) < 1e-6) continue;
      for (const double side : {-1, 1}) {
        const auto off = [&](Vec3 point) { return side * (flat(point) - outline.middle_at(point.y)); };
        near =
            clip(near, [&](Vec3 p) { return outline.half_width - 0.01 - glm::dot(off(p), outline.across); });
        near = clip(near, [&](Vec3 p) { return landing_range - glm::dot(off(p), out); });
      }
      std::ranges::copy_if(near, std::back_inserter(points),
                           [&](Vec3 point) { return point.y >= lowest && point.y <= highest; });
    }
  }
  if (points.empty()) return {topmost ? outline.bounds.high.y : outline.bounds.low.y, 0, 0};
  const Box all = bounds_of(points);
  const auto miss = [&](Vec3 point) {
    return std::abs(point.y - (topmost ? all.high.y : outline.bounds.low.y));
  };
  Landing landing{std::ranges::min(points, {}, miss).y};
  for (const Vec3& point : points) {
    if (std::abs(point.y - landing.height) > step_height) continue;
    const double along = glm::dot(flat(point) - outline.middle_at(point.y), out);
    landing.from = std::min(landing.from, along);
    landing.to = std::max(landing.to, along);
  }
  return landing;
}

std::vector<Triangle> ramp_for(const std::vector<Triangle>& ladder, const std::vector<FloorPart>& parts) {
  const Outline outline = outline_of(ladder);
  const double low = outline.bounds.low.y;
  const double high = outline.bounds.high.y;
  Vec2 out(-outline.across.y, outline.across.x);
  const auto landings = [&] {
    return std::pair(landing_near(parts, outline, out, low - landing_range, low + (high - low) / 2, false),
                     landing_near(parts, outline, out, low + (high - low) / 2, high + landing_range, true));
  };
  auto [foot, head] = landings();
  // It is climbed on the side that it leans away from, or else where the floor is below and not above.
  const double leaning = glm::dot(outline.lean, out) * (high - low);
  if (std::abs(leaning) > least_lean ? leaning > 0 : head.from + head.to > foot.from + foot.to) {
    out = -out;
    std::tie(foot, head) = landings();
  }
  // Where floor lies on both sides of its head, the ladder comes up through that floor.
  const Vec2 top = outline.middle_at(head.height) + out * (head.to < landing_range - 1e-3 ? head.to : 0);
  Vec2 bottom = outline.middle_at(foot.height) + out * std::max(foot.from, 0.0);
  bottom += out * std::max(least_lean - glm::dot(bottom - top, out), 0.0);

  const Vec2 side = outline.across * outline.half_width;
  const auto at = [](Vec2 place, const Landing& landing) { return Vec3(place.x, landing.height, place.y); };
  return {{at(bottom - side, foot), at(bottom + side, foot), at(top + side, head)},
          {at(bottom - side, foot), at(top + side, head), at(top - side, head)}};
}

}  // namespace

void lean_ladders(std::vector<FloorPart>& parts) {
  const auto is_upright = [](const Triangle& triangle) {
    const Vec3 normal = glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
    return std::abs(normal.y) < steepest_floor * glm::length(normal);
  };
  for (FloorPart& part : parts) {
    if (part.finish.surface != Surface::ladder || std::ranges::none_of(part.triangles, is_upright)) continue;
    part.triangles = ramp_for(part.triangles, parts);
  }
}

}  // namespace sheaf
