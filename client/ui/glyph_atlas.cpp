#include "client/ui/glyph_atlas.h"

#include <GL/gl.h>

#include <bit>

namespace sheaf::client {
namespace {

constexpr int atlas_side = 2048;
constexpr int most_added_in_a_frame = 600;

}  // namespace

GlyphAtlas::~GlyphAtlas() {
  glDeleteTextures(1, &texture_);
}

void GlyphAtlas::begin_frame() {
  added_ = 0;
  if (!std::exchange(is_full_, false)) return;
  places_.clear();
  next_ = {0, 0};
  row_height_ = 0;
}

std::optional<glm::ivec2> GlyphAtlas::place_of(const std::shared_ptr<const Glyph>& glyph) {
  if (const auto found = places_.find(glyph); found != places_.end()) return found->second;
  const glm::ivec2 size = glyph->pixels.size;
  if (added_ >= most_added_in_a_frame || std::max(size.x, size.y) > atlas_side / 2) return std::nullopt;
  if (next_.x + size.x > atlas_side) next_ = {0, next_.y + std::exchange(row_height_, 0)};
  is_full_ = is_full_ || next_.y + size.y > atlas_side;
  if (is_full_) return std::nullopt;
  ++added_;
  glTexSubImage2D(GL_TEXTURE_2D, 0, next_.x, next_.y, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                  glyph->pixels.colours.data());
  row_height_ = std::max(row_height_, size.y);
  return places_[glyph] = std::exchange(next_, {next_.x + size.x, next_.y});
}

void GlyphAtlas::draw(ImDrawList& list, ImVec2 at, const Shaped& shaped, ImU32 colour) {
  // Ogre remembers which texture it bound last.
  GLint bound = 0;
  glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
  const bool is_new = texture_ == 0;
  if (is_new) glGenTextures(1, &texture_);
  glBindTexture(GL_TEXTURE_2D, texture_);
  if (is_new) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, atlas_side, atlas_side, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  }
  const ImVec2 least = list.GetClipRectMin();
  const ImVec2 most = list.GetClipRectMax();
  list.PushTextureID(std::bit_cast<ImTextureID>(std::uintptr_t{texture_}));
  for (const auto& [glyph, origin] : shaped.glyphs) {
    const glm::vec2 size = glyph->pixels.size;
    const glm::vec2 low = glm::floor(glm::vec2(at.x, at.y)) + glm::vec2(origin + glyph->corner);
    const glm::vec2 high = low + size;
    if (high.x < least.x || high.y < least.y || low.x > most.x || low.y > most.y) continue;
    const std::optional<glm::ivec2> place = place_of(glyph);
    if (!place) continue;
    const glm::vec2 from = glm::vec2(*place) / float{atlas_side};
    const glm::vec2 to = from + size / float{atlas_side};
    list.PrimReserve(6, 4);
    list.PrimRectUV({low.x, low.y}, {high.x, high.y}, {from.x, from.y}, {to.x, to.y},
                    glyph->is_coloured ? colour | ~IM_COL32_A_MASK : colour);
  }
  list.PopTextureID();
  glBindTexture(GL_TEXTURE_2D, bound);
}

}  // namespace sheaf::client
