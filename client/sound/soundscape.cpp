#include "client/sound/soundscape.h"

#include "client/sound/stock.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

constexpr std::size_t most_loops = 24;
constexpr std::size_t most_waiting_cues = 64;
constexpr std::size_t most_captions = 3;
constexpr std::size_t longest_caption = 800;  ///< In bytes.
constexpr Seconds caption_time{5};
// Metres.
constexpr double cue_range = 60;
constexpr double avatar_range = 18;

Vec3 place_of(const SoundPlan::Anchor& anchor, const Hearing& hearing) {
  if (anchor.node >= hearing.to_world.size()) return anchor.at_rest;
  return hearing.to_world[anchor.node] * glm::dvec4(anchor.in_node, 1);
}

Sound at_avatar(Sound sound, Vec3 feet) {
  sound.place = feet;
  sound.range = avatar_range;
  sound.directed = true;
  return sound;
}

/// Metres, as the standard avatar moves.
double step_length(const Pose& pose) {
  if (pose.surface == Surface::ladder) return 0.45;
  if (pose.surface == Surface::water) return 2.2;
  return pose.motion == Motion::run ? 1.6 : 0.8;
}

}  // namespace

void Soundscape::enter(std::shared_ptr<const Files> files) {
  files_ = std::move(files);
  plan_.reset();
  cues_.clear();
  captioned_.clear();
  captions_.clear();
}

void Soundscape::play(const Cue& cue) {
  if (cues_.size() < most_waiting_cues) cues_.push_back(cue);
}

Mix Soundscape::advance(const Hearing& hearing, Seconds elapsed) {
  Mix mix{files_, hearing.ears, settings};
  if (presence_ == 1 && hearing.presence < 1) mix.starts.push_back({.file = linking_out_sound});
  if (presence_ == 0 && hearing.presence > 0) mix.starts.push_back({.file = linking_in_sound});
  // While an age fades, the ears are still there, and the plan may be that of the next.
  if (plan_ && hearing.presence > 0 && hearing.presence >= presence_) {
    add_loops(hearing, mix);
    add_cues(hearing, mix);
    add_avatars(hearing, elapsed, mix);
  } else if (hearing.presence < 1) {
    strides_.clear();
  }
  presence_ = hearing.presence;
  std::erase_if(mix.starts, [&](const Sound& sound) { return sound.loudness_at(mix.ears.position) == 0; });
  age_captions(hearing.ears, elapsed);
  return mix;
}

void Soundscape::add_loops(const Hearing& hearing, Mix& mix) {
  const Vec3 ears = hearing.ears.position;
  std::multimap<double, std::pair<std::size_t, Sound>, std::greater<>> audible;
  for (const SoundPlan::Placed& placed : plan_->placed) {
    const std::size_t node = placed.anchor.node;
    const Vec3 place = place_of(placed.anchor, hearing);
    const double share = glm::distance(place, ears) / placed.range;
    const bool is_inside = placed.region.empty() || std::ranges::count(hearing.regions, placed.region) > 0;
    if (!(share < 1) || !is_inside || !placed.when.holds(hearing.state)) {
      captioned_.erase(node);
      continue;
    }
    const Sound sound{Sound::Kind::ambience, placed.file,     place,
                      placed.range,          !placed.ambient, placed.volume};
    if (share < 0.5 && captioned_.insert(node).second) caption(placed.caption, sound);
    audible.emplace(sound.loudness_at(ears), std::pair(node, sound));
  }
  for (auto& [loudness, loop] : audible) {
    if (mix.loops.size() < most_loops) mix.loops.insert(std::move(loop));
  }
}

void Soundscape::add_cues(const Hearing& hearing, Mix& mix) {
  for (const Cue& cue : std::exchange(cues_, {})) {
    Sound sound{.file = cue.name};
    if (const auto found = plan_->anchors.find(cue.place); found != plan_->anchors.end()) {
      sound = {Sound::Kind::effect, cue.name, place_of(found->second, hearing), cue_range, true};
    }
    if (sound.loudness_at(hearing.ears.position) > 0) caption(cue.text, sound);
    mix.starts.push_back(std::move(sound));
  }
}

void Soundscape::add_avatars(const Hearing& hearing, Seconds elapsed, Mix& mix) {
  ++frame_;
  // Those whom the player finds on arriving have not just linked in.
  const bool notices = presence_ == 1;
  for (const Hearing::Avatar& avatar : hearing.avatars) {
    const Vec3 feet = avatar.pose.position;
    const bool is_own = &avatar == &hearing.avatars.front();
    auto found = strides_.find(avatar.name);
    if (found == strides_.end()) {
      found = strides_.emplace(avatar.name, Stride{feet}).first;
      if (notices && !is_own) mix.starts.push_back(at_avatar({.file = linking_in_sound}, feet));
    }
    found->second.frame = frame_;
    if (const std::optional<Sound> sound = step(found->second, avatar.pose, elapsed)) {
      mix.starts.push_back(is_own ? *sound : at_avatar(*sound, feet));
    }
  }
  std::erase_if(strides_, [&](const auto& each) {
    const bool has_left = each.second.frame != frame_;
    if (has_left && notices) mix.starts.push_back(at_avatar({.file = linking_out_sound}, each.second.place));
    return has_left;
  });
}

std::optional<Sound> Soundscape::step(Stride& stride, const Pose& pose, Seconds elapsed) {
  const double metres = glm::distance(std::exchange(stride.place, pose.position), pose.position);
  // A moving floor or a script takes an avatar somewhere without a step.
  if (pose.motion == Motion::idle || metres > 1 + 15 * elapsed.count()) {
    stride.progress = 0.6;
    return std::nullopt;
  }
  stride.progress += metres / step_length(pose);
  if (stride.progress < 1) return std::nullopt;
  stride.progress = glm::fract(stride.progress);
  const char* surface = pose.surface == Surface::ground
                            ? tread_names.at(static_cast<std::size_t>(plan_->tread_at(pose.position)))
                            : names_of(pose.surface).at(static_cast<std::size_t>(pose.surface));
  ++steps_;
  // Seven pitches against four takes, so that no rhythm stands out.
  return Sound{.kind = Sound::Kind::footstep,
               .file = footstep_sound(surface, steps_),
               .volume = pose.motion == Motion::run ? 0.9 : 0.6,
               .pitch = 0.94 + 0.02 * (steps_ * 3 % 7)};
}

void Soundscape::caption(std::string_view whole, const Sound& sound) {
  const std::string text = one_line(whole.substr(0, longest_caption));
  if (text.empty()) return;
  std::erase_if(captions_, [&](const Caption& shown) { return shown.text == text; });
  captions_.push_back({.text = text,
                       .place = sound.directed ? std::optional(sound.place) : std::nullopt,
                       .left = caption_time});
  if (captions_.size() > most_captions) captions_.pop_front();
}

void Soundscape::age_captions(const Ears& ears, Seconds elapsed) {
  for (Caption& shown : captions_) {
    // A stalled frame must not use up the time for reading.
    shown.left -= std::min(elapsed, Seconds(0.25));
    const Vec3 way = shown.place ? ears.towards(*shown.place) : Vec3(0);
    if (std::abs(way.x) > std::max(std::abs(way.z), 0.5)) {
      shown.side = way.x < 0 ? Caption::Side::left : Caption::Side::right;
    } else {
      shown.side = way.z > 0.5 ? Caption::Side::behind : Caption::Side::none;
    }
  }
  std::erase_if(captions_,
                [&](const Caption& shown) { return !settings.captions || shown.left <= Seconds(0); });
}

}  // namespace sheaf::client
