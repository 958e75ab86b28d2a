#pragma once

#include "package/scene.h"
#include "world/layout.h"

namespace sheaf {

/// Works out a scene's floors, things and spawns. Throws an Error that names the node at fault.
Layout bake_layout(const Scene& scene);

}  // namespace sheaf
