#pragma once

#include <memory>
#include <vector>

#include "client/view/surfaces.h"

namespace sheaf::client {

/// Vertices with the same paint, to which `set_form` must give positions and normals.
std::unique_ptr<Ogre::VertexData> bendable_copy(const Ogre::VertexData& vertices);
/// Gives their bounds.
Ogre::AxisAlignedBox set_form(Ogre::VertexData& vertices, const std::vector<glm::vec3>& positions,
                              const std::vector<glm::vec3>& normals);

/// A scene's meshes and materials on the GPU, which any number of Figures can share.
class Model {
 public:
  struct Part {
    std::size_t node = 0;
    std::optional<std::size_t> material;
    bool blended = false;
    Ogre::RenderOperation triangles;
    Ogre::AxisAlignedBox bounds;  ///< In the node's space.
    Scene::Rigging rigging;
    std::vector<Scene::Joint> skin;  ///< Empty unless it bends.
  };

  Model(Graphics& graphics, const Scene& scene, const Ogre::TexturePtr& shadows, std::size_t lamps);

  /// One for each primitive of each node.
  const std::vector<Part>& parts() const { return parts_; }
  const Surfaces& surfaces() const { return surfaces_; }

 private:
  Part upload(const Scene::Primitive& primitive);

  Surfaces surfaces_;
  std::vector<std::unique_ptr<Ogre::VertexData>> vertices_;
  std::vector<std::unique_ptr<Ogre::IndexData>> indices_;
  std::vector<Part> parts_;
};

}  // namespace sheaf::client
