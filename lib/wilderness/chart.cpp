#include "wilderness/chart.h"

#include <algorithm>
#include <cmath>

namespace sheaf::wild {
namespace {

using Colour = glm::vec3;

Colour rgb(int hex) {
  return {hex >> 16, (hex >> 8) & 0xff, hex & 0xff};
}

Colour blend(Colour from, Colour to, float value, float least, float most) {
  return glm::mix(from, to, std::clamp((value - least) / (most - least), 0.F, 1.F));
}

/// What covers dry ground, from where it is dry to where it is moist.
std::pair<int, int> tints_of(Sector sector) {
  switch (sector) {
    case Sector::beach:
      return {0xeadcae, 0xd9cfa4};
    case Sector::marsh:
      return {0x93a56e, 0x7a9b74};
    case Sector::field:
      return {0xbfc27c, 0x7fae5e};
    case Sector::tundra:
      return {0xc2c0a8, 0xa3b5a2};
    case Sector::desert:
      return {0xe6c283, 0xd6c78a};
    case Sector::forest:
      return {0x6c9150, 0x437c47};
    case Sector::taiga:
      return {0x628268, 0x44705f};
    case Sector::jungle:
      return {0x4c8f43, 0x237442};
    case Sector::hills:
      return {0xa39d68, 0x7f9460};
    case Sector::mountain:
      return {0xa8957a, 0x8f8c7a};
    case Sector::high_mountain:
      return {0xa89e94, 0x9c9a98};
    case Sector::wasteland:
      return {0xb9aebb, 0x74627a};
    case Sector::volcano:
      return {0x7a6660, 0x5f5a5e};
    default:
      return {0xd9cfa4, 0xd9cfa4};
  }
}

class Painter {
 public:
  explicit Painter(const Patch& patch)
      : patch_(patch),
        spacing_(static_cast<float>(cell_metres * patch.window.step)),
        shade_(cast_shadows()) {}

  Colour colour(glm::ivec2 at) const {
    const std::size_t index = patch_.index(at);
    const Sector sector = patch_.cells[index].sector;
    const float grain = scatter(patch_.window.first + at * patch_.window.step);
    if (sector == Sector::road || sector == Sector::ford)
      return rgb(sector == Sector::road ? 0xf6e7c1 : 0xcfe0d8);
    if (sector == Sector::lava) return glm::mix(rgb(0xf0501a), rgb(0xffa02e), grain * grain);
    if (patch_.is_wet(index)) return water(at);
    Colour colour = cover(at, grain) * light(at);
    if (beside(at, [&](std::size_t other) { return patch_.cells[other].sector == Sector::road; })) {
      colour = glm::mix(colour, rgb(0x5e4026), 0.7F);
    }
    return colour;
  }

 private:
  std::size_t nearest(glm::ivec2 at) const {
    return patch_.index(glm::clamp(at, glm::ivec2(0), patch_.window.size - 1));
  }

  template <class Test>
  bool beside(glm::ivec2 at, Test test) const {
    return test(nearest({at.x - 1, at.y})) || test(nearest({at.x + 1, at.y})) ||
           test(nearest({at.x, at.y - 1})) || test(nearest({at.x, at.y + 1}));
  }

  glm::vec2 slope(glm::ivec2 at, int reach) const {
    const auto ground = [&](int x, int y) { return patch_.ground[nearest({at.x + x, at.y + y})]; };
    return glm::vec2(ground(reach, 0) - ground(-reach, 0), ground(0, reach) - ground(0, -reach)) /
           (spacing_ * static_cast<float>(2 * reach));
  }

  /// How deep in shadow each cell is, from 0 to 1. Each hands its shadow on to the south-east.
  std::vector<float> cast_shadows() const {
    const float fall = spacing_ * 0.55F;
    std::vector<float> tops(patch_.ground.size());
    for (int y = 0; y < patch_.window.size.y; ++y) {
      for (int x = 0; x < patch_.window.size.x; ++x) {
        const std::size_t index = patch_.index({x, y});
        const float handed = x == 0 || y == 0 ? 0
                                              : 0.6F * tops[patch_.index({x - 1, y - 1})] +
                                                    0.2F * (tops[index - 1] + tops[patch_.index({x, y - 1})]);
        tops[index] = std::max({patch_.ground[index], patch_.water[index], handed - fall});
      }
    }
    for (std::size_t each = 0; each < tops.size(); ++each) {
      tops[each] = std::min((tops[each] - std::max(patch_.ground[each], patch_.water[each])) / 14, 1.F);
    }
    return tops;
  }

  /// Warm where the sun falls and cool where only the sky does.
  Colour light(glm::ivec2 at) const {
    const glm::vec2 tilt = slope(at, 1) * 0.7F + slope(at, 4) * 0.9F;
    const float facing = glm::dot(glm::normalize(glm::vec3(-tilt, 1)), glm::vec3(-0.52F, -0.52F, 0.68F));
    const float sun = std::max(facing, 0.F) * (1 - 0.5F * shade_[patch_.index(at)]);
    return Colour(0.43F, 0.47F, 0.58F) + sun * Colour(0.84F, 0.77F, 0.6F);
  }

  Colour tint(glm::ivec2 at) const {
    const Cell& cell = patch_.cells[nearest(at)];
    const auto [dry, moist] = tints_of(cell.sector);
    const bool is_waste = cell.sector == Sector::wasteland;
    return blend(rgb(dry), rgb(moist), cell.moisture, is_waste ? 0 : 70, is_waste ? 90 : 180);
  }

  Colour cover(glm::ivec2 at, float grain) const {
    const Cell& cell = patch_.cells[patch_.index(at)];
    Colour colour = tint(at) * 2.F;
    for (const glm::ivec2 step : {glm::ivec2(2, 1), {-1, 2}, {-2, -1}, {1, -2}}) {
      const bool is_alike = patch_.cells[nearest(at + step)].sector <= Sector::high_mountain &&
                            !patch_.is_wet(nearest(at + step));
      colour += tint(is_alike ? at + step : at);
    }
    const bool is_wooded = cell.sector >= Sector::forest && cell.sector <= Sector::jungle;
    colour *= (1 + (grain - 0.5F) * (is_wooded ? 0.26F : 0.04F)) / 6;
    if (cell.sector == Sector::marsh && grain > 0.9F) return rgb(0x5fa3b0);
    if (cell.sector != Sector::mountain && cell.sector != Sector::high_mountain) return colour;
    const float snow = patch_.ground[patch_.index(at)] - 3.F * static_cast<float>(cell.temperature) -
                       40 * glm::length(slope(at, 1));
    return blend(colour, rgb(0xf4f6fa), snow, 140, 175);
  }

  Colour water(glm::ivec2 at) const {
    const std::size_t index = patch_.index(at);
    const float depth = patch_.water[index] - patch_.ground[index];
    const bool is_shore = beside(at, [&](std::size_t other) { return !patch_.is_wet(other); });
    if (patch_.cells[index].sector > Sector::shallows) {
      return blend(rgb(is_shore ? 0x3f86a8 : 0x5aaac8), rgb(0x2c6f9e), depth, 1, 10);
    }
    Colour colour = blend(rgb(0x8fd3cf), rgb(0x4aa3bd), depth, 0, 5);
    colour = blend(colour, rgb(0x2a6f9f), depth, 4, 16);
    colour = blend(colour, rgb(0x15365f), depth, 12, 44);
    if (is_shore) colour = glm::mix(colour, rgb(0xeaf6f2), 0.55F);
    const glm::vec2 tilt = slope(at, 3);
    return colour * (1 + std::clamp((tilt.x + tilt.y) * 0.55F, -0.12F, 0.12F) - 0.2F * shade_[index]);
  }

  const Patch& patch_;
  float spacing_;  ///< Metres from a pixel to the next.
  std::vector<float> shade_;
};

}  // namespace

std::vector<glm::u8vec4> draw_chart(const Patch& patch) {
  const Painter painter(patch);
  std::vector<glm::u8vec4> pixels;
  pixels.reserve(patch.cells.size());
  for (int y = 0; y < patch.window.size.y; ++y) {
    for (int x = 0; x < patch.window.size.x; ++x) {
      pixels.emplace_back(glm::clamp(painter.colour({x, y}), 0.F, 255.F), 255);
    }
  }
  return pixels;
}

}  // namespace sheaf::wild
