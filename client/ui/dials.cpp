#include "client/ui/dials.h"

#include <imgui_internal.h>

#include <algorithm>
#include <glm/gtc/constants.hpp>

#include "world/text.h"

namespace sheaf::client {
namespace {

constexpr ImU32 brass = IM_COL32(196, 152, 74, 255);
constexpr ImU32 dark_brass = IM_COL32(122, 86, 38, 255);
constexpr ImU32 bright_brass = IM_COL32(238, 208, 136, 255);
constexpr ImU32 ivory = IM_COL32(252, 246, 228, 255);
constexpr float whole_turn = glm::two_pi<float>();

/// Draws round things about one centre. Angles are turns, clockwise from the top, and lengths are radii.
struct Lathe {
  glm::vec2 centre;
  float radius;
  ImDrawList& list = *ImGui::GetWindowDrawList();

  ImVec2 at(float angle, float out) const {
    return {centre.x + radius * out * std::sin(angle * whole_turn),
            centre.y - radius * out * std::cos(angle * whole_turn)};
  }
  void disc(float size, ImU32 colour, float angle = 0, float out = 0) const {
    list.AddCircleFilled(at(angle, out), radius * size, colour, 64);
  }
  void circle(float size, ImU32 colour, float pixels) const {
    list.AddCircle(at(0, 0), radius * size, colour, 64, pixels);
  }
  void spoke(float angle, float from, float to, ImU32 colour, float pixels) const {
    list.AddLine(at(angle, from), at(angle, to), colour, pixels);
  }
  /// A ring of brass, lit from the top left.
  void bezel(float size) const {
    disc(size, dark_brass);
    disc(size - 0.025F, bright_brass, -0.125F, 0.008F);
    disc(size - 0.04F, brass, 0.375F, 0.012F);
  }
};

bool has_short_faces(const Panel::Part& dial) {
  return std::ranges::all_of(dial.faces, [](const std::string& face) { return count_characters(face) <= 2; });
}

void write_about(Paper& paper, ImVec2 middle, const Words& words, float scale) {
  const glm::vec2 half = paper.measure(words) * scale / 2.0F;
  ImGui::SetCursorScreenPos({std::round(middle.x - half.x), std::round(middle.y - half.y)});
  paper.paragraph(words);
}

void draw_dial(Paper& paper, const Lathe& lathe, const Panel::Part& dial, float turned, float scale) {
  constexpr int knurls = 60;
  const auto faces = static_cast<float>(dial.faces.size());
  for (const float spread : {1.05F, 1.02F, 0.99F})
    lathe.disc(spread, ink::faded(ink::night, 0.08F), 0.45F, 0.04F);
  lathe.bezel(1);
  for (int knurl = 0; knurl < knurls; ++knurl) {
    lathe.spoke(static_cast<float>(knurl) / knurls - turned / faces, 0.9F, 0.97F,
                ink::faded(dark_brass, 0.6F), scale);
  }
  lathe.disc(0.87F, dark_brass);
  lathe.disc(0.855F, ivory);
  lathe.bezel(0.47F);
  const bool is_short = has_short_faces(dial);
  if (is_short) {
    lathe.disc(0.4F, dark_brass);
    lathe.disc(0.385F, ivory);
    write_about(paper, lathe.at(0, 0), {dial.faces[dial.index], Face::heading}, scale);
  } else {
    lathe.spoke(-turned / faces, 0.1F, 0.4F, dark_brass, 3 * scale);
  }
  for (std::size_t face = 0; face < dial.faces.size(); ++face) {
    const float angle = (static_cast<float>(face) - turned) / faces;
    const ImU32 colour = face == dial.index ? ink::red : ink::faint;
    if (is_short && dial.faces.size() <= 12) {
      write_about(paper, lathe.at(angle, 0.66F), {dial.faces[face], Face::small, colour}, scale);
      lathe.spoke(angle + 0.5F / faces, 0.47F, 0.855F, ink::faded(ink::faint, 0.3F), scale);
    } else {
      lathe.spoke(angle, 0.58F, 0.78F, colour, 2 * scale);
    }
  }
  lathe.list.AddTriangleFilled(lathe.at(-0.014F, 1.12F), lathe.at(0.014F, 1.12F), lathe.at(0, 0.86F),
                               ink::red);
}

std::optional<Gesture> gesture_on(const Lathe& lathe, const Panel::Part& dial, float turned) {
  const ImGuiIO& io = ImGui::GetIO();
  if (io.MouseWheel != 0) return Gesture{.steps = io.MouseWheel > 0 ? 1 : -1};
  if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return std::nullopt;
  const glm::vec2 way = glm::vec2(io.MousePos.x, io.MousePos.y) - lathe.centre;
  if (glm::length(way) < 0.47F * lathe.radius) return Gesture{.steps = 1};
  const auto faces = static_cast<float>(dial.faces.size());
  const float face = glm::mod(std::round(turned + std::atan2(way.x, -way.y) / whole_turn * faces), faces);
  return Gesture{.steps = 0, .face = static_cast<std::size_t>(face)};
}

}  // namespace

std::optional<Gesture> show_dial(Paper& paper, const Panel::Part& dial, float& turned, bool focused,
                                 float scale) {
  const float room = ImGui::GetContentRegionAvail().x;
  const float radius = std::min(room / 2.3F, 66 * scale);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const Lathe lathe{{corner.x + room / 2, corner.y + 1.15F * radius}, radius};
  const float way =
      std::remainder(static_cast<float>(dial.index) - turned, static_cast<float>(dial.faces.size()));
  turned += way * (1 - std::exp(-14 * ImGui::GetIO().DeltaTime));
  if (focused) lathe.circle(1.09F, ink::faded(ink::red, 0.65F), 1.5F * scale);
  draw_dial(paper, lathe, dial, turned, scale);

  ImGui::SetCursorScreenPos({lathe.centre.x - radius, corner.y});
  ImGui::InvisibleButton("dial", {2 * radius, 2.27F * radius});
  if (!ImGui::IsItemHovered()) return std::nullopt;
  ImGui::SetItemUsingMouseWheel();
  ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  return gesture_on(lathe, dial, turned);
}

void show_legend(Paper& paper, const Panel::Part& part) {
  if (part.kind == Panel::Part::Kind::dial && !has_short_faces(part)) paper.centred({part.faces[part.index]});
  if (!part.text.empty()) paper.centred({part.text, Face::small, ink::faint});
}

void show_lamp(bool lit, float scale) {
  constexpr ImU32 flame = IM_COL32(255, 176, 48, 255);
  const float room = ImGui::GetContentRegionAvail().x;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const Lathe lathe{{corner.x + room / 2, corner.y + 23 * scale}, 14 * scale};
  for (int halo = 0; lit && halo < 6; ++halo)
    lathe.disc(1.1F + 0.1F * static_cast<float>(halo), ink::faded(flame, 0.1F));
  lathe.disc(1, dark_brass);
  lathe.disc(0.92F, brass);
  lathe.disc(0.72F, lit ? flame : ink::black);
  // Lit and unlit differ in more than colour.
  if (lit) lathe.disc(0.46F, IM_COL32(255, 236, 170, 255));
  lathe.disc(0.16F, ink::faded(ivory, lit ? 1 : 0.45F), -0.125F, 0.34F);
  ImGui::Dummy({room, 42 * scale});
}

}  // namespace sheaf::client
