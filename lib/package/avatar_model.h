#pragma once

#include <memory>

#include "package/gltf.h"
#include "package/outfits.h"
#include "package/rig.h"
#include "world/condition.h"

namespace sheaf {

/// A UI package's avatar.glb, wardrobe.toml and any clothes.glb, as docs/avatars.md has them.
class AvatarModel {
 public:
  static constexpr int details = 3;

  /// The files are untrusted: whatever is wrong with them is an Error that names the file.
  explicit AvatarModel(const FileReader& read);

  const Scene& scene() const { return scene_; }
  const Outfits& outfits() const { return outfits_; }
  const Rig& rig() const { return *rig_; }
  /// Which nodes make up an outfit, at a level of detail from 0, the finest.
  std::vector<bool> shown(const Outfit& outfit, int detail) const;

 private:
  struct Garment {
    Condition when;
    std::optional<int> detail;
  };

  void add_garment(const Scene::Node& node);

  Outfits outfits_;
  Scene scene_;
  std::unique_ptr<Rig> rig_;
  std::vector<Garment> garments_;  ///< One for each node.
  int coarsest_ = 0;
};

/// Reads the files of the standard UI package, which lies beside the program.
std::string read_standard_avatar(const std::string& path);

}  // namespace sheaf
