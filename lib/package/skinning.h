#pragma once

#include <span>

#include "package/scene.h"

namespace sheaf {

/// For each joint of a node's skin, the matrix from its unbent mesh to the node's own space.
/// `to_world` has a matrix for each node of the scene.
std::vector<glm::mat4> joint_matrices(std::span<const Scene::Joint> skin, std::size_t node,
                                      std::span<const glm::dmat4> to_world);

/// Replaces `positions` and `normals` with where those matrices put them.
void bend(const Scene::Rigging& rigging, std::span<const glm::mat4> joints, std::vector<glm::vec3>& positions,
          std::vector<glm::vec3>& normals);

/// For matrices whose last row is 0, 0, 0, 1.
inline glm::dmat4 affine_product(const glm::dmat4& a, const glm::dmat4& b) {
  const auto turned = [&](const glm::dvec4& v) { return a[0] * v.x + a[1] * v.y + a[2] * v.z; };
  return {turned(b[0]), turned(b[1]), turned(b[2]), turned(b[3]) + a[3]};
}

glm::vec3 unit_or_up(glm::dvec3 direction);

}  // namespace sheaf
