#include "client/stage/viewpoint.h"

#include <algorithm>
#include <glm/gtc/constants.hpp>
#include <utility>

namespace sheaf::client {
namespace {

constexpr double longest_boom = 3.4;
constexpr double wall_clearance = 0.3;
constexpr double swimming_depth = 1.15;
constexpr double steepest = 1.35;
/// A little below level, where the floor and most things are.
constexpr double resting_pitch = -0.06;

}  // namespace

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
  if (jumps) eye_.pitch = resting_pitch;
  // Easing smooths out stairs, but would leave a rider's feet behind their lift.
  feet_ = {feet.x, pose.motion == Motion::idle ? feet_.y + feet.y - floor_height_ : feet_.y, feet.z};
  feet_.y += eased(feet.y - feet_.y, 14);
  floor_height_ = feet.y;
  sunk_ += eased((pose.surface == Surface::water ? swimming_depth : 0) - sunk_, 8);
  eye_.heading += eased(std::remainder(pose.heading - eye_.heading, glm::two_pi<double>()), 12);
  const Vec3 head = feet_ + Vec3(0, Eye::standing_height - sunk_, 0);
  if (attention) {
    const double pitch = Eye::looking(head, *attention).pitch;
    tilt(eased(std::clamp(eye_.pitch, pitch - 0.35, pitch + 0.35) - eye_.pitch, 6));
  }

  const Vec3 back = glm::normalize(eye_.axes() * Vec3(0.12, 0.1, 1));
  boom_ += eased((third_person_ ? longest_boom : 0) - boom_, 6);
  if (const auto wall = boom_ > 0 ? walls.surface(head, back) : std::nullopt) {
    boom_ = std::min(boom_, std::max(wall->distance - wall_clearance, 0.0));
  }
  eye_.position = head + back * boom_;
}

}  // namespace sheaf::client
