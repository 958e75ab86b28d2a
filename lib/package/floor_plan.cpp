#include "package/floor_plan.h"

#include <stb/stb_easy_font.h>

#include <glm/gtx/color_space.hpp>
#include <numeric>

#include "package/reachability.h"

namespace sheaf {
namespace {

constexpr int plan_side = 1100;
constexpr int margin = 50;
constexpr int key_width = 380;
constexpr int line_height = 26;
constexpr glm::vec3 ink{0.13F, 0.11F, 0.1F};
constexpr glm::vec3 paper{0.98F, 0.96F, 0.91F};
constexpr glm::vec3 thing_colour{0.85F, 0.4F, 0};
constexpr glm::vec3 spawn_colour{0, 0.5F, 0.2F};

/// From green round to purple, which leaves red and yellow to mean other things.
glm::vec3 colour_of(std::string_view name, float saturation) {
  const unsigned mixed = std::accumulate(name.begin(), name.end(), 0U,
                                         [](unsigned sum, char letter) { return sum * 31 + letter; });
  return glm::rgbColor(glm::vec3(90 + mixed * 137 % 220, saturation, 0.9F));
}

class Canvas {
 public:
  explicit Canvas(glm::ivec2 size) : pixels_{size} {
    pixels_.colours.assign(1UL * size.x * size.y, shown(paper));
  }

  Pixels take() { return std::move(pixels_); }

  /// A convex outline.
  void fill(const std::vector<Vec2>& corners, glm::vec3 colour) {
    const auto [top, bottom] = std::ranges::minmax(corners, {}, [](Vec2 corner) { return corner.y; });
    for (int y = pixel(top.y, 1); y < pixel(bottom.y, 1); ++y) {
      double left = infinity;
      double right = -infinity;
      for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 a = corners[i];
        const Vec2 b = corners[(i + 1) % corners.size()];
        if ((a.y <= y + 0.5) == (b.y <= y + 0.5)) continue;
        const double x = std::lerp(a.x, b.x, (y + 0.5 - a.y) / (b.y - a.y));
        left = std::min(left, x);
        right = std::max(right, x);
      }
      for (int x = pixel(left, 0); x < pixel(right, 0); ++x)
        pixels_.colours[y * pixels_.size.x + x] = shown(colour);
    }
  }

  void box(Vec2 low, Vec2 high, glm::vec3 colour) {
    fill({low, {high.x, low.y}, high, {low.x, high.y}}, colour);
  }

  void line(Vec2 from, Vec2 to, double width, glm::vec3 colour) {
    if (from == to) return;
    const Vec2 aside = glm::normalize(Vec2(to.y - from.y, from.x - to.x)) * (width / 2);
    fill({from + aside, to + aside, to - aside, from - aside}, colour);
  }

  /// The font has only ASCII.
  void write(Vec2 place, std::string text, glm::vec3 colour) {
    struct Corner {
      glm::vec3 place;
      glm::u8vec4 colour;
    };
    std::erase_if(text, [](unsigned char letter) { return letter >= 0x80 && letter < 0xC0; });
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' ' || letter > '~'; }, '?');
    text.resize(std::min<std::size_t>(text.size(), 28));
    std::vector<std::array<Corner, 4>> strokes(text.size() * 16);
    strokes.resize(stb_easy_font_print(0, 0, text.data(), nullptr, strokes.data(),
                                       static_cast<int>(strokes.size() * sizeof strokes[0])));
    for (const double halo : {1.5, 0.0}) {
      for (const auto& stroke : strokes) {
        box(place + 2.0 * Vec2(stroke[0].place) - halo, place + 2.0 * Vec2(stroke[2].place) + halo,
            halo > 0 ? paper : colour);
      }
    }
  }

 private:
  static glm::u8vec4 shown(glm::vec3 colour) { return {glm::clamp(colour, 0.0F, 1.0F) * 255.0F, 255}; }
  int pixel(double place, int axis) const {
    return static_cast<int>(std::clamp(std::round(place), 0.0, 1.0 * pixels_.size[axis]));
  }

  Pixels pixels_;
};

class Plan {
 public:
  explicit Plan(const Layout& layout) : layout_(layout) {
    for (const glm::vec3& corner : layout.floor.corners) bounds_.add(corner);
    const Vec2 extent = flat(bounds_.high - bounds_.low);
    scale_ = (plan_side - 2 * margin) / std::max({extent.x, extent.y, 1.0});
  }

  Pixels draw() {
    draw_cells();
    for (const Thing& thing : layout_.things) mark(thing.bounds.centre(), thing.name, thing_colour);
    for (const Spawn& spawn : layout_.spawns) {
      const Vec2 place = on_plan(spawn.footing.point);
      canvas_.line(place, place + direction_of(spawn.heading) * 24.0, 3, spawn_colour);
      mark(spawn.footing.point, spawn.name, spawn_colour);
    }
    draw_key();
    return canvas_.take();
  }

 private:
  Vec2 on_plan(Vec3 point) const { return flat(point - bounds_.centre()) * scale_ + plan_side / 2.0; }

  /// The lowest first, and the higher the paler.
  void draw_cells() {
    const Floor& floor = layout_.floor;
    const std::vector<bool> reachable = reachable_cells(layout_);
    std::vector<std::pair<double, CellId>> order;
    order.reserve(floor.cells.size());
    for (CellId cell = 0; cell < floor.cells.size(); ++cell)
      order.emplace_back(floor.centre(cell).point.y, cell);
    std::ranges::sort(order);
    for (const auto& [height, cell] : order) {
      const Marking marking = marking_of(floor, cell, reachable[cell]);
      key_.emplace(marking.name, marking.colour);
      const auto depth =
          static_cast<float>((bounds_.high.y - height) / std::max(bounds_.high.y - bounds_.low.y, 3.0));
      std::vector<Vec2> corners;
      for (const glm::vec3& corner : floor.corners_of(cell)) corners.push_back(on_plan(corner));
      canvas_.fill(corners, marking.colour * (1 - 0.3F * depth));
      for (std::size_t i = 0; i < corners.size(); ++i)
        canvas_.line(corners[i], corners[(i + 1) % corners.size()], 1.5, ink);
      // That leaves ink only where one cannot step across.
      for (const Portal& portal : floor.portals_of(cell)) {
        canvas_.line(on_plan({portal.start.x, 0, portal.start.y}), on_plan({portal.end.x, 0, portal.end.y}),
                     2.5, marking.colour * (0.96F - 0.3F * depth));
      }
    }
  }

  void mark(Vec3 point, const std::string& name, glm::vec3 colour) {
    const Vec2 place = glm::clamp(on_plan(point), 10.0, plan_side - 10.0);
    canvas_.box(place - 7.0, place + 7.0, paper);
    canvas_.box(place - 5.0, place + 5.0, colour);
    canvas_.write(place + Vec2(11, -7), name, colour * 0.8F);
  }

  void draw_key() {
    Vec2 place(plan_side + 20, margin);
    const double metres = std::pow(10, std::floor(std::log10(300 / scale_)));
    canvas_.write(place, fmt::format("{:g} m; -Z is up", metres), ink);
    canvas_.line(place + Vec2(0, 26), place + Vec2(metres * scale_, 26), 4, ink);
    place.y += line_height;
    key_.insert({{"spawn", spawn_colour}, {"thing", thing_colour}});
    for (const auto& [name, colour] : key_) {
      place.y += line_height;
      canvas_.box(place, place + 18.0, colour);
      canvas_.write(place + Vec2(28, 2), name, ink);
    }
  }

  const Layout& layout_;
  Box bounds_;
  double scale_ = 1;  ///< Pixels in a metre.
  Canvas canvas_{{plan_side + key_width, plan_side}};
  std::map<std::string, glm::vec3> key_;
};

}  // namespace

Marking marking_of(const Floor& floor, CellId cell, bool reachable) {
  const Zone& zone = floor.zone_at({cell});
  const std::string_view cosmetic = floor.cosmetic_region_of(cell);
  const Surface surface = floor.cells[cell].finish.surface;
  if (!reachable) return {"cannot be reached", {0.9F, 0.25F, 0.2F}};
  if (!zone.region.empty()) return {"sticky: " + zone.region, colour_of(zone.region, 0.65F)};
  if (zone.carrier) return {"moves", {0.95F, 0.6F, 0.3F}};
  if (!zone.when.always()) return {"depends on state", {0.98F, 0.85F, 0.25F}};
  if (!cosmetic.empty()) return {fmt::format("cosmetic: {}", cosmetic), colour_of(cosmetic, 0.3F)};
  if (surface == Surface::water) return {"water", {0.3F, 0.5F, 0.95F}};
  if (surface == Surface::ladder) return {"ladder", {0.6F, 0.4F, 0.2F}};
  return {"floor", {0.68F, 0.86F, 0.86F}};
}

Pixels draw_floor_plan(const Layout& layout) {
  return Plan(layout).draw();
}

}  // namespace sheaf
