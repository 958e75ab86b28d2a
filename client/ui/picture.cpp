#include "client/ui/picture.h"

#include <GL/gl.h>
#include <GL/glext.h>

#include <bit>

namespace sheaf::client {

Picture::Picture(const Pixels& pixels) : size_(pixels.size) {
  // Ogre remembers which texture it bound last.
  GLint bound = 0;
  glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
  glGenTextures(1, &texture_);
  glBindTexture(GL_TEXTURE_2D, texture_);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, pixels.size.x, pixels.size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               pixels.colours.data());
  glGenerateMipmap(GL_TEXTURE_2D);
  glBindTexture(GL_TEXTURE_2D, bound);
}

Picture::~Picture() {
  glDeleteTextures(1, &texture_);
}

ImTextureID Picture::texture() const {
  return std::bit_cast<ImTextureID>(std::uintptr_t{texture_});
}

}  // namespace sheaf::client
