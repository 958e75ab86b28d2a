#include "client/stage/viewpoint.h"

#include <algorithm>
#include <glm/gtc/constants.hpp>
#include <utility>

namespace sheaf::client {
namespace {

constexpr double shortest_boom = 1.4;
constexpr double longest_boom = 8;
constexpr double zoom_step = 1.25;
constexpr double seated_height = 0.75;
constexpr double wall_clearance = 0.3;
constexpr double swimming_depth = 1.15;
constexpr double steepest = 1.35;
/// A little below level, where the floor and most things are.
constexpr double resting_pitch = -0.06;

/// How far back the eye can go. One ray would let a wall that it runs along cut into the picture's edge.
double room_behind(const Sightlines& walls, Vec3 head, const Eye& eye, Vec3 back, double boom) {
  for (const Vec2 aside : {Vec2(0, 0), Vec2(-1, 0), Vec2(1, 0), Vec2(0, 1), Vec2(0, -1)}) {
    const Vec3 along = glm::normalize(back * boom + eye.axes() * Vec3(aside * 0.2 * std::min(boom, 1.0), 0));
    if (const auto wall = walls.surface(head, along)) boom = std::min(boom, wall->distance - wall_clearance);
    if (boom <= 0) return 0;
  }
  return boom;
}

}  // namespace

void Viewpoint::zoom(double notches) {
  if (!third_person_) {
    if (notches >= 0) return;
    third_person_ = true;
    full_boom_ = shortest_boom;
    notches = std::min(notches + 1, 0.0);
  }
  if (notches > 0 && full_boom_ == shortest_boom) third_person_ = false;
  full_boom_ = std::clamp(full_boom_ * std::pow(zoom_step, -notches), shortest_boom, longest_boom);
}

void Viewpoint::tilt(double radians) {
  eye_.pitch = std::clamp(eye_.pitch + radians, -steepest, steepest);
}

void Viewpoint::follow(const Pose& pose, std::optional<Vec3> attention, const Sightlines& walls,
                       Seconds elapsed) {
  const Vec3 feet = pose.position;
  const bool jumps = !std::exchange(settled_, true) || glm::distance(feet, feet_) > 4;
  const auto eased = [&](double way, double rate) {
    return jumps || std::abs(way) < 1e-3 ? way : way * (1 - std::exp(-rate * elapsed.count()));
  };
  const auto swept = [&](double way, double rate) { return reduces_motion_ ? way : eased(way, rate); };
  const bool seated = seated_heading_.has_value();
  const bool changes_posture = std::exchange(was_seated_, seated) != seated;
  if (changes_posture) feet_.y = floor_height_ = feet.y;
  if (jumps) eye_.pitch = resting_pitch;
  // Easing smooths out stairs, but would leave a rider's feet behind their lift.
  feet_ = {feet.x, pose.motion == Motion::idle ? feet_.y + feet.y - floor_height_ : feet_.y, feet.z};
  feet_.y += eased(feet.y - feet_.y, 14);
  floor_height_ = feet.y;
  sunk_ += eased((pose.surface == Surface::water ? swimming_depth : 0) - sunk_, 8);
  eye_.heading +=
      swept(std::remainder(seated_heading_.value_or(pose.heading) - eye_.heading, glm::two_pi<double>()), 12);
  Vec3 head = feet_ + Vec3(0, (seated ? seated_height : Eye::standing_height) - sunk_, 0);
  if (changes_posture) lag_ = head_ - head;
  lag_ -= lag_ * swept(1, 7);
  head_ = head += lag_;
  if (changes_posture && seated) eye_.pitch = resting_pitch;
  if (attention && !seated) {
    const double pitch = Eye::looking(head, *attention).pitch;
    tilt(swept(std::clamp(eye_.pitch, pitch - 0.35, pitch + 0.35) - eye_.pitch, 6));
  }

  const Vec3 back = glm::normalize(eye_.axes() * Vec3(0.12, 0.1, 1));
  boom_ += swept((third_person_ ? full_boom_ : 0) - boom_, 6);
  if (boom_ > 0) boom_ = room_behind(walls, head, eye_, back, boom_);
  eye_.position = head + back * boom_;
}

}  // namespace sheaf::client
