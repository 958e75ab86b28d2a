#include "client/view/model.h"

namespace sheaf::client {
namespace {

/// What a skin changes is in a buffer of its own.
struct Form {
  glm::vec3 position;
  glm::vec3 normal;
};

struct Paint {
  glm::vec4 uvs;
  glm::vec4 colour;
};

constexpr auto unchanging = Ogre::HardwareBuffer::HBU_STATIC_WRITE_ONLY;

Ogre::HardwareVertexBufferSharedPtr upload_paint(const Scene::Primitive& primitive) {
  std::vector<Paint> paints(primitive.positions.size());
  for (std::size_t i = 0; i < paints.size(); ++i) {
    const auto uv = [&](int set) {
      return primitive.uvs.at(set).empty() ? glm::vec2(0) : primitive.uvs.at(set)[i];
    };
    paints[i] = {{uv(0), uv(1)}, primitive.colours.empty() ? glm::vec4(1) : primitive.colours[i]};
  }
  auto buffer = Ogre::HardwareBufferManager::getSingleton().createVertexBuffer(sizeof(Paint), paints.size(),
                                                                               unchanging);
  buffer->writeData(0, buffer->getSizeInBytes(), paints.data(), true);
  return buffer;
}

std::unique_ptr<Ogre::VertexData> new_vertices(const Ogre::HardwareVertexBufferSharedPtr& paint,
                                               Ogre::HardwareBuffer::Usage usage) {
  auto data = std::make_unique<Ogre::VertexData>();
  Ogre::VertexDeclaration& layout = *data->vertexDeclaration;
  layout.addElement(0, offsetof(Form, position), Ogre::VET_FLOAT3, Ogre::VES_POSITION);
  layout.addElement(0, offsetof(Form, normal), Ogre::VET_FLOAT3, Ogre::VES_NORMAL);
  layout.addElement(1, offsetof(Paint, uvs), Ogre::VET_FLOAT4, Ogre::VES_TEXTURE_COORDINATES);
  layout.addElement(1, offsetof(Paint, colour), Ogre::VET_FLOAT4, Ogre::VES_DIFFUSE);
  data->vertexCount = paint->getNumVertices();
  data->vertexBufferBinding->setBinding(0, Ogre::HardwareBufferManager::getSingleton().createVertexBuffer(
                                               sizeof(Form), data->vertexCount, usage));
  data->vertexBufferBinding->setBinding(1, paint);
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

std::unique_ptr<Ogre::VertexData> bendable_copy(const Ogre::VertexData& vertices) {
  return new_vertices(vertices.vertexBufferBinding->getBuffer(1),
                      Ogre::HardwareBuffer::HBU_DYNAMIC_WRITE_ONLY);
}

Ogre::AxisAlignedBox set_form(Ogre::VertexData& vertices, const std::vector<glm::vec3>& positions,
                              const std::vector<glm::vec3>& normals) {
  std::vector<Form> forms(positions.size());
  Ogre::AxisAlignedBox bounds;
  for (std::size_t i = 0; i < forms.size(); ++i) {
    forms[i] = {positions[i], normals[i]};
    bounds.merge(to_ogre(positions[i]));
  }
  vertices.vertexBufferBinding->getBuffer(0)->writeData(0, forms.size() * sizeof(Form), forms.data(), true);
  return bounds;
}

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
      if (!part.rigging.joints.empty()) part.skin = scene.nodes[node].skin;
      part.blended = part.material && scene.materials[*part.material].alpha == Scene::Material::Alpha::blend;
      parts_.push_back(part);
    }
  }
}

Model::Part Model::upload(const Scene::Primitive& primitive) {
  Part part{.material = primitive.material, .rigging = primitive.rigging};
  part.triangles.vertexData = vertices_.emplace_back(new_vertices(upload_paint(primitive), unchanging)).get();
  part.triangles.indexData = indices_.emplace_back(upload_indices(primitive.indices)).get();
  part.bounds = set_form(*part.triangles.vertexData, primitive.positions, primitive.normals);
  return part;
}

}  // namespace sheaf::client
