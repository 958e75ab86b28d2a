#pragma once

#include <memory>
#include <vector>

#include "client/view/figure.h"
#include "client/view/surfaces.h"

namespace sheaf::client {

Ogre::HardwareIndexBufferSharedPtr upload_indices(std::span<const std::uint32_t> indices);

/// A scene's meshes and materials on the GPU, which any number of Figures can share.
class Model {
 public:
  Model(Graphics& graphics, const Scene& scene, Figure::Kind kind, const Backing& backing);

  Figure::Kind kind() const { return kind_; }
  /// Without the vertices and indices that only the GPU needs.
  const Batches& batches() const { return batches_; }
  const std::vector<std::string>& material_names() const { return material_names_; }
  const Surfaces& surfaces() const { return surfaces_; }
  Ogre::VertexData& vertices(std::size_t batch) const { return *vertices_[batch]; }
  const Ogre::HardwareIndexBufferSharedPtr& indices(std::size_t batch) const { return indices_[batch]; }

 private:
  void upload(Batches::Batch& batch);

  Figure::Kind kind_;
  Batches batches_;
  std::vector<std::string> material_names_;
  Surfaces surfaces_;
  std::vector<std::unique_ptr<Ogre::VertexData>> vertices_;
  std::vector<Ogre::HardwareIndexBufferSharedPtr> indices_;
};

}  // namespace sheaf::client
