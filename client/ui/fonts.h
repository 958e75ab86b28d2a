#pragma once

#include <imgui.h>

#include <array>

#include "client/text/typesetter.h"
#include "client/ui/glyph_atlas.h"

namespace sheaf::client {

enum class Face { body, italic, small, heading, title };

/// Measures and draws text, in pixels. Latin-1 comes at once from ImGui's atlas. Other text is shaped on a
/// thread: until it is ready, its size is a guess and it is not drawn.
class Fonts {
 public:
  /// True if ImGui's atlas has changed, and has to be sent to the GPU again.
  bool begin_frame(float scale);
  void end_frame() { typesetter_.end_frame(); }

  float line_height(Face face) const { return font(face).FontSize; }
  glm::vec2 measure(const std::string& text, Face face, float wrap);
  bool has_measured(const std::string& text, Face face, float wrap);
  void draw(ImDrawList& list, ImVec2 at, const std::string& text, Face face, float wrap, ImU32 colour);
  /// Where the letters of a field are. None until the text is ready.
  std::optional<std::vector<Shaped::Letter>> letters(const std::string& text);
  /// Draws the text of a field, as `letters` has it.
  void draw_edited(ImDrawList& list, ImVec2 at, const std::string& text, ImU32 colour);

  /// The corners, in the atlas, of a cloudy patch that makes a flat colour look like paper.
  std::array<ImVec2, 2> mottle() const { return mottle_; }

 private:
  const ImFont& font(Face face) const { return *faces_.at(static_cast<std::size_t>(face)); }
  bool is_in_atlas(std::string_view text) const;
  std::shared_ptr<const Shaped> shaped(const std::string& text, Face face, float wrap, bool is_edited);
  void build();

  std::array<ImFont*, 5> faces_{};
  std::array<ImVec2, 2> mottle_;
  float scale_ = 0;
  Typesetter typesetter_;
  GlyphAtlas glyphs_;
};

}  // namespace sheaf::client
