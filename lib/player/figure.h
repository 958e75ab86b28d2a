#pragma once

#include <deque>

#include "protocol/keeper_messages.h"

namespace sheaf {

/// How an avatar that the keeper has moved is drawn getting there. It has already arrived.
class Flight {
 public:
  Flight() = default;
  /// Only a `fall` or a `jump` takes any time.
  Flight(Vec3 from, Vec3 to, std::string_view how, Instant now);

  /// To add to the avatar's position.
  Vec3 offset(Instant now) const;

 private:
  Vec3 back_{0};
  double arc_ = 0;
  Instant start_;
  Seconds length_{0};
};

/// Another avatar in the instance, as this player knows of it. Its poses are given in the world.
class Figure {
 public:
  /// `live` must outlive it.
  Figure(const LiveFloor& live, const Placed& placed);

  const std::string& name() const { return name_; }
  const Dict& looks() const { return looks_; }
  Pose latest() const { return in_world(*live_, track_.back().pose); }
  /// A pose to draw: far enough in the past that there is nearly always a later one to move towards.
  Pose pose_at(Instant now) const;

  /// The keeper has moved it.
  void place(const Placed& placed, Instant now);
  void sight(const Sighting& sighting, Instant now);

 private:
  struct Point {
    Instant time;
    Pose pose;
  };

  Instant shown_at(Instant now) const { return shown_ + (now - heard_) * rate_; }

  const LiveFloor* live_;
  std::string name_;
  Dict looks_;
  std::uint8_t stamp_ = 0;
  Flight flight_;
  /// Spaced by the clock of the avatar's player. It is never empty.
  std::deque<Point> track_;
  std::uint8_t moment_ = 0;     ///< Of the last point.
  Instant heard_;               ///< When that came.
  Instant shown_;               ///< The time in the track that was being shown then.
  double rate_ = 1;             ///< Of playing the track, by which its delay is changed without a jerk.
  Seconds interval_{0.05};      ///< How far apart points have been.
  Seconds longest_wait_{0.05};  ///< Of late, from the time of a point until the next one came.
};

}  // namespace sheaf
