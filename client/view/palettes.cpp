#include "client/view/palettes.h"

#include <bit>
#include <utility>

#include "world/error.h"

namespace sheaf::client {

Palettes::Palettes(Graphics& graphics)
    : texture_(graphics.new_texture({width, 1}, Ogre::PF_FLOAT32_RGBA, 0)), texels_(width) {}

std::size_t Palettes::claim(std::size_t texels) {
  constexpr std::size_t most_rows = 4096;
  std::size_t place = 0;
  for (const auto& [start, size] : claims_) {
    if (start - place >= texels) break;
    place = start + size;
  }
  if (place + texels > width * most_rows) fail("its skins have more joints than can be drawn");
  texels_.resize(std::max(texels_.size(), std::bit_ceil(place + texels)));
  claims_[place] = texels;
  return place;
}

std::span<glm::vec4> Palettes::at(std::size_t place) {
  changed_ = true;
  return std::span(texels_).subspan(place, claims_.at(place));
}

void Palettes::upload() {
  if (!std::exchange(changed_, false) || claims_.empty()) return;
  if (texture_->getHeight() * width != texels_.size()) {
    texture_->freeInternalResources();
    texture_->setHeight(texels_.size() / width);
    texture_->createInternalResources();
  }
  const auto& [start, size] = *claims_.rbegin();
  const Ogre::Box used(0, 0, width, (start + size + width - 1) / width);
  texture_->getBuffer()->blitFromMemory(Ogre::PixelBox(used, Ogre::PF_FLOAT32_RGBA, texels_.data()), used);
}

}  // namespace sheaf::client
