#pragma once

#include "client/stage/eye.h"
#include "client/stage/sightlines.h"
#include "protocol/poses.h"

namespace sheaf::client {

/// Follows the player's avatar, from its eyes or from behind it.
class Viewpoint {
 public:
  void switch_person() { third_person_ = !third_person_; }
  void tilt(double radians);
  /// The next `follow` jumps to the avatar, and looks ahead.
  void cut() { settled_ = false; }
  /// While `attention` is given, the view tilts to keep that point in sight.
  void follow(const Pose& pose, std::optional<Vec3> attention, const Sightlines& walls, Seconds elapsed);

  const Eye& eye() const { return eye_; }
  /// Whether the eye is far enough back for the avatar to be drawn.
  bool sees_avatar() const { return boom_ > 0.6; }
  /// Where the avatar is drawn: its steps up and down are smoothed.
  Vec3 feet() const { return feet_; }

 private:
  Eye eye_;
  Vec3 feet_{0};
  double boom_ = 0;  ///< Metres from the head back to the eye.
  bool third_person_ = false;
  double floor_height_ = 0;
  double sunk_ = 0;  ///< Metres by which a swimmer's eyes are lower.
  bool settled_ = false;
};

}  // namespace sheaf::client
