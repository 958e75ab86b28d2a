#include "client/view/model.h"

#include "client/view/rehearsal.h"

namespace sheaf::client {
namespace {

using Binding = Batches::Binding;
using Vertex = Batches::Vertex;

constexpr auto unchanging = Ogre::HardwareBuffer::HBU_STATIC_WRITE_ONLY;
constexpr std::size_t bytes_of_a_step = 4 << 20;

Ogre::HardwareIndexBufferSharedPtr new_indices(std::size_t count) {
  return Ogre::HardwareBufferManager::getSingleton().createIndexBuffer(Ogre::HardwareIndexBuffer::IT_32BIT,
                                                                       count, unchanging);
}

}  // namespace

Ogre::HardwareIndexBufferSharedPtr upload_indices(std::span<const std::uint32_t> indices) {
  auto buffer = new_indices(indices.size());
  buffer->writeData(0, buffer->getSizeInBytes(), indices.data(), true);
  return buffer;
}

Model::Model(Fixtures& fixtures, Blueprint blueprint)
    : fixtures_(fixtures), plan_(std::move(blueprint)), materials_(plan_.batches.surfaces.size()) {
  for (auto& [image, levels] : plan_.images) plan_image(image, levels);
  for (std::size_t index = 0; index < plan_.batches.batches.size(); ++index) plan_batch(index);
  std::vector<bool> planned(materials_.size());
  for (const Batches::Part& part : plan_.batches.parts) {
    if (planned[part.surface]) continue;
    planned[part.surface] = true;
    steps_.emplace_back([this, &part] { make_material(part); });
    for (const Lamps lamps : {lamplit, beyond_lamps}) {
      steps_.emplace_back([this, &part, lamps] {
        rehearse(fixtures_.graphics, material(part.surface), lamps, vertices(part.batch),
                 indices(part.batch));
      });
    }
  }
}

void Model::take_step() {
  const std::function<void()> step = std::move(steps_.front());
  steps_.pop_front();
  step();
}

void Model::plan_image(std::size_t image, Mipmaps& levels) {
  Owned<Ogre::Texture>& texture = textures_[image];
  steps_.emplace_back([this, &texture, &levels] {
    texture = fixtures_.graphics.new_texture(levels[0].size, Ogre::PF_BYTE_RGBA,
                                             static_cast<int>(levels.size()) - 1);
  });
  for (int level = 0; level < std::ssize(levels); ++level) {
    const Pixels& pixels = levels[level];
    const int rows = static_cast<int>(bytes_of_a_step) / 4 / pixels.size.x;
    for (int first = 0; first < pixels.size.y; first += rows) {
      steps_.emplace_back([&texture, &pixels, level, first, rows] {
        write_rows(*texture.get(), level, pixels, first, std::min(rows, pixels.size.y - first));
      });
    }
  }
  steps_.emplace_back([&levels] { levels.clear(); });
}

void Model::plan_writing(std::span<const std::byte> bytes,
                         const std::function<Ogre::HardwareBuffer&()>& buffer) {
  for (std::size_t first = 0; first < bytes.size(); first += bytes_of_a_step) {
    const auto slice = bytes.subspan(first, std::min(bytes_of_a_step, bytes.size() - first));
    steps_.emplace_back([=] { buffer().writeData(first, slice.size(), slice.data()); });
  }
}

void Model::plan_batch(std::size_t index) {
  Batches::Batch& batch = plan_.batches.batches[index];
  steps_.emplace_back([this, &batch] { make_buffers(batch); });
  const auto stream = [this, index](unsigned short which) {
    return
        [this, index, which]() -> auto& { return *vertices_[index]->vertexBufferBinding->getBuffer(which); };
  };
  plan_writing(std::as_bytes(std::span(batch.vertices)), stream(0));
  plan_writing(std::as_bytes(std::span(batch.bindings)), stream(1));
  plan_writing(std::as_bytes(std::span(batch.indices)),
               [this, index]() -> auto& { return *indices_[index]; });
  steps_.emplace_back([&batch] {
    batch.bindings = std::vector<Binding>();
    if (batch.shape_keys.empty()) batch.vertices = std::vector<Vertex>();
    if (batch.runs.size() < 2) batch.indices = std::vector<std::uint32_t>();
  });
}

void Model::make_buffers(const Batches::Batch& batch) {
  Ogre::VertexData& data = *vertices_.emplace_back(std::make_unique<Ogre::VertexData>());
  data.vertexCount = batch.vertices.size();
  const auto add_stream = [&](unsigned short which, std::size_t size) {
    data.vertexBufferBinding->setBinding(
        which,
        Ogre::HardwareBufferManager::getSingleton().createVertexBuffer(size, data.vertexCount, unchanging));
  };
  Ogre::VertexDeclaration& layout = *data.vertexDeclaration;
  layout.addElement(0, offsetof(Vertex, position), Ogre::VET_FLOAT3, Ogre::VES_POSITION);
  layout.addElement(0, offsetof(Vertex, normal), Ogre::VET_FLOAT3, Ogre::VES_NORMAL);
  layout.addElement(0, offsetof(Vertex, uvs), Ogre::VET_FLOAT4, Ogre::VES_TEXTURE_COORDINATES);
  layout.addElement(0, offsetof(Vertex, colour), Ogre::VET_FLOAT4, Ogre::VES_DIFFUSE);
  add_stream(0, sizeof(Vertex));
  if (!batch.bindings.empty()) {
    layout.addElement(1, offsetof(Binding, bones), Ogre::VET_FLOAT4, Ogre::VES_TEXTURE_COORDINATES, 1);
    layout.addElement(1, offsetof(Binding, weights), Ogre::VET_FLOAT4, Ogre::VES_TEXTURE_COORDINATES, 2);
    layout.addElement(1, offsetof(Binding, finish), Ogre::VET_FLOAT3, Ogre::VES_TEXTURE_COORDINATES, 3);
    add_stream(1, sizeof(Binding));
  }
  indices_.push_back(new_indices(batch.indices.size()));
}

void Model::make_material(const Batches::Part& part) {
  Owned<Ogre::Material>& material = materials_[part.surface] = fixtures_.graphics.new_material();
  style_surface(fixtures_, *material.get(), plan_.batches.surfaces[part.surface], textures_);
}

void Model::restyle() {
  for (std::size_t surface = 0; surface < materials_.size(); ++surface) {
    if (!materials_[surface].get()) continue;
    style_surface(fixtures_, *materials_[surface].get(), plan_.batches.surfaces[surface], textures_);
  }
}

}  // namespace sheaf::client
