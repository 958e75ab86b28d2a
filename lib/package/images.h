#pragma once

#include <glm/glm.hpp>
#include <string>
#include <vector>

namespace sheaf {

/// Red, green, blue and alpha, top row first.
struct Pixels {
  glm::ivec2 size{0};
  std::vector<glm::u8vec4> colours;
};

// The bytes are an untrusted PNG or JPEG file. One that is damaged or too large is an Error.

/// From the header alone: a few kilobytes can unpack to gigabytes.
glm::ivec2 measure_image(std::string_view bytes);
Pixels decode_image(std::string_view bytes);

std::string encode_png(const Pixels& pixels);

/// Refuses a scene's images once they would take too much of a player's memory.
class TextureAllowance {
 public:
  void spend(glm::ivec2 size);

 private:
  std::size_t bytes_ = 0;
};

}  // namespace sheaf
