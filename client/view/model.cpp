#include "client/view/model.h"

#include "client/stage/lighting.h"

namespace sheaf::client {
namespace {

using Binding = Batches::Binding;
using Vertex = Batches::Vertex;

constexpr auto unchanging = Ogre::HardwareBuffer::HBU_STATIC_WRITE_ONLY;

template <class T>
Ogre::HardwareVertexBufferSharedPtr upload_vertices(const std::vector<T>& values) {
  auto buffer =
      Ogre::HardwareBufferManager::getSingleton().createVertexBuffer(sizeof(T), values.size(), unchanging);
  buffer->writeData(0, buffer->getSizeInBytes(), values.data(), true);
  return buffer;
}

}  // namespace

Ogre::HardwareIndexBufferSharedPtr upload_indices(std::span<const std::uint32_t> indices) {
  auto buffer = Ogre::HardwareBufferManager::getSingleton().createIndexBuffer(
      Ogre::HardwareIndexBuffer::IT_32BIT, indices.size(), unchanging);
  buffer->writeData(0, buffer->getSizeInBytes(), indices.data(), true);
  return buffer;
}

Model::Model(Graphics& graphics, const Scene& scene, Figure::Kind kind, const Backing& backing)
    : kind_(kind),
      batches_(kind == Figure::Kind::avatar ? batch_avatar(scene) : batch_scenery(scene, 50'000)),
      surfaces_(graphics, scene, batches_.surfaces, backing,
                kind == Figure::Kind::avatar ? Lighting::most_lamps : lamps_of(scene)) {
  for (const Scene::Material& material : scene.materials) material_names_.push_back(material.name);
  for (Batches::Batch& batch : batches_.batches) upload(batch);
}

void Model::upload(Batches::Batch& batch) {
  Ogre::VertexData& data = *vertices_.emplace_back(std::make_unique<Ogre::VertexData>());
  Ogre::VertexDeclaration& layout = *data.vertexDeclaration;
  layout.addElement(0, offsetof(Vertex, position), Ogre::VET_FLOAT3, Ogre::VES_POSITION);
  layout.addElement(0, offsetof(Vertex, normal), Ogre::VET_FLOAT3, Ogre::VES_NORMAL);
  layout.addElement(0, offsetof(Vertex, uvs), Ogre::VET_FLOAT4, Ogre::VES_TEXTURE_COORDINATES);
  layout.addElement(0, offsetof(Vertex, colour), Ogre::VET_FLOAT4, Ogre::VES_DIFFUSE);
  data.vertexCount = batch.vertices.size();
  data.vertexBufferBinding->setBinding(0, upload_vertices(batch.vertices));
  if (!batch.bindings.empty()) {
    layout.addElement(1, offsetof(Binding, bones), Ogre::VET_FLOAT4, Ogre::VES_TEXTURE_COORDINATES, 1);
    layout.addElement(1, offsetof(Binding, weights), Ogre::VET_FLOAT4, Ogre::VES_TEXTURE_COORDINATES, 2);
    layout.addElement(1, offsetof(Binding, finish), Ogre::VET_FLOAT3, Ogre::VES_TEXTURE_COORDINATES, 3);
    data.vertexBufferBinding->setBinding(1, upload_vertices(std::exchange(batch.bindings, {})));
  }
  indices_.push_back(upload_indices(batch.indices));
  if (batch.shape_keys.empty()) batch.vertices = std::vector<Vertex>();
  if (batch.runs.size() < 2) batch.indices = std::vector<std::uint32_t>();
}

}  // namespace sheaf::client
