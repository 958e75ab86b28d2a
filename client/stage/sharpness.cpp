#include "client/stage/sharpness.h"

#include <algorithm>

namespace sheaf::client {

void Sharpness::count_frame(Seconds took) {
  constexpr Seconds too_slow{1.0 / 18};
  constexpr Seconds quick_enough{1.0 / 22};
  constexpr int fewest_eighths = 2;
  // Only a run of frames counts, so that loading an age does not blur it.
  const double growth = (eighths_ + 1.0) / eighths_;
  slow_frames_ = took > too_slow ? slow_frames_ + 1 : 0;
  quick_frames_ = took * growth < quick_enough ? quick_frames_ + 1 : 0;
  if (slow_frames_ < 12 && quick_frames_ < 20) return;
  eighths_ = std::clamp(eighths_ + (slow_frames_ > 0 ? -1 : 1), fewest_eighths, 8);
  slow_frames_ = 0;
  quick_frames_ = 0;
}

glm::ivec2 Sharpness::picture_for(glm::ivec2 window) const {
  constexpr int fewest_rows = 450;
  const int rows = std::max({window.y * eighths_ / 8, std::min(window.y, fewest_rows), 1});
  return {std::max(window.x * rows / std::max(window.y, 1), 1), rows};
}

}  // namespace sheaf::client
