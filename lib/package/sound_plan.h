#pragma once

#include <array>
#include <map>

#include "package/scene.h"
#include "world/box_tree.h"
#include "world/condition.h"

namespace sheaf {

/// What ground sounds like underfoot.
enum class Tread { stone, wood, grass, gravel, metal };
inline constexpr std::array tread_names{"stone", "wood", "grass", "gravel", "metal"};

/// What a scene's extras say is to be heard.
struct SoundPlan {
  /// The middle of a node's mesh, or else its origin.
  struct Anchor {
    std::size_t node = 0;
    Vec3 in_node{0};
    Vec3 at_rest{0};
  };

  /// A node with `sound`.
  struct Placed {
    Anchor anchor;
    std::string file;
    std::string caption;
    Condition when;
    double volume = 1;
    double range = 20;     ///< Metres at which it has faded to nothing.
    bool ambient = false;  ///< Whether it comes from all around.
    std::string region;    ///< If it has one, it is heard only from in there.
  };

  struct Patch {
    Triangle face;
    Tread tread = Tread::stone;
  };

  std::vector<Placed> placed;
  std::map<std::string, Anchor, std::less<>> anchors;  ///< Of the nodes that have names.
  std::vector<Patch> patches;                          ///< The triangles of the nodes with `footsteps`.
  BoxTree patch_boxes{{}};

  /// That of the patch nearest under or over the feet, within half a metre; otherwise stone.
  Tread tread_at(Vec3 feet) const;
};

/// Throws an Error that names the node with a bad extra.
SoundPlan plan_sounds(const Scene& scene);

}  // namespace sheaf
