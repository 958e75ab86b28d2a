#pragma once

#include <optional>
#include <string>

#include "client/stage/daylight.h"
#include "client/view/quality.h"
#include "package/scene.h"
#include "system/files.h"
#include "world/geometry.h"
#include "world/value.h"

namespace sheaf::client {

struct Screenshot {
  Path png;
  std::string spawn;  ///< If empty, `start`, or a view of the whole scene if it has none.
  Dict state;
  std::optional<Vec3> eye;  ///< In place of the spawn's.
  std::optional<Vec3> look;
  SkyTime time;
};

/// Draws one picture of a scene, with no shard.
void take(const Screenshot& shot, Scene source, Quality quality);

}  // namespace sheaf::client
