#include "client/stage/sharpness.h"

#include <algorithm>

namespace sheaf::client {

void Sharpness::count_frame(Seconds took) {
  constexpr Seconds too_slow{1.0 / 13};
  constexpr Seconds quick_enough{1.0 / 15};
  constexpr int fewest_eighths = 5;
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
  return glm::max(window * eighths_ / 8, 1);
}

}  // namespace sheaf::client
