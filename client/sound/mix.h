// What should be heard, as plain data that passes from the frame to the thread that plays it.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "package/archive.h"
#include "world/geometry.h"

namespace sheaf::client {

/// What a player can set. Volumes run from 0 to 1, and are as a slider should show them.
struct SoundSettings {
  double overall = 1;
  double ambience = 1;  ///< All that loops.
  double effects = 1;   ///< What scripts play, and linking.
  double footsteps = 1;
  bool captions = true;

  static void fields(auto& self, auto& field) {
    field("overall", self.overall);
    field("ambience", self.ambience);
    field("effects", self.effects);
    field("footsteps", self.footsteps);
    field("captions", self.captions);
  }
};

struct Ears {
  Vec3 position{0};
  glm::dmat3 axes{1};  ///< Their right, their up and their back.

  /// Where a place is from here, along the axes.
  Vec3 towards(Vec3 place) const { return (place - position) * axes; }
};

struct Sound {
  enum class Kind { ambience, effect, footstep };

  Kind kind = Kind::effect;
  std::string file;  ///< In the package, or a stock sound.
  Vec3 place{0};
  double range = infinity;  ///< Metres at which it has faded to nothing.
  bool directed = false;    ///< Whether it comes from its place, and not from all around.
  double volume = 1;
  double pitch = 1;

  double loudness_at(Vec3 ears) const {
    const double share = glm::distance(ears, place) / range;
    const double spread = directed ? 1 / std::max(8 * share, 1.0) : 1;
    return volume * spread * (1 - glm::smoothstep(0.5, 1.0, share));
  }
};

struct Mix {
  std::shared_ptr<const Files> files;  ///< The age's. When they change, its sounds end.
  Ears ears;
  SoundSettings settings;
  std::map<std::size_t, Sound> loops;  ///< All that should be sounding, each by its node.
  std::vector<Sound> starts;           ///< To play once, from now.
};

}  // namespace sheaf::client
