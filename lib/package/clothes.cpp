#include "package/clothes.h"

#include <map>

namespace sheaf {
namespace {

void add_garment_meshes(Scene& avatar, Scene& clothes) {
  for (Scene::Mesh& mesh : clothes.meshes) {
    for (Scene::Primitive& primitive : mesh.primitives) {
      if (primitive.material) *primitive.material += avatar.materials.size();
    }
    avatar.meshes.push_back(std::move(mesh));
  }
  for (Scene::Material& material : clothes.materials) {
    for (std::optional<Scene::Map>& map : material.maps) {
      if (map) map->image += avatar.images.size();
    }
    avatar.materials.push_back(std::move(material));
  }
  std::ranges::move(clothes.images, std::back_inserter(avatar.images));
}

}  // namespace

void add_clothes(Scene& avatar, Scene clothes) {
  std::map<std::string, std::size_t> named;
  for (std::size_t index = 0; const Scene::Node& node : avatar.nodes) named.emplace(node.name, index++);
  named.erase("");

  const std::size_t first_new = avatar.nodes.size();
  std::vector<std::size_t> places;
  for (Scene::Node& node : clothes.nodes) {
    const auto same = node.mesh ? named.end() : named.find(node.name);
    places.push_back(same != named.end() ? same->second : avatar.nodes.size());
    if (same != named.end()) continue;
    if (node.parent) node.parent = places[*node.parent];
    if (node.mesh) *node.mesh += avatar.meshes.size();
    node.light.reset();
    avatar.nodes.push_back(std::move(node));
  }
  for (std::size_t index = first_new; index < avatar.nodes.size(); ++index) {
    for (Scene::Joint& joint : avatar.nodes[index].skin) joint.node = places[joint.node];
  }
  add_garment_meshes(avatar, clothes);
}

}  // namespace sheaf
