#include "package/skinning.h"

namespace sheaf {

glm::vec3 unit_or_up(glm::dvec3 direction) {
  const double length = glm::length(direction);
  return std::isnormal(length) ? glm::vec3(direction / length) : glm::vec3(0, 1, 0);
}

std::vector<glm::mat4> joint_matrices(std::span<const Scene::Joint> skin, std::size_t node,
                                      std::span<const glm::dmat4> to_world) {
  constexpr double largest = 1e12;
  // glTF has a skinned mesh follow its joints alone, so the node's own transform is undone here.
  const glm::dmat4 to_node = glm::inverse(to_world[node]);
  std::vector<glm::mat4> matrices;
  matrices.reserve(skin.size());
  for (const Scene::Joint& joint : skin) {
    const glm::dmat4 matrix = to_node * to_world[joint.node] * joint.from_mesh;
    const double size =
        glm::length(matrix[0]) + glm::length(matrix[1]) + glm::length(matrix[2]) + glm::length(matrix[3]);
    matrices.emplace_back(size < largest ? matrix : glm::dmat4(0));
  }
  return matrices;
}

void bend(const Scene::Rigging& rigging, std::span<const glm::mat4> joints, std::vector<glm::vec3>& positions,
          std::vector<glm::vec3>& normals) {
  positions.resize(rigging.positions.size());
  normals.resize(rigging.positions.size());
  for (std::size_t i = 0; i < positions.size(); ++i) {
    glm::mat4 blend(0);
    for (int k = 0; k < 4; ++k) {
      if (rigging.weights[i][k] > 0) blend += joints[rigging.joints[i][k]] * rigging.weights[i][k];
    }
    positions[i] = blend * glm::vec4(rigging.positions[i], 1);
    normals[i] = unit_or_up(glm::mat3(blend) * rigging.normals[i]);
  }
}

}  // namespace sheaf
