#pragma once

#include <algorithm>

#include "protocol/datagrams.h"

namespace sheaf {

/// Decides how far to thin out the movement stream, so that a busy host has time left for actions.
class Shedding {
 public:
  /// How many ticks go by between one round of poses and the next.
  int slowness() const { return slowness_; }

  /// A round ended at `now`, which was `strain` after it was due to begin.
  void note(Seconds strain, Instant now) {
    // One stall says little.
    strain_ += (std::min(strain, 2 * movement_tick) - strain_) / 8;
    if (strain_ > movement_tick / 4) calm_since_ = now;
    if (strain_ > movement_tick * 0.6 && now - changed_ > Seconds(0.5) && slowness_ < slowest) {
      ++slowness_;
      changed_ = now;
    } else if (now - std::max(calm_since_, changed_) > Seconds(2) && slowness_ > 1) {
      --slowness_;
      changed_ = now;
    }
  }

 private:
  int slowness_ = 1;
  Seconds strain_{0};
  Instant changed_ = Instant::min();
  Instant calm_since_ = Instant::min();
};

}  // namespace sheaf
