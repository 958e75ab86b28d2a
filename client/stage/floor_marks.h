#pragma once

#include "package/scene.h"
#include "world/layout.h"

namespace sheaf::client {

/// A see-through skin over the floor, coloured as on the floor plan, with an arrow at each spawn.
Scene floor_marks(const Layout& layout);

}  // namespace sheaf::client
