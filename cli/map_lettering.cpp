#include "cli/map_lettering.h"

#include <stb/stb_truetype.h>
#include <utf8proc.h>

#include <algorithm>
#include <memory>

#include "system/files.h"
#include "world/error.h"

namespace sheaf {
namespace {

using Ink = glm::vec3;
using Pixel = glm::ivec2;

constexpr Ink pale_ink{255, 250, 236};
constexpr Ink dark_ink{24, 26, 34};
constexpr Ink water_ink{205, 240, 255};
constexpr Ink quest_ink{255, 205, 84};

void dab(Pixels& map, Pixel at, Ink ink, float cover) {
  if (at != glm::clamp(at, Pixel(0), map.size - 1)) return;
  glm::u8vec4& colour = map.colours[at.y * map.size.x + at.x];
  colour = {glm::mix(Ink(colour), ink, std::clamp(cover, 0.F, 1.F)), 255};
}

/// How much of each pixel of a rectangle is inked.
struct Stencil {
  Pixel size{0};
  std::vector<float> cover = std::vector<float>(std::size_t{1} * size.x * size.y);

  float& at(Pixel pixel) { return cover[pixel.y * size.x + pixel.x]; }

  /// With a dark halo, so that it can be read on snow as on the sea.
  void print(Pixels& map, Pixel corner, Ink ink) const {
    for (const int reach : {3, 0}) {
      for (int each = 0; each < std::ssize(cover); ++each) {
        if (cover[each] == 0) continue;
        const Pixel pixel = corner + Pixel(each % size.x, each / size.x);
        for (int y = -reach; y <= reach; ++y) {
          for (int x = -reach; x <= reach; ++x) {
            const float share = reach == 0 ? 1.15F : 0.62F / static_cast<float>(1 + x * x + y * y);
            dab(map, pixel + Pixel(x, y), reach == 0 ? ink : dark_ink, cover[each] * share);
          }
        }
      }
    }
  }
};

class Typeface {
 public:
  explicit Typeface(std::string_view cut) {
    const Path file = fmt::format("/usr/share/fonts/opentype/ebgaramond/EBGaramond08-{}.otf", cut);
    if (!exists(file)) fail("{} is missing: install fonts-ebgaramond, or pass --no-names", file.string());
    bytes_ = read_file(file);
    if (stbtt_InitFont(&font_, reinterpret_cast<const unsigned char*>(bytes_.data()), 0) == 0) {
      fail("{} is damaged", file.string());
    }
  }
  Typeface(const Typeface&) = delete;
  Typeface& operator=(const Typeface&) = delete;

  Stencil set(std::string_view text, int height, float spacing = 0) const {
    std::vector<int> letters(text.size());
    letters.resize(utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                      std::ssize(text), letters.data(), std::ssize(letters),
                                      UTF8PROC_COMPOSE));
    const float scale = stbtt_ScaleForPixelHeight(&font_, static_cast<float>(height));
    std::vector<float> starts{4};
    for (const int letter : letters) {
      int advance = 0;
      stbtt_GetCodepointHMetrics(&font_, letter, &advance, nullptr);
      starts.push_back(starts.back() + static_cast<float>(advance) * scale + spacing);
    }
    Stencil stencil{{static_cast<int>(starts.back() - spacing) + 4, height}};
    for (std::size_t each = 0; each < letters.size(); ++each) {
      Pixel size{0};
      Pixel offset{0};
      const std::unique_ptr<unsigned char, decltype(&std::free)> glyph(
          stbtt_GetCodepointBitmapSubpixel(&font_, scale, scale, glm::fract(starts[each]), 0, letters[each],
                                           &size.x, &size.y, &offset.x, &offset.y),
          &std::free);
      offset += Pixel(starts[each], height * 18 / 25);
      for (int dot = 0; dot < size.x * size.y; ++dot) {
        const Pixel pixel = offset + Pixel(dot % size.x, dot / size.x);
        if (pixel != glm::clamp(pixel, Pixel(0), stencil.size - 1)) continue;
        stencil.at(pixel) += static_cast<float>(glyph.get()[dot]) / 255;
      }
    }
    return stencil;
  }

 private:
  std::string bytes_;
  stbtt_fontinfo font_{};
};

/// `outside` gives how many pixels a place is from the shape's edge.
Stencil mark_of(float (*outside)(glm::vec2)) {
  Stencil stencil{{15, 15}};
  for (int each = 0; each < 15 * 15; ++each) {
    stencil.cover[each] = std::clamp(0.5F - outside(Pixel(each % 15, each / 15) - 7), 0.F, 1.F);
  }
  return stencil;
}

float outside_ring(glm::vec2 at) {
  return std::abs(glm::length(at) - 4) - 1.2F;
}

float outside_peak(glm::vec2 at) {
  return std::max(at.y - 4, std::abs(at.x) * 0.87F - at.y * 0.5F - 3);
}

float outside_diamond(glm::vec2 at) {
  return (std::abs(at.x) + std::abs(at.y)) * 0.71F - 4.4F;
}

float outside_square(glm::vec2 at) {
  return std::max(std::abs(at.x), std::abs(at.y)) - 5;
}

/// Keeps what is printed from overlapping, and off roads and inland water.
class MapSheet {
 public:
  MapSheet(const wild::Patch& land, Pixels& map) : land_(land), map_(map) {}

  void print(const Stencil& stencil, Pixel corner, Ink ink) {
    stencil.print(map_, corner, ink);
    taken_.emplace_back(corner, corner + stencil.size);
  }

  /// At the best free place beside one of `anchors`, if there is any. With no gap, it may lie on one.
  void print_near(const Stencil& stencil, const std::vector<Pixel>& anchors, int gap, Ink ink) {
    constexpr std::array<Pixel, 9> sides{
        {{0, 0}, {1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {1, 1}, {-1, -1}, {-1, 1}}};
    std::optional<Pixel> best;
    int least = std::numeric_limits<int>::max();
    for (int anchor = 0; anchor < std::ssize(anchors); ++anchor) {
      for (int choice = gap == 0 ? 0 : 1; choice < 3 * std::ssize(sides); ++choice) {
        const Pixel side = sides[choice % sides.size()];
        const int further = 10 * (choice / static_cast<int>(sides.size()));
        const Pixel corner = anchors[anchor] + side * (gap + further) + (side - 1) * stencil.size / 2;
        const int remoteness =
            3 * choice + 3 * further + 8 * std::abs(2 * anchor + 1 - static_cast<int>(anchors.size()));
        if (remoteness >= least || !is_free(corner, corner + stencil.size)) continue;
        const int cost = remoteness + hidden_by(corner, stencil.size);
        if (cost < least) best = corner;
        least = std::min(least, cost);
      }
    }
    if (best) print(stencil, *best, ink);
  }

 private:
  int hidden_by(Pixel corner, Pixel size) const {
    int count = 0;
    for (int each = 0; each < size.x * size.y; ++each) {
      const wild::Sector sector =
          land_.cells[land_.index(corner + Pixel(each % size.x, each / size.x))].sector;
      count += sector >= wild::Sector::river && sector <= wild::Sector::ford ? 1 : 0;
    }
    return count;
  }

  bool is_free(Pixel low, Pixel high) const {
    return std::min(low.x, low.y) >= 0 && high.x <= map_.size.x && high.y <= map_.size.y &&
           std::ranges::none_of(taken_, [&](const auto& box) {
             return glm::all(glm::lessThan(low, box.second)) && glm::all(glm::lessThan(box.first, high));
           });
  }

  const wild::Patch& land_;
  Pixels& map_;
  std::vector<std::pair<Pixel, Pixel>> taken_;
};

void print_title(MapSheet& sheet, const Typeface& face, const std::string& title) {
  constexpr int kilometre = static_cast<int>(1000 / wild::cell_metres);
  Stencil bar{{kilometre + 2, 10}};
  for (int x = 0; x < bar.size.x; ++x) {
    for (int y = x % 50 < 2 ? 0 : 8; y < bar.size.y; ++y) bar.at({x, y}) = 1;
  }
  const Pixel corner{90, wild::map_cells - 190};
  sheet.print(face.set(title, 84, 3), corner, pale_ink);
  sheet.print(bar, corner + Pixel(6, 104), pale_ink);
  sheet.print(face.set("1 km", 26), corner + Pixel(kilometre + 18, 94), pale_ink);
}

Pixel middle_of(const wild::Region& region) {
  Pixel sum = region.at;
  for (const Pixel corner : region.outline) sum += corner;
  return sum / std::max(static_cast<int>(region.outline.size()), 1);
}

void draw_border(const wild::Region& region, Pixels& map) {
  constexpr std::array inks{pale_ink, Ink(255, 110, 110), quest_ink};
  const int reach = static_cast<int>(region.radius / wild::cell_metres);
  Pixel low = region.outline.empty() ? region.at - reach : region.outline.front();
  Pixel high = region.outline.empty() ? region.at + reach : region.outline.front();
  for (const Pixel corner : region.outline) {
    low = glm::min(low, corner);
    high = glm::max(high, corner);
  }
  low = glm::max(low - 1, 0);
  high = glm::min(high + 1, map.size - 1);
  // The line is two pixels wide, so every other one is enough.
  for (int y = low.y; y <= high.y; y += 2) {
    for (int x = low.x; x <= high.x; x += 2) {
      const bool is_inside = region.holds({x, y});
      if (is_inside == region.holds({x + 2, y}) && is_inside == region.holds({x, y + 2})) continue;
      for (int dot = 0; dot < 4; ++dot) {
        dab(map, {x + dot % 2, y + dot / 2}, inks.at(static_cast<std::size_t>(region.kind)), 0.8F);
      }
    }
  }
}

}  // namespace

void letter_map(const wild::Layers& layers, const wild::Patch& land, Pixels& map) {
  const Typeface upright("Regular");
  const Typeface italic("Italic");
  MapSheet sheet(land, map);
  print_title(sheet, upright, layers.name);
  const auto ink_of = [](const wild::Landmark& landmark) {
    return landmark.kind == wild::Landmark::Kind::quest ? quest_ink : pale_ink;
  };
  const std::array marks{mark_of(outside_ring), mark_of(outside_peak), mark_of(outside_diamond)};
  for (const wild::Site& site : layers.sites) sheet.print(mark_of(outside_square), site.at - 7, pale_ink);
  for (const wild::Landmark& landmark : layers.landmarks) {
    sheet.print(marks.at(static_cast<std::size_t>(landmark.kind)), landmark.at - 7, ink_of(landmark));
  }
  for (const wild::Site& site : layers.sites)
    sheet.print_near(upright.set(site.name, 26), {site.at}, 9, pale_ink);
  for (const wild::Landmark& landmark : layers.landmarks) {
    sheet.print_near(upright.set(landmark.name, 22), {landmark.at}, 8, ink_of(landmark));
  }
  for (const wild::Feature& feature : layers.features) {
    using Kind = wild::Feature::Kind;
    const int gap = feature.kind == Kind::wasteland ? 0 : 6 + static_cast<int>(feature.radius / 7);
    const bool is_water = feature.kind >= Kind::lake && feature.kind <= Kind::canal;
    sheet.print_near(italic.set(feature.name, 22, 0.6F),
                     feature.path.empty() ? std::vector{feature.at} : feature.path, gap,
                     is_water ? water_ink : pale_ink);
  }
  for (const wild::Region& region : layers.regions) {
    if (region.kind != wild::Region::Kind::geographic) continue;
    sheet.print_near(italic.set(region.name, 32, 4), {middle_of(region)}, 0, pale_ink);
  }
}

void draw_guides(const wild::Layers& layers, Pixels& map) {
  const Typeface face("Regular");
  for (int line = 100; line < wild::map_cells; line += 100) {
    for (int along = 0; along < wild::map_cells; ++along) {
      for (const Pixel pixel : {Pixel(line, along), {along, line}}) dab(map, pixel, pale_ink, 0.25F);
    }
    const Stencil number = face.set(std::to_string(line), 24);
    for (const Pixel corner : {Pixel(line, 4), {4, line}}) number.print(map, corner, pale_ink);
  }
  for (const wild::Region& region : layers.regions) draw_border(region, map);
  const Stencil dot = mark_of([](glm::vec2 at) { return glm::length(at) - 2.5F; });
  for (const wild::Feature& feature : layers.features) {
    for (const Pixel point : feature.path) dot.print(map, point - 7, Ink(255, 90, 220));
  }
}

}  // namespace sheaf
