#pragma once

#include "package/scene.h"
#include "world/faults.h"
#include "world/layout.h"

namespace sheaf {

/// Works out a scene's floors, things and spawns. Throws an Error that names the node at fault.
Layout bake_layout(const Scene& scene);
/// The same, but it goes on past a fault in a spawn or a thing.
Layout bake_layout(const Scene& scene, Faults& faults);

}  // namespace sheaf
