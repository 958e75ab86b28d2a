#pragma once

#include "client/stage/eye.h"
#include "client/stage/sightlines.h"
#include "protocol/poses.h"

namespace sheaf::client {

/// Follows the player's avatar, from its eyes or from behind it.
class Viewpoint {
 public:
  void switch_person() { third_person_ = !third_person_; }
  /// Inwards. The nearest is the avatar's own eyes.
  void zoom(double notches);
  /// The view then cuts where it would sweep.
  void reduce_motion(bool reduces) { reduces_motion_ = reduces; }
  bool reduces_motion() const { return reduces_motion_; }
  /// While it is given, the avatar is seated, and this is the way that it looks.
  void look_from_seat(std::optional<double> heading) { seated_heading_ = heading; }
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
  double boom_ = 0;         ///< Metres from the head back to the eye.
  double full_boom_ = 3.4;  ///< The same in the third person, where no wall is in the way.
  bool third_person_ = false;
  bool reduces_motion_ = false;
  std::optional<double> seated_heading_;
  bool was_seated_ = false;
  Vec3 head_{0};
  Vec3 lag_{0};  ///< From the head to where it is shown, just after sitting down or getting up.
  double floor_height_ = 0;
  double sunk_ = 0;  ///< Metres by which a swimmer's eyes are lower.
  bool settled_ = false;
};

}  // namespace sheaf::client
