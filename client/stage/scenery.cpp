#include "client/stage/scenery.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace sheaf::client {
namespace {

/// How far through its clip a value puts a node.
double target_of(const Meaning& meaning, const Value& value) {
  if (!value.is_number()) return value.truthy() ? 1 : 0;
  double fraction = value.number();
  if (const auto* step = value.get_if<std::int64_t>(); step != nullptr && meaning.steps > 0) {
    // A clip that goes round ends where it starts, so its end is not a step of its own.
    fraction = meaning.wrap ? static_cast<double>(*step % meaning.steps) / meaning.steps
                            : fraction / std::max(meaning.steps - 1, 1);
  }
  return meaning.wrap ? glm::fract(fraction) : std::clamp(fraction, 0.0, 1.0);
}

/// `stride` is the part of the clip that there has been time to play.
double moved_on(const Meaning& meaning, const Value& value, double progress, double stride) {
  if (meaning.loop) return value.truthy() ? glm::fract(progress + stride) : progress;
  const double target = target_of(meaning, value);
  const bool goes_round = meaning.wrap && value.is_number();
  double way = target - progress;
  if (goes_round) way -= std::ceil(way - 0.5);
  if (std::abs(way) <= stride) return target;
  progress += std::copysign(stride, way);
  return goes_round ? glm::fract(progress) : progress;
}

}  // namespace

Scenery::Scenery(std::shared_ptr<const Scene> scene, const Dict& state)
    : scene_(std::move(scene)),
      meanings_(read_meanings(*scene_)),
      pose_(*scene_),
      present_(meanings_.size()),
      shown_(meanings_.size()) {
  for (std::size_t node = 0; node < meanings_.size(); ++node) {
    const Meaning& meaning = meanings_[node];
    if (meaning.animate.empty()) continue;
    movers_.push_back(
        {node, clip_of(node), meaning.loop ? 0 : target_of(meaning, entry(state, meaning.animate))});
  }
  show(state);
  place();
}

/// The animation that the node names, or else the first for each of the nodes under it. Some exporters put
/// all motion in one animation, so the channels of another node with `animate` are left to that node.
Clip Scenery::clip_of(std::size_t node) const {
  const auto mover_of = [&](const Scene::Channel& channel) {
    std::optional<std::size_t> above = channel.node;
    while (above && meanings_[*above].animate.empty()) above = scene_->nodes[*above].parent;
    return above;
  };
  const std::string& name = meanings_[node].clip;
  Clip clip;
  std::set<std::size_t> moved;
  for (const Scene::Animation& animation : scene_->animations) {
    const bool adds_a_node = std::ranges::any_of(animation.channels, [&](const Scene::Channel& channel) {
      return mover_of(channel) == node && !moved.contains(channel.node);
    });
    if (name.empty() ? !adds_a_node : animation.name != name) continue;
    for (const Scene::Channel& channel : animation.channels) {
      if (mover_of(channel).value_or(node) != node) continue;
      clip.add(channel);
      moved.insert(channel.node);
    }
  }
  return clip;
}

bool Scenery::advance(const Dict& state, Seconds elapsed) {
  bool moved = false;
  for (Mover& mover : movers_) {
    const Meaning& meaning = meanings_[mover.node];
    const double stride = mover.clip.length() > 0 ? elapsed.count() / mover.clip.length() : 1;
    const double progress = moved_on(meaning, entry(state, meaning.animate), mover.progress, stride);
    moved = moved || progress != mover.progress;
    mover.progress = progress;
  }
  if (moved) place();
  return show(state) || moved;
}

bool Scenery::show(const Dict& state) {
  bool changed = false;
  for (std::size_t node = 0; node < meanings_.size(); ++node) {
    present_[node] = meanings_[node].when.holds(state);
    const bool shown = present_[node] && !meanings_[node].hidden;
    changed = changed || shown != shown_[node];
    shown_[node] = shown;
  }
  return changed;
}

void Scenery::place() {
  for (const Mover& mover : movers_) pose_.apply(mover.clip, mover.progress);
  pose_.place(glm::dmat4(1), to_world_);
}

}  // namespace sheaf::client
