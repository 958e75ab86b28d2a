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
  /// `live` must outlive it.
  explicit Walker(const LiveFloor& live) : live_(live) {}

  const Footing& footing() const { return footing_; }
  /// A rider's is relative to their carrier.
  Pose pose() const { return pose_on(live_, footing_, heading_, motion_); }
  /// Whether it is on a route or running to a point.
  bool has_errand() const { return !std::holds_alternative<Steering>(intent_); }
  /// Whether its last route was cut short by floor that had closed.
  bool was_barred() const { return barred_; }

  /// Ends any errand. The heading is among the cells, as a spawn's is.
  void place(Footing footing, double heading);
  /// Keeps up with its carrier, if that has been sent somewhere new.
  void ride();

  // Headings, velocities and points are in the world.
  void face(double heading) { heading_ = heading_of(among_cells(direction_of(heading))); }
  /// Each of these replaces the one before. `velocity` is in metres a second.
  void steer(Vec2 velocity);
  void run_towards(Vec2 point) { intent_ = Heading{point}; }
  void follow(Route route);

  /// An infinite time finishes a route at once.
  void advance(Seconds time, std::vector<Crossing>& crossings);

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

  Vec2 among_cells(Vec2 direction) const;
  /// Each of these says whether there is further to go.
  bool advance(Heading& heading, double metres, std::vector<Crossing>& crossings);
  bool advance(Following& following, double metres, std::vector<Crossing>& crossings);

  const LiveFloor& live_;
  Footing footing_;
  double heading_ = 0;
  Motion motion_ = Motion::idle;
  std::variant<Steering, Heading, Following> intent_{Steering{}};
  bool barred_ = false;
};

}  // namespace sheaf
