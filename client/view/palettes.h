#pragma once

#include <map>
#include <span>
#include <vector>

#include "client/view/graphics.h"

namespace sheaf::client {

/// The bones and tints of every Figure, in one texture that vertex shaders read. So a skin may have any
/// number of joints, and a crowd costs one upload a frame.
class Palettes {
 public:
  static constexpr std::size_t width = 1024;  ///< Texels. shaders/bones.glsl has it too.

  explicit Palettes(Graphics& graphics);

  const Ogre::TexturePtr& texture() const { return texture_.get(); }
  /// Gives the place of the first of so many texels, which are the caller's until it releases them.
  std::size_t claim(std::size_t texels);
  void release(std::size_t place) { claims_.erase(place); }
  /// To write in, until the next claim.
  std::span<glm::vec4> at(std::size_t place);
  void upload();

 private:
  Owned<Ogre::Texture> texture_;
  std::map<std::size_t, std::size_t> claims_;  ///< The size of each, by its place.
  std::vector<glm::vec4> texels_;
  bool changed_ = false;
};

}  // namespace sheaf::client
