#include "client/stage/gait.h"

#include <glm/gtx/color_space.hpp>
#include <glm/gtx/euler_angles.hpp>

namespace sheaf::client {
namespace {

// The speeds, in metres a second, at which the clips play as they were made.
constexpr double walk_clip_speed = 1.7;
constexpr double run_clip_speed = 5;
constexpr double climb_clip_rise = 1.2;  ///< Metres for each time through it.
/// Anything faster is a script or a link moving the avatar, and not its legs.
constexpr double fastest = 15;

Clip clip_named(const Scene& scene, std::string_view name) {
  Clip clip;
  for (const Scene::Animation& animation : scene.animations) {
    if (animation.name != name) continue;
    for (const Scene::Channel& channel : animation.channels) clip.add(channel);
  }
  return clip;
}

double cycles_a_second(const Clip& clip) {
  return clip.length() > 0 ? 1 / clip.length() : 0;
}

}  // namespace

Gait::Gait(const Scene& scene)
    : posture_(scene),
      idle_(clip_named(scene, "idle")),
      walk_(clip_named(scene, "walk")),
      run_(clip_named(scene, "run")),
      climb_(clip_named(scene, "climb")),
      swim_(clip_named(scene, "swim")) {}

void Gait::advance(const Pose& pose, Seconds elapsed) {
  const Vec3 position = pose.position;
  const double heading = pose.heading;
  const double seconds = std::max(elapsed.count(), 1e-6);
  // One who stands on a moving floor goes somewhere without a step.
  const Vec3 way = pose.motion == Motion::idle ? Vec3(0) : position - last_.value_or(position);
  const Vec2 velocity = flat(way) / seconds;
  last_ = position;
  double speed = glm::length(velocity) > fastest ? 0 : glm::length(velocity);
  if (glm::dot(velocity, direction_of(heading)) < -0.3 * speed) speed = -speed;
  speed_ = std::lerp(speed, speed_, std::exp(-10 * seconds));

  const double walking = glm::smoothstep(0.05, 0.9, std::abs(speed_));
  const double running = glm::smoothstep(2.6, 4.2, std::abs(speed_));
  const double cycles_a_metre =
      std::lerp(cycles_a_second(walk_) / walk_clip_speed, cycles_a_second(run_) / run_clip_speed, running);
  stride_ = glm::fract(stride_ + speed_ * seconds * cycles_a_metre);
  breath_ = glm::fract(breath_ + seconds * cycles_a_second(idle_));

  const double kept = std::exp(-8 * seconds);
  climbing_ = std::lerp(pose.surface == Surface::ladder ? 1.0 : 0.0, climbing_, kept);
  swimming_ = std::lerp(pose.surface == Surface::water ? 1.0 : 0.0, swimming_, kept);
  rung_ = glm::fract(rung_ + way.y / climb_clip_rise);
  stroke_ = glm::fract(stroke_ + seconds * cycles_a_second(swim_) * std::lerp(0.4, 1.0, walking));

  posture_.rest();
  posture_.apply(idle_, breath_);
  posture_.apply(walk_, stride_, walking);
  posture_.apply(run_, stride_, running);
  if (climbing_ > 1e-3) posture_.apply(climb_, rung_, climbing_);
  if (swimming_ > 1e-3) posture_.apply(swim_, stroke_, swimming_);
  glm::dmat4 origin = glm::eulerAngleY(heading);
  origin[3] = glm::dvec4(position, 1);
  posture_.place(origin, to_world_);
}

glm::vec3 coat_colour(std::string_view name) {
  // Not std::hash, which differs between libraries.
  std::uint32_t hash = 0;
  for (const unsigned char byte : name) hash = (hash + byte) * 2654435761U;
  const auto part = [&](int shift) { return static_cast<float>(hash >> shift & 0xFF) / 256; };
  return glm::rgbColor(glm::vec3(360 * part(24), 0.75F + 0.15F * part(16), 0.2F + 0.2F * part(8)));
}

}  // namespace sheaf::client
