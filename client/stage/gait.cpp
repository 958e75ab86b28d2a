#include "client/stage/gait.h"

#include <glm/gtx/color_space.hpp>
#include <glm/gtx/euler_angles.hpp>

namespace sheaf::client {
namespace {

// The speeds, in metres a second, at which the clips play as they were made.
constexpr double walk_clip_speed = 1.7;
constexpr double run_clip_speed = 5;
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
      run_(clip_named(scene, "run")) {}

void Gait::advance(Vec3 position, double heading, Seconds elapsed) {
  const double seconds = std::max(elapsed.count(), 1e-6);
  const Vec2 velocity = flat(position - last_.value_or(position)) / seconds;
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

  posture_.rest();
  posture_.apply(idle_, breath_);
  posture_.apply(walk_, stride_, walking);
  posture_.apply(run_, stride_, running);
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
