#pragma once

#include "package/archive.h"
#include "package/scene.h"
#include "world/faults.h"

namespace sheaf {

/// Decodes each image and sound, of the scene and beside it, and looks for each file that a node names.
void check_media(const Scene& scene, const Files& files, Faults& faults);

}  // namespace sheaf
