#include "client/stage/mipmaps.h"

#include <glm/gtc/constants.hpp>
#include <random>

namespace sheaf::client {
namespace {

constexpr int tile_side = 256;

Pixels halved(const Pixels& image) {
  Pixels half{glm::max(image.size / 2, 1)};
  half.colours.reserve(static_cast<std::size_t>(half.size.x) * half.size.y);
  const auto at = [&](int x, int y) {
    const glm::ivec2 place = glm::min(glm::ivec2(x, y), image.size - 1);
    return glm::ivec4(image.colours[static_cast<std::size_t>(place.y) * image.size.x + place.x]);
  };
  for (int y = 0; y < 2 * half.size.y; y += 2) {
    for (int x = 0; x < 2 * half.size.x; x += 2) {
      half.colours.emplace_back((at(x, y) + at(x + 1, y) + at(x, y + 1) + at(x + 1, y + 1) + 2) / 4);
    }
  }
  return half;
}

/// Adds gradient noise with `cells` across the tile. Folded, it has round lumps with sharp creases between.
void add_octave(std::vector<float>& tile, int cells, float weight, bool folded, std::minstd_rand& chance) {
  std::vector<glm::vec2> slopes(static_cast<std::size_t>(cells) * cells);
  for (glm::vec2& slope : slopes) {
    const float angle = glm::two_pi<float>() * static_cast<float>(chance() % 1024) / 1024;
    slope = {std::cos(angle), std::sin(angle)};
  }
  for (int i = 0; i < tile_side * tile_side; ++i) {
    const glm::vec2 place =
        glm::vec2(i % tile_side, i / tile_side) * static_cast<float>(cells) / float{tile_side};
    const glm::ivec2 cell = place;
    const glm::vec2 part = place - glm::vec2(cell);
    const auto from = [&](int x, int y) {
      return glm::dot(slopes[(cell.y + y) % cells * cells + (cell.x + x) % cells], part - glm::vec2(x, y));
    };
    const glm::vec2 eased = part * part * part * (part * (part * 6.0F - 15.0F) + 10.0F);
    const float value = glm::mix(glm::mix(from(0, 0), from(1, 0), eased.x),
                                 glm::mix(from(0, 1), from(1, 1), eased.x), eased.y);
    tile[i] += weight * (folded ? 2 * std::abs(value) - 0.4F : value);
  }
}

}  // namespace

Mipmaps mipmaps_of(Pixels image) {
  Mipmaps levels;
  levels.push_back(std::move(image));
  while (levels.back().size != glm::ivec2(1)) levels.push_back(halved(levels.back()));
  return levels;
}

Pixels noise_tile() {
  std::minstd_rand chance(7);
  std::vector<float> clouds(std::size_t{tile_side} * tile_side);
  std::vector<float> wisps = clouds;
  std::vector<float> ripples = clouds;
  for (int octave = 0; octave < 5; ++octave) {
    const auto weight = static_cast<float>(std::pow(0.5, octave));
    add_octave(clouds, 5 << octave, 0.6F * weight, octave > 1, chance);
    if (octave < 4) add_octave(wisps, 6 << octave, 0.6F * weight, true, chance);
    if (octave < 3) add_octave(ripples, 9 << octave, 4 * weight * (octave == 2 ? 0.6F : 1), false, chance);
  }
  Pixels tile{glm::ivec2(tile_side)};
  for (int i = 0; i < tile_side * tile_side; ++i) {
    const int right = i - i % tile_side + (i + 1) % tile_side;
    const int below = (i + tile_side) % (tile_side * tile_side);
    const glm::vec4 texel(clouds[i], wisps[i], ripples[right] - ripples[i], ripples[below] - ripples[i]);
    tile.colours.emplace_back(glm::round(glm::clamp(texel + 0.5F, 0.0F, 1.0F) * 255.0F));
  }
  return tile;
}

}  // namespace sheaf::client
