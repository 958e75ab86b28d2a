#include "package/avatar_model.h"

#include <algorithm>

#include "package/clothes.h"
#include "package/ui_package.h"
#include "world/error.h"
#include "world/text.h"

namespace sheaf {
namespace {

void check_avatar_size(const Scene& scene) {
  std::size_t triangles = 0;
  for (const Scene::Node& node : scene.nodes) {
    if (!node.mesh) continue;
    for (const Scene::Primitive& each : scene.meshes[*node.mesh].primitives)
      triangles += each.indices.size() / 3;
  }
  const auto check = [](std::size_t count, std::size_t limit, const char* things) {
    if (count > limit) fail("it has {} {}, and the limit is {}", count, things, limit);
  };
  check(scene.nodes.size(), 4096, "nodes");
  check(scene.materials.size(), 64, "materials");
  check(triangles, 500'000, "triangles");
  if (triangles == 0) fail("it has nothing to draw");
}

}  // namespace

AvatarModel::AvatarModel(const FileReader& read)
    : outfits_(read("wardrobe.toml")), scene_(read_gltf("avatar.glb", read)) {
  const bool has_clothes = attempt([&] { read("clothes.glb"); }).has_value();
  if (has_clothes) add_clothes(scene_, read_gltf("clothes.glb", read));
  at_place(has_clothes ? "avatar.glb with clothes.glb" : "avatar.glb", [&] {
    check_avatar_size(scene_);
    rig_ = std::make_unique<Rig>(scene_);
    for (const Scene::Node& node : scene_.nodes) {
      const std::string label = node.name.empty() ? std::to_string(garments_.size()) : '"' + node.name + '"';
      at_place("node " + label, [&] { add_garment(node); });
    }
  });
}

void AvatarModel::add_garment(const Scene::Node& node) {
  Garment garment;
  if (const Value& when = entry(node.extras, "when"); !when.is_null()) {
    garment.when = at_place("when", [&] { return Condition::parse(when.text()); });
    const std::vector<std::string> parts = outfits_.parts();
    for (const std::string& name : garment.when.names()) {
      if (std::ranges::count(parts, name) == 0)
        fail("when: the wardrobe has no part \"{}\".{}", name, suggestion(name, parts));
    }
  }
  if (const Value& detail = entry(node.extras, "detail"); !detail.is_null()) {
    if (!detail.is_number() || detail.number() < 0 || detail.number() > details - 1)
      fail("detail: expected 0, 1 or 2");
    garment.detail = static_cast<int>(detail.number());
    coarsest_ = std::max(coarsest_, *garment.detail);
  }
  garments_.push_back(std::move(garment));
}

std::vector<bool> AvatarModel::shown(const Outfit& outfit, int detail) const {
  detail = std::min(detail, coarsest_);
  std::vector<bool> shown;
  for (const Garment& garment : garments_) {
    const std::optional<std::size_t> parent = scene_.nodes[shown.size()].parent;
    shown.push_back((!parent || shown[*parent]) && garment.detail.value_or(detail) == detail &&
                    garment.when.holds(outfit.looks));
  }
  return shown;
}

std::string read_standard_avatar(const std::string& path) {
  return read_named(open_archive(standard_ui_file()), path);
}

}  // namespace sheaf
