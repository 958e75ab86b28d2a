#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "client/view/blueprint.h"
#include "client/view/surfaces.h"

namespace sheaf::client {

Ogre::HardwareIndexBufferSharedPtr upload_indices(std::span<const std::uint32_t> indices);

/// A scene's meshes and materials on the GPU, which any number of Figures can share.
class Model {
 public:
  /// It is uploaded by `take_step`, and has no figures until then.
  Model(Fixtures& fixtures, Blueprint blueprint);

  bool is_whole() const { return steps_.empty(); }
  /// Uploads a few megabytes, or makes one material.
  void take_step();
  /// Makes the materials again, for the quality that is now wanted.
  void restyle();

  Figure::Kind kind() const { return plan_.kind; }
  /// Without the vertices and indices that only the GPU needs.
  const Batches& batches() const { return plan_.batches; }
  const std::vector<std::string>& material_names() const { return plan_.material_names; }
  const Ogre::MaterialPtr& material(std::size_t surface) const { return materials_[surface].get(); }
  Ogre::VertexData& vertices(std::size_t batch) const { return *vertices_[batch]; }
  const Ogre::HardwareIndexBufferSharedPtr& indices(std::size_t batch) const { return indices_[batch]; }

 private:
  void plan_image(std::size_t image, Mipmaps& levels);
  void plan_batch(std::size_t index);
  /// `buffer` gives it once an earlier step has made it.
  void plan_writing(std::span<const std::byte> bytes, const std::function<Ogre::HardwareBuffer&()>& buffer);
  void make_buffers(const Batches::Batch& batch);
  void make_material(const Batches::Part& part);

  Fixtures& fixtures_;
  Blueprint plan_;
  std::deque<std::function<void()>> steps_;
  Textures textures_;
  std::vector<Owned<Ogre::Material>> materials_;
  std::vector<std::unique_ptr<Ogre::VertexData>> vertices_;
  std::vector<Ogre::HardwareIndexBufferSharedPtr> indices_;
};

}  // namespace sheaf::client
