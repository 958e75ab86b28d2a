#include "client/stage/scenery.h"

#include <algorithm>

namespace sheaf::client {

Scenery::Scenery(std::shared_ptr<const Scene> scene, const Dict& state)
    : scene_(std::move(scene)),
      meanings_(read_meanings(*scene_)),
      posture_(*scene_),
      sections_(*scene_, meanings_),
      present_(meanings_.size()),
      shown_(meanings_.size()),
      drawn_(meanings_.size()) {
  for (std::size_t node = 0; node < meanings_.size(); ++node) {
    const Meaning& meaning = meanings_[node];
    if (meaning.animate.empty()) continue;
    const Clip clip = clip_of(*scene_, meanings_, node);
    movers_.push_back({node, clip, drive_of(meaning, clip)});
  }
  jump_to(state);
}

void Scenery::jump_to(const Dict& state) {
  for (Mover& mover : movers_) mover.progress = mover.drive.target(entry(state, mover.drive.value));
  show(state);
  place();
}

bool Scenery::look_from(Vec3 eye) {
  if (!sections_.look_from(eye)) return false;
  choose_drawn();
  return true;
}

void Scenery::choose_drawn() {
  for (std::size_t node = 0; node < drawn_.size(); ++node)
    drawn_[node] = shown_[node] && sections_.is_near(node);
}

bool Scenery::advance(const Dict& state, Seconds elapsed, const std::map<std::size_t, double>& decks) {
  bool moved = !playing_.empty();
  for (auto& [clip, played] : playing_) played += elapsed;
  if (std::erase_if(playing_, [](const auto& each) { return each.second.count() >= each.first.length(); }) >
      0)
    posture_.rest();
  for (Mover& mover : movers_) {
    const Value& setting = entry(state, mover.drive.value);
    double progress = mover.progress;
    if (const auto given = decks.find(mover.node); given != decks.end()) {
      progress = given->second;
    } else if (!mover.drive.loop || setting.truthy()) {
      progress = mover.drive.moved_on(setting, progress, elapsed);
    }
    moved = moved || progress != mover.progress;
    mover.progress = progress;
  }
  if (moved) place();
  return show(state) || moved;
}

void Scenery::play(std::string_view name) {
  const auto animation = std::ranges::find(scene_->animations, name, &Scene::Animation::name);
  if (animation == scene_->animations.end()) return;
  Clip clip;
  for (const Scene::Channel& channel : animation->channels) clip.add(channel);
  std::erase_if(playing_, [&](const auto& each) { return each.first.channels == clip.channels; });
  playing_.emplace_back(std::move(clip), Seconds(0));
}

bool Scenery::show(const Dict& state) {
  bool changed = false;
  for (std::size_t node = 0; node < meanings_.size(); ++node) {
    present_[node] = meanings_[node].when.holds(state);
    const bool shown = present_[node] && !meanings_[node].hidden;
    changed = changed || shown != shown_[node];
    shown_[node] = shown;
  }
  if (changed) choose_drawn();
  return changed;
}

void Scenery::place() {
  for (const Mover& mover : movers_) posture_.apply(mover.clip, mover.progress);
  for (const auto& [clip, played] : playing_) posture_.apply(clip, played.count() / clip.length());
  posture_.place(glm::dmat4(1), to_world_);
  sections_.place(to_world_);
}

}  // namespace sheaf::client
