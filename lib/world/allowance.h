#pragma once

#include <algorithm>

#include "world/clocks.h"

namespace sheaf {

/// Lets something happen `rate` times a second, and `burst` times at once after a rest.
class Allowance {
 public:
  Allowance(double rate, double burst) : interval_(1 / rate), burst_(burst / rate) {}

  bool take(Instant now) {
    const Instant spent_until = std::max(spent_until_, now - burst_) + interval_;
    if (spent_until > now) return false;
    spent_until_ = spent_until;
    return true;
  }

 private:
  Seconds interval_;
  Seconds burst_;
  Instant spent_until_ = Instant::min();
};

}  // namespace sheaf
