#include "client/ui/fonts.h"

#include <imgui_internal.h>

#include <glm/gtc/noise.hpp>

#include "system/files.h"
#include "world/error.h"

namespace sheaf::client {
namespace {

struct Cut {
  const char* file;
  float size;  ///< Pixels, in a window 720 high.
  bool shows_any_text;
};

constexpr const char* regular = "/usr/share/fonts/opentype/ebgaramond/EBGaramond12-Regular.otf";
constexpr const char* sturdy = "/usr/share/fonts/opentype/ebgaramond/EBGaramond08-Regular.otf";
constexpr const char* italic = "/usr/share/fonts/opentype/ebgaramond/EBGaramond12-Italic.otf";
/// In the order of Face.
constexpr std::array cuts{Cut{sturdy, 23, true}, Cut{italic, 24, true}, Cut{sturdy, 19, true},
                          Cut{regular, 38, true}, Cut{regular, 84, false}};

/// Each is used if it is installed, for the letters that those before it lack.
constexpr std::array fallbacks{
    "truetype/noto/NotoSerif-Regular.ttf",         "truetype/noto/NotoSerifArmenian-Regular.ttf",
    "truetype/noto/NotoSerifGeorgian-Regular.ttf", "truetype/noto/NotoSerifHebrew-Regular.ttf",
    "truetype/noto/NotoNaskhArabic-Regular.ttf",   "truetype/noto/NotoSerifDevanagari-Regular.ttf",
    "truetype/noto/NotoSerifThai-Regular.ttf",     "truetype/noto/NotoSansSymbols-Regular.ttf",
    "truetype/noto/NotoSansSymbols2-Regular.ttf",  "opentype/noto/NotoSansCJK-Regular.ttc"};

/// Latin-1, and dashes, quotation marks, the ellipsis and the mark for a letter that no font has.
constexpr std::array<ImWchar, 7> latin{0x20, 0xFF, 0x2013, 0x2026, 0xFFFD, 0xFFFD, 0};
/// Keeps the atlas within a texture, whatever people type.
constexpr std::size_t most_asked = 3000;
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

}  // namespace

void Fonts::ask_for(std::string_view text) {
  const char* end = text.data() + text.size();
  for (const char* next = text.data(); next < end && asked_.size() < most_asked;) {
    unsigned letter = 0;
    next += std::max(ImTextCharFromUtf8(&letter, next, end), 1);
    if (letter > 0xFF && faces_[0]->FindGlyphNoFallback(static_cast<ImWchar>(letter)) == nullptr) {
      grown_ = asked_.insert(static_cast<ImWchar>(letter)).second || grown_;
    }
  }
}

bool Fonts::refresh(float scale) {
  if (!grown_ && scale == scale_) return false;
  grown_ = false;
  scale_ = scale;
  ranges_.clear();
  for (const ImWchar letter : asked_) ranges_.insert(ranges_.end(), {letter, letter});
  ranges_.insert(ranges_.end(), latin.begin(), latin.end());
  build();
  return true;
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
    faces_.at(face) =
        atlas.AddFontFromFileTTF(cut.file, size, &config, cut.shows_any_text ? ranges_.data() : latin.data());
    if (asked_.empty() || !cut.shows_any_text) continue;
    config.MergeMode = true;
    for (const char* fallback : fallbacks) {
      const Path file = Path("/usr/share/fonts") / fallback;
      if (exists(file)) atlas.AddFontFromFileTTF(file.c_str(), size, &config, ranges_.data());
    }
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
