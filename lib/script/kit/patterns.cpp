#include "script/kit/patterns.h"

#include <algorithm>
#include <stdexcept>
#include <tuple>

namespace sheaf::kit {
namespace {

auto smoothed(auto fraction) {
  return fraction * fraction * (3.0 - 2.0 * fraction);
}

void put(std::string& bytes, double value) {
  bytes += static_cast<char>(value > 0 ? std::lround(std::min(value, 1.0) * 255) : 0);
}

void put(std::string& bytes, glm::dvec3 values) {
  for (int i = 0; i < 3; ++i) put(bytes, values[i]);
}

/// The two knots on either side of a pixel, and how far it is towards the second.
std::tuple<std::size_t, std::size_t, double> between_knots(std::size_t pixel, std::size_t size,
                                                           std::size_t knots) {
  const std::size_t first = pixel * knots / size;
  return {first, (first + 1) % knots,
          smoothed(static_cast<double>(pixel * knots % size) / static_cast<double>(size))};
}

}  // namespace

double Noise::layer(glm::dvec3 point) const {
  const glm::dvec3 cube = glm::floor(point);
  const glm::dvec3 part = smoothed(point - cube);
  const auto corner =
      static_cast<std::uint64_t>(static_cast<std::int64_t>(cube.x + cube.y * 157 + cube.z * 1013));
  const auto along = [&](std::uint64_t at) {
    return glm::mix(table_[at % table_.size()], table_[(at + 1) % table_.size()], part.x);
  };
  return glm::mix(glm::mix(along(corner), along(corner + 157), part.y),
                  glm::mix(along(corner + 1013), along(corner + 1170), part.y), part.z);
}

double Noise::at(double x, double y, double z, int layers) const {
  if (table_.empty() || layers < 1 || layers > 16 || !(std::abs(x) + std::abs(y) + std::abs(z) < 1e10)) {
    throw std::invalid_argument("noise takes from 1 to 16 layers, and a place within 1e10 of the origin");
  }
  double total = 0;
  double weights = 0;
  for (int index = 0; index < layers; ++index) {
    const double scale = 1 << index;
    total += layer({x * scale + 17.3 * index, y * scale + 5.7 * index, z * scale}) / scale;
    weights += 1 / scale;
  }
  return total / weights;
}

Values blend_knots(std::size_t size, const std::vector<std::pair<std::size_t, Values>>& layers) {
  Values total(size * size);
  for (const auto& [wide, knots] : layers) {
    if (wide == 0 || knots.size() < wide) throw std::invalid_argument("a texture needs a column and a row");
    for (std::size_t y = 0; y < size; ++y) {
      const auto [above, below, down] = between_knots(y, size, knots.size() / wide);
      for (std::size_t x = 0; x < size; ++x) {
        const auto [left, right, along] = between_knots(x, size, wide);
        total[y * size + x] +=
            glm::mix(glm::mix(knots[above * wide + left], knots[above * wide + right], along),
                     glm::mix(knots[below * wide + left], knots[below * wide + right], along), down);
      }
    }
  }
  return total;
}

std::string interleave(const std::vector<Values>& channels) {
  std::string bytes;
  for (std::size_t pixel = 0; pixel < channels.at(0).size(); ++pixel) {
    for (const Values& channel : channels) put(bytes, channel.at(pixel));
  }
  return bytes;
}

std::string encode_colours(const std::vector<glm::dvec3>& colours) {
  std::string bytes;
  for (const glm::dvec3& colour : colours) {
    put(bytes, glm::mix(1.055 * glm::pow(glm::max(colour, 0.0), glm::dvec3(1 / 2.4)) - 0.055, colour * 12.92,
                        glm::lessThanEqual(colour, glm::dvec3(0.0031308))));
  }
  return bytes;
}

std::pair<std::string, std::string> relief(std::size_t size, const Values& tones, const Values& warmths,
                                           const Values& heights) {
  const auto height = [&](std::size_t x, std::size_t y) { return heights.at(y % size * size + x % size); };
  std::string colours;
  std::string normals;
  for (std::size_t pixel = 0; pixel < size * size; ++pixel) {
    const std::size_t x = pixel % size + size;
    const std::size_t y = pixel / size + size;
    put(colours, tones.at(pixel) * (1.0 + glm::dvec3(1, 0, -1) * warmths.at(pixel)));
    const glm::dvec3 slope(height(x - 1, y) - height(x + 1, y), height(x, y + 1) - height(x, y - 1), 2);
    put(normals, 0.5 + 0.5 * glm::normalize(slope));
  }
  return {colours, normals};
}

}  // namespace sheaf::kit
