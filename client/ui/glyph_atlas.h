#pragma once

#include <imgui.h>

#include <optional>

#include "client/text/shaper.h"

namespace sheaf::client {

/// A texture that holds the glyphs on the screen. When it is full it starts afresh. The window must outlive
/// it.
class GlyphAtlas {
 public:
  GlyphAtlas() = default;
  GlyphAtlas(const GlyphAtlas&) = delete;
  GlyphAtlas& operator=(const GlyphAtlas&) = delete;
  ~GlyphAtlas();

  void begin_frame();
  void draw(ImDrawList& list, ImVec2 at, const Shaped& shaped, ImU32 colour);

 private:
  /// None if there is no room, or no time left in this frame.
  std::optional<glm::ivec2> place_of(const std::shared_ptr<const Glyph>& glyph);

  unsigned texture_ = 0;
  std::map<std::shared_ptr<const Glyph>, glm::ivec2> places_;
  glm::ivec2 next_{0};
  int row_height_ = 0;
  int added_ = 0;  ///< In this frame.
  bool is_full_ = false;
};

}  // namespace sheaf::client
