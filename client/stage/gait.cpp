#include "client/stage/gait.h"

#include <algorithm>
#include <glm/gtx/euler_angles.hpp>
#include <span>
#include <utility>

#include "world/emotes.h"

namespace sheaf::client {
namespace {

/// Metres a second. Anything faster is a script or a link moving the avatar, and not its legs.
constexpr double fastest_legs = 15;
constexpr double fastest_fall = 80;
/// Below this, steps get shorter and not slower.
constexpr double full_stride_speed = 1.2;

double shortest_turn(double radians) {
  return std::remainder(radians, glm::two_pi<double>());
}

}  // namespace

void Gait::Layer::play(double seconds) {
  if (move->seconds > 0) progress = glm::fract(progress + seconds / move->seconds);
}

void Gait::Layer::fade(bool in, double seconds, double lasting) {
  weight = std::clamp(weight + (in && move->seconds > 0 ? seconds : -seconds) / lasting, 0.0, 1.0);
}

Gait::Gait(const Rig& rig, double offbeat)
    : rig_(&rig),
      posture_(rig.skeleton()),
      idle_{&rig.move("idle"), offbeat, 1},
      walk_{&rig.move("walk")},
      run_{&rig.move("run")},
      climb_{&rig.move("climb")},
      tread_{&rig.move("tread"), offbeat},
      swim_{&rig.move("swim")},
      sit_{&rig.move("sit"), offbeat},
      fall_{&rig.move("fall")},
      former_emote_{&rig.move("")},
      emote_{&rig.move("")},
      link_{&rig.move(""), 1} {}

void Gait::link_in() {
  link_ = {&rig_->move("link_in"), 0, 1};
  leaving_ = false;
}

void Gait::link_out() {
  if (!std::exchange(leaving_, true)) link_ = {&rig_->move("link_out")};
}

void Gait::advance(const Person& person, double scale, Seconds elapsed) {
  const Pose& pose = person.pose;
  const double seconds = std::max(elapsed.count(), 1e-6);
  // One who is first seen swimming or sitting has been so for some time.
  const double fading = last_ ? seconds : 1;
  Vec3 way = pose.position - last_.value_or(pose.position);
  if (std::exchange(seated_, person.seated) != person.seated) {
    const double sign = seated_ ? -1 : 1;
    const bool is_near = last_ && glm::length(way) < 3;
    from_seat_ = is_near ? sign * way : Vec3(0);
    turn_from_seat_ = is_near ? sign * shortest_turn(pose.heading - heading_) : 0;
    way = Vec3(0);
  }
  last_ = pose.position;
  heading_ = pose.heading;

  const bool idle = pose.motion == Motion::idle;
  fall_.fade(is_airborne(way.y / seconds, idle, seconds) && !seated_, seconds, 0.14);
  // One who stands on a moving floor goes somewhere without a step.
  const bool steps = !idle && !airborne_ && glm::length(way) < fastest_legs * seconds;
  way = steps ? way / scale : Vec3(0);
  const bool on_ladder = pose.surface == Surface::ladder;
  stride(on_ladder ? Vec2(0) : flat(way) / seconds, pose.heading, seconds);

  climb_.fade(on_ladder && !airborne_, fading, 0.25);
  climb_.progress = glm::fract(climb_.progress + way.y / climb_.move->metres);
  tread_.fade(pose.surface == Surface::water && !airborne_, fading, 0.4);
  swim_.fade(pose.surface == Surface::water && speed_ > 0.5 && !backing_, seconds, 0.5);
  swim_.play(seconds * std::clamp(speed_ / 2, 0.7, 1.5));
  sit_.fade(seated_, fading, 0.5);
  for (Layer* each : {&idle_, &tread_, &sit_, &fall_}) each->play(seconds);
  gesture(person, seconds);
  const double lasts = link_.move->seconds;
  link_.progress = lasts > 0 ? std::min(link_.progress + seconds / lasts, 1.0) : 1;
  link_.fade(leaving_ || link_.progress < 1, seconds, 0.2);

  const double standing = (seated_ ? 1 : 0) - sit_.share();
  origin_ = glm::eulerAngleY(pose.heading + veer_ + turn_from_seat_ * standing) * scale;
  origin_[3] = glm::dvec4(pose.position + from_seat_ * standing, 1);
}

void Gait::stride(Vec2 velocity, double heading, double seconds) {
  const double speed = glm::length(velocity);
  speed_ = std::lerp(speed, speed_, std::exp(-12 * seconds));
  // There is no clip for stepping sideways, so the body turns to the way that it goes, or away from it.
  double veer = 0;
  if (speed > 0.1) {
    const double off = shortest_turn(heading_of(velocity) - heading);
    backing_ = std::abs(off) > 1.9;
    veer = backing_ ? shortest_turn(off + glm::pi<double>()) : off;
  }
  veer_ = std::lerp(veer, veer_, std::exp(-12 * seconds));

  walk_.weight = std::clamp((speed_ - 0.02) / full_stride_speed, 0.0, 1.0);
  run_.weight = std::clamp(speed_ - 2.9, 0.0, 1.0);
  // The clips advance by the ground that is covered, so a foot that is down stays where it is.
  const double metres =
      std::lerp(walk_.move->metres * std::max(walk_.share(), 0.25), run_.move->metres, run_.share());
  walk_.progress = run_.progress =
      glm::fract(walk_.progress + (backing_ ? -speed : speed) * seconds / metres);
}

bool Gait::is_airborne(double rise, bool idle, double seconds) {
  if (std::abs(rise) > fastest_fall) rise = 0;
  // A lift may be as quick as a fall, but it does not keep on gaining speed.
  const bool gains = (std::exchange(rise_, rise) - rise) / seconds > 6 && rise != 0;
  const bool has_gained = gains && plunging_ > 0.05;
  plunging_ = gains ? plunging_ + seconds : 0;
  airborne_ = (has_gained && (idle || rise < -5.5)) || (airborne_ && (gains || rise < -2));
  return airborne_;
}

void Gait::gesture(const Person& person, double seconds) {
  constexpr double easing = 0.25;
  const bool is_emote = std::ranges::find(emotes, person.emote, &Emote::name) != emotes.end();
  const Rig::Move* move = &rig_->move(is_emote && !leaving_ ? person.emote : "");
  const double left = move->seconds - person.emote_age.count();
  const double progress = left > 0 ? std::max(1 - left / move->seconds, 0.0) : 1;
  if (move != emote_.move || progress < emote_.progress - 0.05) {
    former_emote_ = std::exchange(emote_, {move});
  }
  emote_.progress = progress;
  emote_.fade(left > easing && climb_.weight + fall_.weight + swim_.weight == 0, seconds, easing);
  former_emote_.fade(false, seconds, 2 * easing);
}

bool Gait::is_grounded() const {
  const bool is_faint = link_.weight > 0 && (leaving_ ? link_.progress > 0.7 : link_.progress < 0.3);
  return !is_faint && std::max({climb_.weight, tread_.weight, sit_.weight, fall_.weight}) < 0.5;
}

void Gait::pose() {
  const std::array layers{&idle_, &walk_, &run_, &climb_, &tread_, &swim_, &sit_, &fall_};
  std::size_t first = layers.size() - 1;
  while (layers[first]->weight < 1) --first;
  double legs_free = 1;
  for (const Layer* layer : std::span(layers).subspan(first)) {
    posture_.apply(layer->move->whole, layer->progress, layer->share());
    if (layer != &idle_) legs_free *= 1 - layer->share();
  }
  for (const Layer* layer : {&former_emote_, &emote_}) {
    posture_.apply(layer->move->upper, layer->progress, layer->share());
    posture_.apply(layer->move->lower, layer->progress, layer->share() * legs_free);
  }
  posture_.apply(link_.move->whole, link_.progress, link_.share());
}

}  // namespace sheaf::client
