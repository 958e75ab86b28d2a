#pragma once

#include <map>
#include <vector>

#include "package/meaning.h"
#include "world/drive.h"

namespace sheaf {

/// Channels that play together. It points into a Scene, which must outlive it.
struct Clip {
  std::vector<const Scene::Channel*> channels;
  double start = infinity;  ///< Seconds.
  double end = -infinity;

  void add(const Scene::Channel& channel);
  double length() const { return channels.empty() ? 0 : end - start; }
};

/// For a node with `animate`: the animation that it names, or else the first for each of the nodes under it.
/// Some exporters put all motion in one animation, so another such node's channels are left to that node.
Clip clip_of(const Scene& scene, const std::vector<Meaning>& meanings, std::size_t node);
Drive drive_of(const Meaning& meaning, const Clip& clip);

using ShapeShifts = std::map<std::size_t, std::vector<float>>;

/// Where each node of a scene is, relative to its parent.
class Posture {
 public:
  /// At rest.
  explicit Posture(const Scene& scene);

  void rest();
  /// Moves the clip's nodes to where they are at `progress`, from 0 to 1. A `weight` under 1 goes part way.
  void apply(const Clip& clip, double progress, double weight = 1);
  /// Fills `to_world` with a matrix for each node, for a scene that stands at `origin`.
  void place(const glm::dmat4& origin, std::vector<glm::dmat4>& to_world) const;
  glm::dmat4 to_world(std::size_t node) const;
  /// For each node whose shape keys have moved from rest, how far each has.
  const ShapeShifts& shape_shifts() const { return shape_shifts_; }

 private:
  struct Joint {
    Vec3 translation;
    glm::dquat rotation;
    Vec3 scale;

    glm::dmat4 matrix() const;
  };

  const Scene* scene_;
  std::vector<Joint> joints_;
  ShapeShifts shape_shifts_;
};

/// The triangles of the node's mesh, put in place by `to_world`. Throws an Error if one is too far out.
std::vector<Triangle> triangles_of(const Scene& scene, std::size_t node, const glm::dmat4& to_world);

}  // namespace sheaf
