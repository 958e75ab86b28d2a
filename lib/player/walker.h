#pragma once

#include <variant>

#include "protocol/poses.h"
#include "world/clocks.h"
#include "world/paths.h"
#include "world/walking.h"

namespace sheaf {

/// The player's own avatar on the floor, and where it is going.
class Walker {
 public:
  const Footing& footing() const { return footing_; }
  Pose pose() const { return {footing_.point, heading_, motion_}; }
  /// Whether it is on a route or running to a point.
  bool has_errand() const { return !std::holds_alternative<Steering>(intent_); }
  /// Whether its last route was cut short by floor that had closed.
  bool was_barred() const { return barred_; }

  /// Ends any errand.
  void place(Footing footing, double heading);
  void face(double heading) { heading_ = heading; }

  /// Each of these replaces the one before. `velocity` is in metres a second.
  void steer(Vec2 velocity);
  void run_towards(Vec2 point) { intent_ = Heading{point}; }
  void follow(Route route);

  void advance(const Floor& floor, const OpenZones& open, Seconds time, std::vector<Crossing>& crossings);

 private:
  struct Steering {
    Vec2 velocity{0};
  };
  struct Heading {
    Vec2 point{0};
  };
  struct Following {
    Route route;
    std::size_t next = 0;
  };

  /// Each of these says whether there is further to go.
  bool advance(Heading& heading, const Floor& floor, const OpenZones& open, double metres,
               std::vector<Crossing>& crossings);
  bool advance(Following& following, const Floor& floor, const OpenZones& open, double metres,
               std::vector<Crossing>& crossings);

  Footing footing_;
  double heading_ = 0;
  Motion motion_ = Motion::idle;
  std::variant<Steering, Heading, Following> intent_{Steering{}};
  bool barred_ = false;
};

}  // namespace sheaf
