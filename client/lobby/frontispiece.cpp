#include "client/lobby/frontispiece.h"

#include <cmath>
#include <random>

namespace sheaf::client {
namespace {

struct Weather {
  glm::vec3 zenith;
  glm::vec3 horizon;
  glm::vec3 land;
  int stars = 0;
};

const std::array<Weather, 4> weathers{{{{44, 58, 98}, {244, 186, 126}, {34, 36, 52}, 24},
                                       {{92, 138, 166}, {246, 230, 190}, {36, 66, 58}, 0},
                                       {{16, 24, 52}, {112, 140, 166}, {12, 20, 34}, 70},
                                       {{86, 66, 104}, {240, 164, 124}, {52, 32, 44}, 10}}};

ImU32 paint_of(glm::vec3 colour, float opacity = 1) {
  return ImColor(colour.r / 255, colour.g / 255, colour.b / 255, opacity);
}

class Landscape {
 public:
  Landscape(const std::string& seed, ImVec2 low, ImVec2 size) : low_(low), size_(size) {
    std::seed_seq sequence(seed.begin(), seed.end());
    random_.seed(sequence);
    weather_ = weathers.at(seed.empty() ? 0 : random_() % weathers.size());
  }

  void draw() {
    draw_sky();
    constexpr int ridges = 5;
    for (int ridge = 0; ridge < ridges; ++ridge) draw_ridge(static_cast<float>(ridge) / (ridges - 1));
  }

 private:
  float between(float least, float most) {
    return std::lerp(least, most, static_cast<float>(random_() % 1000) / 1000);
  }
  ImVec2 at(float x, float y) const { return {low_.x + x * size_.x, low_.y + y * size_.y}; }

  void draw_sky() {
    const ImU32 zenith = paint_of(weather_.zenith);
    const ImU32 horizon = paint_of(weather_.horizon);
    list_.AddRectFilled(at(0, 0.5F), at(1, 1), horizon);
    list_.AddRectFilledMultiColor(at(0, 0), at(1, 0.6F), zenith, zenith, horizon, horizon);
    constexpr glm::vec3 light(255, 246, 220);
    for (int star = 0; star < weather_.stars; ++star) {
      const glm::vec3 spark{between(0, 1), between(0, 0.36F), between(0.002F, 0.005F)};
      list_.AddCircleFilled(at(spark.x, spark.y), spark.z * size_.y, paint_of(light, 0.9F - 2 * spark.y), 6);
    }
    const glm::vec2 sun{between(0.18F, 0.42F), between(0.3F, 0.4F)};
    for (int halo = 1; halo <= 14; ++halo) {
      list_.AddCircleFilled(at(sun.x, sun.y), (0.06F + 0.018F * static_cast<float>(halo)) * size_.y,
                            paint_of(light, 0.022F));
    }
    list_.AddCircleFilled(at(sun.x, sun.y), 0.06F * size_.y, paint_of(light));
  }

  /// `nearness` is from 0 to 1.
  void draw_ridge(float nearness) {
    const glm::vec3 phase{between(0, 6), between(0, 6), between(0, 6)};
    const auto crest = [&](float x) {
      return 0.52F + 0.36F * nearness + 0.05F * std::sin(5 * x + phase.x) +
             (0.026F - 0.018F * nearness) * (std::sin(14 * x + phase.y) + 0.35F * std::sin(37 * x + phase.z));
    };
    const glm::vec3 haze = glm::mix(weather_.horizon, weather_.zenith, 0.4F);
    const ImU32 colour = paint_of(glm::mix(haze, weather_.land, 0.12F + 0.88F * nearness));
    const ImU32 mist = paint_of(glm::mix(haze, weather_.land, nearness * nearness));
    constexpr int steps = 96;
    for (int step = 0; step <= steps; ++step) {
      const float x = static_cast<float>(step) / steps;
      const float next = x + 1.0F / steps;
      list_.PathLineTo(at(x, crest(x)));
      list_.PrimReserve(6, 6);
      for (const glm::vec2 corner :
           {glm::vec2(x, crest(x)), {next, crest(next)}, {next, 1}, {x, crest(x)}, {next, 1}, {x, 1}})
        list_.PrimVtx(at(corner.x, corner.y), ImGui::GetFontTexUvWhitePixel(), corner.y < 1 ? colour : mist);
    }
    list_.PathStroke(colour, 0, 1.5F);
    if (nearness != 0.75F) return;
    const float x = between(0.6F, 0.8F);
    draw_tower({x, crest(x)}, colour);
  }

  void draw_tower(glm::vec2 foot, ImU32 colour) {
    const auto near = [&](float across, float up) {
      return at(foot.x + across * size_.y / size_.x, foot.y - up);
    };
    list_.AddQuadFilled(near(-0.04F, -0.04F), near(-0.028F, 0.24F), near(0.028F, 0.24F), near(0.04F, -0.04F),
                        colour);
    list_.AddTriangleFilled(near(-0.046F, 0.235F), near(0, 0.34F), near(0.046F, 0.235F), colour);
    list_.AddRectFilled(near(0, 0.06F), near(0.13F, -0.05F), colour);
    list_.AddTriangleFilled(near(0, 0.055F), near(0.06F, 0.11F), near(0.145F, 0.055F), colour);
    const auto flame = static_cast<float>(0.88 + 0.12 * std::sin(2.3 * ImGui::GetTime()));
    list_.AddRectFilled(near(-0.008F, 0.205F), near(0.008F, 0.17F), paint_of({255, 208, 120}, flame));
  }

  ImDrawList& list_ = *ImGui::GetWindowDrawList();
  ImVec2 low_;
  ImVec2 size_;
  std::minstd_rand random_;
  Weather weather_;
};

}  // namespace

void draw_table(Paper& paper) {
  paper.veil(1);
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  const auto rim = [&](int step) {
    const float angle = static_cast<float>(step) * 6.2832F / 48;
    return paper.pixels(paper.screen() * (0.5F + 0.74F * glm::vec2(std::cos(angle), std::sin(angle))));
  };
  const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
  constexpr glm::vec3 lamplight(132, 90, 52);
  for (int step = 0; step < 48; ++step) {
    list.PrimReserve(3, 3);
    list.PrimVtx(paper.pixels(paper.screen() * glm::vec2(0.5F, 0.42F)), white, paint_of(lamplight));
    for (const int side : {step, step + 1}) list.PrimVtx(rim(side), white, paint_of(lamplight, 0));
  }
}

void draw_frontispiece(Paper& paper, const std::string& seed, float height) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, height * paper.scale()});
  const ImVec2 low = ImGui::GetItemRectMin();
  const ImVec2 high = ImGui::GetItemRectMax();
  const float margin = std::round(6 * paper.scale());
  const ImVec2 inner_low(low.x + margin, low.y + margin);
  const ImVec2 inner_high(high.x - margin, high.y - margin);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(inner_low, inner_high, true);
  Landscape(seed, inner_low, {inner_high.x - inner_low.x, inner_high.y - inner_low.y}).draw();
  list.PopClipRect();
  list.AddRect(inner_low, inner_high, ink::black, 0, 0, paper.scale());
  list.AddRect({low.x + paper.scale(), low.y + paper.scale()},
               {high.x - paper.scale(), high.y - paper.scale()}, ink::faded(ink::faint, 0.6F), 0, 0,
               paper.scale());
}

}  // namespace sheaf::client
