#include "client/ui/fonts.h"

#include <imgui_internal.h>

#include <glm/gtc/noise.hpp>

#include "system/files.h"
#include "world/error.h"

namespace sheaf::client {
namespace {

struct Cut {
  const char* file;
  const char* family;
  float size;  ///< Pixels, in a window 720 high.
};

constexpr const char* regular = "/usr/share/fonts/opentype/ebgaramond/EBGaramond12-Regular.otf";
constexpr const char* sturdy = "/usr/share/fonts/opentype/ebgaramond/EBGaramond08-Regular.otf";
constexpr const char* italic = "/usr/share/fonts/opentype/ebgaramond/EBGaramond12-Italic.otf";
/// In the order of Face.
constexpr std::array cuts{Cut{sturdy, "EB Garamond 08", 23}, Cut{italic, "EB Garamond 12", 24},
                          Cut{sturdy, "EB Garamond 08", 19}, Cut{regular, "EB Garamond 12", 38},
                          Cut{regular, "EB Garamond 12", 84}};

/// Latin-1, and dashes, quotation marks and the ellipsis.
constexpr std::array<ImWchar, 5> latin{0x20, 0xFF, 0x2013, 0x2026, 0};
constexpr int mottle_side = 192;

void paint_mottle(ImFontAtlas& atlas, const ImFontAtlasCustomRect& patch) {
  unsigned char* pixels = nullptr;
  int width = 0;
  int height = 0;
  atlas.GetTexDataAsAlpha8(&pixels, &width, &height);
  for (int y = 0; y < mottle_side; ++y) {
    for (int x = 0; x < mottle_side; ++x) {
      const glm::vec2 at = (glm::vec2(x, y) + 0.5F) / float{mottle_side};
      const glm::vec2 to_edge = glm::smoothstep(0.0F, 0.16F, glm::min(at, 1.0F - at));
      const float clouds =
          glm::simplex(at * 3.0F) + glm::simplex(at * 11.0F) / 2 + glm::simplex(at * 70.0F) / 2;
      const float stain = 0.2F + 0.08F * clouds + 0.5F * (1 - to_edge.x * to_edge.y);
      pixels[(patch.Y + y) * width + patch.X + x] =
          static_cast<unsigned char>(255 * glm::clamp(stain, 0.0F, 1.0F));
    }
  }
}

/// Latin that is at least as wide as the text is likely to be.
std::string stand_in_for(std::string_view text) {
  std::string letters;
  for (const char byte : text) {
    const auto lead = static_cast<unsigned char>(byte);
    if (lead < 0x80) letters += byte;
    if (lead >= 0xC0) letters += lead < 0xE3 ? "T" : "Mi";
  }
  return letters;
}

}  // namespace

bool Fonts::begin_frame(float scale) {
  typesetter_.begin_frame();
  glyphs_.begin_frame();
  if (std::exchange(scale_, scale) == scale) return false;
  build();
  return true;
}

bool Fonts::is_in_atlas(std::string_view text) const {
  const char* end = text.data() + text.size();
  for (const char* next = text.data(); next < end;) {
    unsigned letter = static_cast<unsigned char>(*next);
    next += letter < 0x80 ? 1 : std::max(ImTextCharFromUtf8(&letter, next, end), 1);
    if (letter >= 0x80 && faces_[0]->FindGlyphNoFallback(static_cast<ImWchar>(letter)) == nullptr)
      return false;
  }
  return true;
}

std::shared_ptr<const Shaped> Fonts::shaped(const std::string& text, Face face, float wrap, bool is_edited) {
  return typesetter_.find({text, cuts.at(static_cast<std::size_t>(face)).family, face == Face::italic,
                           static_cast<int>(line_height(face)), static_cast<int>(font(face).Ascent),
                           static_cast<int>(std::lround(wrap)), is_edited});
}

bool Fonts::has_measured(const std::string& text, Face face, float wrap) {
  return is_in_atlas(text) || shaped(text, face, wrap, false);
}

glm::vec2 Fonts::measure(const std::string& text, Face face, float wrap) {
  const bool is_latin = is_in_atlas(text);
  if (const auto found = is_latin ? nullptr : shaped(text, face, wrap, false)) return found->size;
  const ImVec2 size = font(face).CalcTextSizeA(line_height(face), FLT_MAX, wrap,
                                               is_latin ? text.c_str() : stand_in_for(text).c_str());
  return {size.x, size.y};
}

void Fonts::draw(ImDrawList& list, ImVec2 at, const std::string& text, Face face, float wrap, ImU32 colour) {
  if (is_in_atlas(text))
    return list.AddText(&font(face), line_height(face), at, colour, text.c_str(), nullptr, wrap);
  if (const auto found = shaped(text, face, wrap, false)) glyphs_.draw(list, at, *found, colour);
}

std::optional<std::vector<Shaped::Letter>> Fonts::letters(const std::string& text) {
  if (!is_in_atlas(text)) {
    const auto found = shaped(text, Face::body, 0, true);
    return found ? std::optional(found->letters) : std::nullopt;
  }
  std::vector<Shaped::Letter> letters;
  for (std::size_t byte = 0; byte < text.size();) {
    const float begins = letters.empty() ? 0 : letters.back().ends;
    unsigned letter = 0;
    const int length = ImTextCharFromUtf8(&letter, &text[byte], text.data() + text.size());
    letters.push_back({byte, begins, begins + font(Face::body).GetCharAdvance(static_cast<ImWchar>(letter))});
    byte += std::max(length, 1);
  }
  return letters;
}

void Fonts::draw_edited(ImDrawList& list, ImVec2 at, const std::string& text, ImU32 colour) {
  if (is_in_atlas(text)) return draw(list, at, text, Face::body, 0, colour);
  if (const auto found = shaped(text, Face::body, 0, true)) glyphs_.draw(list, at, *found, colour);
}

void Fonts::build() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  for (std::size_t face = 0; face < cuts.size(); ++face) {
    const Cut& cut = cuts.at(face);
    if (!exists(Path(cut.file))) fail("{} is missing: install fonts-ebgaramond", cut.file);
    ImFontConfig config;
    config.OversampleH = 2;
    config.RasterizerMultiply = 1.15F;
    const float size = std::round(cut.size * scale_);
    faces_.at(face) = atlas.AddFontFromFileTTF(cut.file, size, &config, latin.data());
  }
  const int index = atlas.AddCustomRectRegular(mottle_side, mottle_side);
  atlas.Build();
  const ImFontAtlasCustomRect& patch = *atlas.GetCustomRectByIndex(index);
  paint_mottle(atlas, patch);
  // A texel in from each edge, so that stretching it does not take in its neighbours.
  const auto corner = [&](int inset) {
    return ImVec2(static_cast<float>(patch.X + inset) * atlas.TexUvScale.x,
                  static_cast<float>(patch.Y + inset) * atlas.TexUvScale.y);
  };
  mottle_ = {corner(1), corner(mottle_side - 1)};
}

}  // namespace sheaf::client
