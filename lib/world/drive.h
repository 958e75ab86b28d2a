#pragma once

#include <string>

#include "world/clocks.h"
#include "world/value.h"

namespace sheaf {

/// How a state value plays a clip. Progress through the clip runs from 0 to 1.
struct Drive {
  std::string value;
  Seconds length{0};
  int steps = 0;  ///< 0 if not given.
  bool wrap = false;
  bool loop = false;

  /// Where `setting` leaves the clip. For a loop that is its start.
  double target(const Value& setting) const;
  /// The part of the clip that is still to play, negative if backwards. Infinite for a loop that runs.
  double way_left(const Value& setting, double progress) const;
  double moved_on(const Value& setting, double progress, Seconds elapsed) const;

  static void fields(auto& self, auto& field) {
    field("value", self.value);
    field("length", self.length);
    field("steps", self.steps);
    field("wrap", self.wrap);
    field("loop", self.loop);
  }
};

}  // namespace sheaf
