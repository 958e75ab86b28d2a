#include <numeric>

#include "package/gltf_file.h"

namespace sheaf {
namespace {

using Indices = std::vector<std::uint32_t>;

Indices as_triangles(Indices corners, int mode) {
  if (mode == TINYGLTF_MODE_TRIANGLES) {
    corners.resize(corners.size() / 3 * 3);
    return corners;
  }
  if (corners.size() > most_triangles + 2) fail("it has more than {} triangles", most_triangles);
  Indices triangles;
  for (std::size_t i = 0; i + 2 < corners.size(); ++i) {
    if (mode == TINYGLTF_MODE_TRIANGLE_FAN) {
      triangles.insert(triangles.end(), {corners[i + 1], corners[i + 2], corners[0]});
    } else {
      triangles.insert(triangles.end(), {corners[i], corners[i + 1 + i % 2], corners[i + 2 - i % 2]});
    }
  }
  return triangles;
}

glm::vec3 unit_or_up(glm::dvec3 direction) {
  const double length = glm::length(direction);
  return length > 0 ? glm::vec3(direction / length) : glm::vec3(0, 1, 0);
}

template <class T>
void spread(std::vector<T>& attribute, const Indices& indices) {
  if (attribute.empty()) return;
  std::vector<T> corners;
  corners.reserve(indices.size());
  for (const std::uint32_t index : indices) corners.push_back(attribute[index]);
  attribute = std::move(corners);
}

/// glTF asks for flat shading where normals are missing, so each triangle gets corners of its own.
void add_flat_normals(Scene::Primitive& primitive) {
  spread(primitive.positions, primitive.indices);
  spread(primitive.uvs, primitive.indices);
  spread(primitive.colours, primitive.indices);
  std::iota(primitive.indices.begin(), primitive.indices.end(), 0);
  for (std::size_t i = 0; i < primitive.positions.size(); i += 3) {
    const glm::dvec3 a = primitive.positions[i];
    const glm::dvec3 b = primitive.positions[i + 1];
    const glm::dvec3 c = primitive.positions[i + 2];
    primitive.normals.insert(primitive.normals.end(), 3, unit_or_up(glm::cross(b - a, c - a)));
  }
}

template <class T>
std::vector<T> attribute(GltfFile& file, const tinygltf::Primitive& source, const std::string& name,
                         std::optional<std::size_t> count) {
  const auto found = source.attributes.find(name);
  if (found == source.attributes.end()) return {};
  return at_place(name, [&] {
    const std::vector<glm::vec4> values = file.vectors(found->second, std::min(T::length(), 3), T::length());
    if (count && values.size() != *count) fail("{} values for {} positions", values.size(), *count);
    return std::vector<T>(values.begin(), values.end());
  });
}

Scene::Primitive read_primitive(GltfFile& file, const tinygltf::Primitive& source) {
  Scene::Primitive primitive;
  int uv_set = 0;
  if (source.material != -1) {
    const tinygltf::Material& material = item_at(file.model().materials, source.material, "material");
    uv_set = material.pbrMetallicRoughness.baseColorTexture.texCoord;
    primitive.material = source.material;
  }
  primitive.positions = attribute<glm::vec3>(file, source, "POSITION", {});
  const std::size_t count = primitive.positions.size();
  if (count == 0) return {};
  primitive.normals = attribute<glm::vec3>(file, source, "NORMAL", count);
  primitive.uvs = attribute<glm::vec2>(file, source, fmt::format("TEXCOORD_{}", uv_set), count);
  primitive.colours = attribute<glm::vec4>(file, source, "COLOR_0", count);

  Indices corners(source.indices == -1 ? count : 0);
  std::iota(corners.begin(), corners.end(), 0);
  if (source.indices != -1) corners = file.indices(source.indices);
  for (const std::uint32_t index : corners) {
    if (index >= count) fail("index {} is past its {} vertices", index, count);
  }
  primitive.indices = as_triangles(std::move(corners), source.mode);
  file.spend(primitive.indices.size() * sizeof(std::uint32_t));

  for (glm::vec3& normal : primitive.normals) normal = unit_or_up(normal);
  if (primitive.normals.empty()) {
    file.spend(primitive.indices.size() * 3 * sizeof(glm::vec4));
    add_flat_normals(primitive);
  }
  return primitive;
}

}  // namespace

Scene::Mesh read_gltf_mesh(GltfFile& file, const tinygltf::Mesh& source) {
  Scene::Mesh mesh;
  for (const tinygltf::Primitive& part : source.primitives) {
    if (part.mode < 0 || part.mode > TINYGLTF_MODE_TRIANGLE_FAN)
      fail("{} is not a primitive mode", part.mode);
    if (part.mode < TINYGLTF_MODE_TRIANGLES) continue;
    Scene::Primitive primitive = read_primitive(file, part);
    if (!primitive.indices.empty()) mesh.primitives.push_back(std::move(primitive));
  }
  return mesh;
}

}  // namespace sheaf
