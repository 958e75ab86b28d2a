#include "package/rig.h"

#include <algorithm>
#include <set>

#include "world/error.h"

namespace sheaf {
namespace {

using Property = std::pair<std::size_t, Scene::Channel::Path>;
using Tracks = std::map<Property, Scene::Channel>;

constexpr std::size_t most_joints = 512;
constexpr std::size_t most_clips = 64;

/// Joints, nodes with a mesh that does not bend, and all that they hang from.
std::vector<std::size_t> nodes_that_move_it(const Scene& model) {
  std::vector<bool> matters(model.nodes.size());
  const auto is_rigid = [](const Scene::Primitive& each) { return each.rigging.joints.empty(); };
  for (std::size_t index = 0; const Scene::Node& node : model.nodes) {
    for (const Scene::Joint& joint : node.skin) matters[joint.node] = true;
    if (node.mesh && std::ranges::any_of(model.meshes[*node.mesh].primitives, is_rigid))
      matters[index] = true;
    ++index;
  }
  std::vector<std::size_t> nodes;
  for (std::size_t index = matters.size(); index-- > 0;) {
    if (!matters[index]) continue;
    nodes.push_back(index);
    if (const auto parent = model.nodes[index].parent) matters[*parent] = true;
  }
  std::ranges::reverse(nodes);
  return nodes;
}

Scene::Channel resting_channel(const Scene& skeleton, Property property, float time) {
  using Path = Scene::Channel::Path;
  const auto [index, path] = property;
  const Scene::Node& node = skeleton.nodes[index];
  const glm::dquat turn = node.rotation;
  const glm::vec4 value = path == Path::rotation
                              ? glm::vec4(turn.x, turn.y, turn.z, turn.w)
                              : glm::vec4(path == Path::scale ? node.scale : node.translation, 0);
  return {.node = index, .path = path, .times = {time}, .values = {value}};
}

/// Gives each clip a channel for whatever only the others move.
std::vector<Scene::Animation> completed(const Scene& skeleton, const std::map<std::string, Tracks>& clips) {
  std::set<Property> moved;
  for (const auto& [name, tracks] : clips) {
    for (const auto& [property, channel] : tracks) moved.insert(property);
  }
  std::vector<Scene::Animation> animations;
  for (const auto& [name, tracks] : clips) {
    Scene::Animation& animation = animations.emplace_back(Scene::Animation{name});
    const float start = tracks.begin()->second.times.front();
    for (const Property& property : moved) {
      const auto own = tracks.find(property);
      animation.channels.push_back(own != tracks.end() ? own->second
                                                       : resting_channel(skeleton, property, start));
    }
  }
  return animations;
}

double metres_of(const Scene& model, const std::string& clip, double usual) {
  const std::string key = clip + "_metres";
  for (const Scene::Node& node : model.nodes) {
    const Value& metres = entry(node.extras, key);
    if (metres.is_null()) continue;
    if (!metres.is_number() || metres.number() < 0.1 || metres.number() > 20)
      fail("{}: expected a number from 0.1 to 20", key);
    return metres.number();
  }
  return usual;
}

}  // namespace

Rig::Rig(const Scene& model) : nodes_(nodes_that_move_it(model)) {
  if (nodes_.size() > most_joints) fail("it has {} joints, and the limit is {}", nodes_.size(), most_joints);
  if (model.animations.size() > most_clips) fail("it has more than {} clips", most_clips);
  std::map<std::size_t, std::size_t> places;
  std::vector<bool> above_waist;
  for (const std::size_t index : nodes_) {
    const Scene::Node& node = model.nodes[index];
    const auto parent = node.parent ? std::optional(places.at(*node.parent)) : std::nullopt;
    places.emplace(index, skeleton_.nodes.size());
    skeleton_.nodes.push_back({node.name, parent, node.translation, node.rotation, node.scale});
    above_waist.push_back(entry(node.extras, "waist").truthy() || (parent && above_waist[*parent]));
  }

  std::map<std::string, Tracks> clips;
  for (const Scene::Animation& animation : model.animations) {
    for (Scene::Channel channel : animation.channels) {
      if (!places.contains(channel.node) || channel.path == Scene::Channel::Path::weight) continue;
      channel.node = places[channel.node];
      clips[animation.name].emplace(Property(channel.node, channel.path), std::move(channel));
    }
  }
  skeleton_.animations = completed(skeleton_, clips);
  for (const Scene::Animation& animation : skeleton_.animations) add_move(animation, above_waist);
  for (const char* needed : {"idle", "walk"}) {
    if (!moves_.contains(needed)) fail("it has no clip \"{}\" that moves its joints", needed);
  }
  moves_["walk"].metres = metres_of(model, "walk", 1.6);
  moves_.try_emplace("run", moves_["walk"]);
  moves_["run"].metres = metres_of(model, "run", 3.2);
  moves_["climb"].metres = metres_of(model, "climb", 0.9);
  moves_.try_emplace("tread", move("swim"));
}

void Rig::add_move(const Scene::Animation& animation, const std::vector<bool>& above_waist) {
  Move& move = moves_[animation.name];
  for (const Scene::Channel& channel : animation.channels) move.whole.add(channel);
  move.upper = move.lower = {.start = move.whole.start, .end = move.whole.end};
  for (const Scene::Channel& channel : animation.channels)
    (above_waist[channel.node] ? move.upper : move.lower).add(channel);
  // A clip of one pose is held for a moment, and one that is absurdly long must not leave ghosts about.
  move.seconds = std::clamp(move.whole.length(), 0.1, 30.0);
}

const Rig::Move& Rig::move(std::string_view name) const {
  const auto found = moves_.find(name);
  return found != moves_.end() ? found->second : none_;
}

}  // namespace sheaf
