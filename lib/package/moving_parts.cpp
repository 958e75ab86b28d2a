#include "package/moving_parts.h"

#include <algorithm>
#include <set>

#include "world/error.h"
#include "world/limits.h"

namespace sheaf {
namespace {

/// A channel with more keys than this was sampled by an exporter, and its keys mean nothing.
constexpr std::size_t most_meant_keys = 9;

bool varies(const Scene::Channel& channel) {
  return std::ranges::any_of(
      channel.values, [&](glm::vec4 value) { return glm::distance(value, channel.values[0]) > 1e-5F; });
}

std::vector<Stop> stops_of(const Drive& drive, const Clip& clip) {
  std::set<double> points{0};
  if (!drive.loop && drive.steps > 0) {
    for (int step = 0; step < drive.steps; ++step) points.insert(drive.target(step));
    // `steps` says nothing to a bool, which goes to the clip's end.
    if (!drive.wrap) points.insert(1);
  } else if (!drive.loop) {
    points.insert({0.5, 1});
    for (const Scene::Channel* channel : clip.channels) {
      if (channel->times.size() > most_meant_keys || clip.length() <= 0) continue;
      for (const double time : channel->times)
        points.insert(std::round((time - clip.start) / clip.length() * 1e4) / 1e4);
    }
  }
  std::vector<Stop> stops;
  stops.reserve(points.size());
  for (const double progress : points) stops.push_back({progress});
  return stops;
}

}  // namespace

MovingParts::MovingParts(const Scene& scene, const std::vector<Meaning>& meanings)
    : scene_(scene), meanings_(meanings), posture_(scene) {
  // For each node that a clip moves: itself, and the node whose clip that is.
  std::map<std::size_t, std::pair<std::size_t, std::size_t>> motions;
  for (std::size_t node = 0; node < meanings.size(); ++node) {
    if (meanings[node].animate.empty()) continue;
    for (const Scene::Channel* channel : (clips_[node] = clip_of(scene, meanings, node)).channels) {
      if (varies(*channel)) motions[channel->node] = {channel->node, node};
    }
  }
  for (const bool floors : {true, false}) {
    for (std::size_t node = 0; node < meanings.size(); ++node) {
      const Meaning& meaning = meanings[node];
      const bool counts = floors ? !meaning.blocker && meaning.floor : meaning.blocker.has_value();
      const auto motion = counts && scene.nodes[node].mesh ? above(node, motions) : std::nullopt;
      if (!motion || decks_.contains(motion->first) || doors_.contains(motion->first)) continue;
      add(motion->first, motion->second, floors ? decks_ : doors_);
      for (std::optional<std::size_t> each = node; floors && each; each = scene.nodes[*each].parent) {
        if (!motions.contains(*each) || motions.at(*each).second == motion->second) continue;
        fail("node \"{}\": floor can move with one `animate`, and this has two", scene.nodes[node].name);
      }
    }
  }
  std::set<std::size_t> levelled;
  for (const auto& [moved, deck] : decks_) {
    if (levelled.insert(carriers_[deck].node).second) lay_level(moved, deck);
  }
  posture_.place(glm::dmat4(1), to_world_);
  for (const auto& [moved, deck] : decks_) trace(moved, deck);
}

void MovingParts::add(std::size_t moved, std::size_t mover, ByNode& kind) {
  const Drive drive = drive_of(meanings_[mover], clips_.at(mover));
  if (drive.steps > limits::stops_of_a_carrier) {
    fail("node \"{}\": a node that moves floor, or blocks it, may have at most {} steps",
         scene_.nodes[mover].name, limits::stops_of_a_carrier);
  }
  if (carriers_.size() >= limits::carriers) {
    fail("at most {} animated nodes may move floor or block it", limits::carriers);
  }
  kind.emplace(moved, carriers_.size());
  carriers_.push_back(
      {static_cast<std::uint32_t>(mover), drive, stops_of(drive, clips_.at(mover)), {{}, {}}});
}

std::optional<CarrierId> MovingParts::door_of(std::size_t node) const {
  return meanings_[node].blocker ? above(node, doors_) : std::nullopt;
}

void MovingParts::lay_level(std::size_t moved, CarrierId deck) {
  const Clip& clip = clips_.at(carriers_[deck].node);
  const auto area_from_above = [&](const Stop& stop) {
    posture_.apply(clip, stop.progress);
    posture_.place(glm::dmat4(1), to_world_);
    double area = 0;
    for (std::size_t node = moved; node < meanings_.size(); ++node) {
      if (!meanings_[node].floor || meanings_[node].blocker || deck_of(node) != deck) continue;
      for (const Triangle& face : triangles_of(scene_, node, to_world_[node])) {
        area += std::abs(cross(flat(face[1] - face[0]), flat(face[2] - face[0])));
      }
    }
    return std::round(area * 100);
  };
  posture_.apply(clip, std::ranges::max(carriers_[deck].stops, {}, area_from_above).progress);
}

void MovingParts::trace(std::size_t moved, CarrierId deck) {
  Carrier& carrier = carriers_[deck];
  const glm::dmat4 back = glm::inverse(to_world_[moved]);
  const auto frame_at = [&](double progress) {
    const glm::dmat4 shift = to_world(moved, deck, {progress}) * back;
    if (!(glm::length(shift * glm::dvec4(1)) < 1e6)) {
      fail("node \"{}\": its animation shrinks it to nothing, or takes it too far", scene_.nodes[moved].name);
    }
    return Frame{shift[0], shift[1], shift[2], shift[3]};
  };
  for (Stop& stop : carrier.stops) stop.frame = frame_at(stop.progress);
  const int spans = static_cast<int>(std::clamp(carrier.drive.length.count() * 20, 96.0, 1200.0));
  carrier.track.clear();
  for (int span = 0; span <= spans; ++span) carrier.track.push_back(frame_at(1.0 * span / spans));
}

glm::dmat4 MovingParts::to_world(std::size_t node, CarrierId door, const Stop& stop) const {
  Posture posture = posture_;
  posture.apply(clips_.at(carriers_[door].node), stop.progress);
  return posture.to_world(node);
}

}  // namespace sheaf
