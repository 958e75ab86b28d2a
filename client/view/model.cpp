#include "client/view/model.h"

namespace sheaf::client {
namespace {

struct Vertex {
  glm::vec3 position;
  glm::vec3 normal;
  glm::vec2 uv;
  glm::vec4 colour;
};

constexpr auto unchanging = Ogre::HardwareBuffer::HBU_STATIC_WRITE_ONLY;

std::unique_ptr<Ogre::VertexData> upload_vertices(const Scene::Primitive& primitive) {
  std::vector<Vertex> vertices;
  vertices.reserve(primitive.positions.size());
  for (std::size_t i = 0; i < primitive.positions.size(); ++i) {
    vertices.push_back({primitive.positions[i], primitive.normals[i],
                        primitive.uvs.empty() ? glm::vec2(0) : primitive.uvs[i],
                        primitive.colours.empty() ? glm::vec4(1) : primitive.colours[i]});
  }
  auto data = std::make_unique<Ogre::VertexData>();
  Ogre::VertexDeclaration& layout = *data->vertexDeclaration;
  layout.addElement(0, offsetof(Vertex, position), Ogre::VET_FLOAT3, Ogre::VES_POSITION);
  layout.addElement(0, offsetof(Vertex, normal), Ogre::VET_FLOAT3, Ogre::VES_NORMAL);
  layout.addElement(0, offsetof(Vertex, uv), Ogre::VET_FLOAT2, Ogre::VES_TEXTURE_COORDINATES);
  layout.addElement(0, offsetof(Vertex, colour), Ogre::VET_FLOAT4, Ogre::VES_DIFFUSE);
  const auto buffer = Ogre::HardwareBufferManager::getSingleton().createVertexBuffer(
      sizeof(Vertex), vertices.size(), unchanging);
  buffer->writeData(0, buffer->getSizeInBytes(), vertices.data(), true);
  data->vertexBufferBinding->setBinding(0, buffer);
  data->vertexCount = vertices.size();
  return data;
}

std::unique_ptr<Ogre::IndexData> upload_indices(const std::vector<std::uint32_t>& indices) {
  auto data = std::make_unique<Ogre::IndexData>();
  data->indexBuffer = Ogre::HardwareBufferManager::getSingleton().createIndexBuffer(
      Ogre::HardwareIndexBuffer::IT_32BIT, indices.size(), unchanging);
  data->indexBuffer->writeData(0, data->indexBuffer->getSizeInBytes(), indices.data(), true);
  data->indexCount = indices.size();
  return data;
}

}  // namespace

Model::Model(Graphics& graphics, const Scene& scene, const Ogre::TexturePtr& shadows, std::size_t lamps)
    : surfaces_(graphics, scene, shadows, lamps) {
  std::vector<std::vector<Part>> meshes(scene.meshes.size());
  for (std::size_t node = 0; node < scene.nodes.size(); ++node) {
    const std::optional<std::size_t> mesh = scene.nodes[node].mesh;
    if (!mesh) continue;
    if (meshes[*mesh].empty()) {
      for (const Scene::Primitive& primitive : scene.meshes[*mesh].primitives) {
        meshes[*mesh].push_back(upload(primitive));
      }
    }
    for (Part part : meshes[*mesh]) {
      part.node = node;
      part.blended = part.material && scene.materials[*part.material].alpha == Scene::Material::Alpha::blend;
      parts_.push_back(part);
    }
  }
}

Model::Part Model::upload(const Scene::Primitive& primitive) {
  Part part{.material = primitive.material};
  part.triangles.vertexData = vertices_.emplace_back(upload_vertices(primitive)).get();
  part.triangles.indexData = indices_.emplace_back(upload_indices(primitive.indices)).get();
  for (const glm::vec3& position : primitive.positions) part.bounds.merge(to_ogre(position));
  return part;
}

}  // namespace sheaf::client
