#pragma once

#include <glm/glm.hpp>

#include "world/clocks.h"

namespace sheaf::client {

/// Chooses how many pixels to draw: all of the window's, or fewer while frames come too slowly to play.
class Sharpness {
 public:
  void count_frame(Seconds took);
  glm::ivec2 picture_for(glm::ivec2 window) const;

 private:
  int eighths_ = 8;  ///< Of the window's width.
  int slow_frames_ = 0;
  int quick_frames_ = 0;
};

}  // namespace sheaf::client
