#include "package/animation.h"

#include <algorithm>
#include <set>

#include "package/skinning.h"
#include "world/error.h"

namespace sheaf {
namespace {

struct Between {
  glm::dvec4 before;
  glm::dvec4 after;
  double fraction = 0;
};

Between keys_at(const Scene::Channel& channel, double time) {
  const std::size_t next = std::ranges::upper_bound(channel.times, time) - channel.times.begin();
  const std::size_t last = next == 0 ? 0 : next - 1;
  if (next == 0 || next == channel.times.size() || channel.stepped) {
    return {channel.values[last], channel.values[last]};
  }
  const double start = channel.times[last];
  return {channel.values[last], channel.values[next], (time - start) / (channel.times[next] - start)};
}

glm::dquat as_rotation(glm::dvec4 xyzw) {
  return {xyzw.w, xyzw.x, xyzw.y, xyzw.z};
}

/// A slerp. Keys are mostly a few degrees apart, where a straight line is as good and needs no trigonometry.
glm::dquat turned_towards(glm::dquat from, glm::dquat to, double fraction) {
  const double cosine = glm::dot(from, to);
  if (std::abs(cosine) < 0.98) return glm::slerp(from, to, fraction);
  const glm::dquat between = from * (1 - fraction) + to * std::copysign(fraction, cosine);
  return between * (1 / glm::length(between));
}

}  // namespace

void Clip::add(const Scene::Channel& channel) {
  channels.push_back(&channel);
  start = std::min<double>(start, channel.times.front());
  end = std::max<double>(end, channel.times.back());
}

Clip clip_of(const Scene& scene, const std::vector<Meaning>& meanings, std::size_t node) {
  const auto mover_of = [&](const Scene::Channel& channel) {
    std::optional<std::size_t> above = channel.node;
    while (above && meanings[*above].animate.empty()) above = scene.nodes[*above].parent;
    return above;
  };
  const std::string& name = meanings[node].clip;
  Clip clip;
  std::set<std::size_t> moved;
  for (const Scene::Animation& animation : scene.animations) {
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

Drive drive_of(const Meaning& meaning, const Clip& clip) {
  return {meaning.animate, Seconds(clip.length()), meaning.steps, meaning.wrap, meaning.loop};
}

Posture::Posture(const Scene& scene) : scene_(&scene) {
  rest();
}

void Posture::rest() {
  shape_shifts_.clear();
  joints_.clear();
  for (const Scene::Node& node : scene_->nodes)
    joints_.push_back({node.translation, node.rotation, node.scale});
}

void Posture::apply(const Clip& clip, double progress, double weight) {
  using Path = Scene::Channel::Path;
  if (weight == 0) return;
  const double time = std::lerp(clip.start, clip.end, progress);
  for (const Scene::Channel* channel : clip.channels) {
    const auto [before, after, fraction] = keys_at(*channel, time);
    Joint& joint = joints_[channel->node];
    if (channel->path == Path::rotation) {
      const glm::dquat rotation = turned_towards(as_rotation(before), as_rotation(after), fraction);
      joint.rotation = weight == 1 ? rotation : turned_towards(joint.rotation, rotation, weight);
    } else if (channel->path == Path::weight) {
      const std::vector<float>& at_rest = scene_->meshes[*scene_->nodes[channel->node].mesh].weights;
      float& shift =
          shape_shifts_.try_emplace(channel->node, at_rest.size()).first->second[channel->shape_key];
      const double wanted = std::lerp(before.x, after.x, fraction) - at_rest[channel->shape_key];
      shift = static_cast<float>(std::lerp(shift, wanted, weight));
    } else {
      Vec3& value = channel->path == Path::scale ? joint.scale : joint.translation;
      value = glm::mix(value, Vec3(glm::mix(before, after, fraction)), weight);
    }
  }
}

void Posture::place(const glm::dmat4& origin, std::vector<glm::dmat4>& to_world) const {
  to_world.resize(joints_.size());
  for (std::size_t i = 0; i < joints_.size(); ++i) {
    const std::optional<std::size_t> parent = scene_->nodes[i].parent;
    to_world[i] = affine_product(parent ? to_world[*parent] : origin, joints_[i].matrix());
  }
}

glm::dmat4 Posture::to_world(std::size_t node) const {
  glm::dmat4 matrix(1);
  for (std::optional<std::size_t> each = node; each; each = scene_->nodes[*each].parent) {
    matrix = joints_[*each].matrix() * matrix;
  }
  return matrix;
}

glm::dmat4 Posture::Joint::matrix() const {
  const glm::dmat3 axes = glm::mat3_cast(rotation);
  return {{axes[0] * scale.x, 0}, {axes[1] * scale.y, 0}, {axes[2] * scale.z, 0}, {translation, 1}};
}

std::vector<Triangle> triangles_of(const Scene& scene, std::size_t node, const glm::dmat4& to_world) {
  std::vector<Triangle> triangles;
  if (!scene.nodes[node].mesh) return triangles;
  for (const Scene::Primitive& primitive : scene.meshes[*scene.nodes[node].mesh].primitives) {
    const auto corner = [&](std::size_t i) {
      const Vec3 point(to_world * glm::dvec4(primitive.positions[primitive.indices[i]], 1));
      if (!(glm::length(point) < 1e5)) {
        fail("node \"{}\" is more than 100 km from the origin", scene.nodes[node].name);
      }
      return point;
    };
    for (std::size_t i = 0; i + 2 < primitive.indices.size(); i += 3) {
      triangles.push_back({corner(i), corner(i + 1), corner(i + 2)});
    }
  }
  return triangles;
}

}  // namespace sheaf
