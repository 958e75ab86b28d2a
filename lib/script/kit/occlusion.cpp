// Soft shading in creases, worked out on a grid of cubes.
#include <algorithm>
#include <stdexcept>
#include <unordered_map>

#include "script/kit/meshes.h"

namespace sheaf::kit {
namespace {

constexpr int steps = 8;
constexpr int rays = 14;
/// The most cubes from the origin to the edge of what is shaded.
constexpr double widest = 1024;

/// Which cubes have surface in them: a bit for each, in blocks of four by four by four.
class Cubes {
 public:
  void fill(glm::ivec3 cube) { blocks_[block_of(cube)] |= bit_of(cube); }

  bool is_filled(glm::ivec3 cube) const {
    const auto block = blocks_.find(block_of(cube));
    return block != blocks_.end() && (block->second & bit_of(cube)) != 0;
  }

  /// The corners are in cubes.
  void fill(Vec p, Vec q, Vec r) {
    const auto base = [](const std::array<Vec, 3>& each) { return glm::distance(each[1], each[2]); };
    const auto [apex, left, right] =
        std::ranges::min({std::array{p, q, r}, std::array{q, r, p}, std::array{r, p, q}}, {}, base);
    const int lines =
        1 + static_cast<int>(1.3 * std::max(glm::distance(apex, left), glm::distance(apex, right)));
    for (int line = 0; line <= lines; ++line) {
      const Vec start = apex + (left - apex) * (1.0 * line / lines);
      const Vec along = (right - left) * (1.0 * line / lines);
      const int count = 1 + static_cast<int>(1.3 * glm::length(along));
      for (int n = 0; n <= count; ++n) fill(glm::floor(start + along * (1.0 * n / count)));
    }
  }

 private:
  static std::int64_t block_of(glm::ivec3 cube) {
    return ((std::int64_t{cube.x} >> 2) * 4093 + (cube.y >> 2)) * 4093 + (cube.z >> 2);
  }

  static std::uint64_t bit_of(glm::ivec3 cube) {
    return std::uint64_t{1} << ((cube.x & 3) << 4 | (cube.y & 3) << 2 | (cube.z & 3));
  }

  std::unordered_map<std::int64_t, std::uint64_t> blocks_;
};

/// Directions about +Z, as dense as the light that a surface takes from them.
std::array<Vec, rays> fan_of_rays() {
  std::array<Vec, rays> fan{};
  for (int ray = 0; ray < rays; ++ray) {
    const double out = std::sqrt((ray + 0.5) / rays) * 0.95;
    fan.at(ray) = {out * std::cos(2.39996 * ray), out * std::sin(2.39996 * ray), std::sqrt(1 - out * out)};
  }
  return fan;
}

/// From 0 in the open to 1 when shut in.
double hidden_at(const Cubes& cubes, Vec point, Vec normal) {
  static const std::array<Vec, rays> fan = fan_of_rays();
  // Rays start clear of the cubes that hold the corner's own surface.
  const glm::ivec3 start = glm::floor(point + normal * 1.2);
  const auto [right, up] = across(normal);
  double hidden = 0;
  for (const Vec& ray : fan) {
    const Vec way = glm::dmat3(right, up, normal) * ray;
    int step = 0;
    while (step < steps && !cubes.is_filled(start + glm::ivec3(glm::round(way * (step + 1.0))))) ++step;
    hidden += 1 - 1.0 * step * step / (steps * steps);
  }
  return hidden / rays;
}

}  // namespace

std::vector<std::vector<Vec>> occlude(const std::vector<Part>& shaded, const std::vector<bool>& solid,
                                      double reach, double within, double strength) {
  const double cell = reach / steps;
  if (!(within > 0 && within < cell * widest)) {
    throw std::invalid_argument("shading works within 0 to 128 times its reach");
  }
  const auto is_near = [&](Vec point) { return glm::all(glm::lessThanEqual(glm::abs(point), Vec(within))); };
  Cubes cubes;
  for (std::size_t index = 0; index < shaded.size(); ++index) {
    if (!solid.at(index)) continue;
    const std::vector<Vec>& points = shaded[index].points;
    for (const auto& [a, b, c] : shaded[index].triangles) {
      if (is_near(points[a]) && is_near(points[b]) && is_near(points[c])) {
        cubes.fill(points[a] / cell, points[b] / cell, points[c] / cell);
      }
    }
  }
  std::vector<std::vector<Vec>> all;
  for (const Part& part : shaded) {
    std::vector<Vec>& tints = all.emplace_back(part.tints);
    for (std::size_t i = 0; i < tints.size(); ++i) {
      if (is_near(part.points[i]))
        tints[i] *= 1 - strength * hidden_at(cubes, part.points[i] / cell, unit(part.normals[i]));
    }
  }
  return all;
}

}  // namespace sheaf::kit
