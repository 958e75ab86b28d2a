#pragma once

#include "package/scene.h"

namespace sheaf {

/// Adds the garments of one model to another. A node with no mesh stands for the avatar's of the same name,
/// so garments are bound to the avatar's joints.
void add_clothes(Scene& avatar, Scene clothes);

}  // namespace sheaf
