// The files that a package's Python makes as it is packed.
#pragma once

#include "package/archive.h"
#include "world/value.h"

namespace sheaf {

/// Runs `main`.py, and adds what it makes to `files`, with its scene, if it has one, as `model`.
/// With a folder `kept`, that is kept there, and used again while the script is unchanged.
void add_made(Files& files, const Dict& python, const std::string& main, const std::string& model = "",
              const Path& kept = {});

/// A .glb that needs no other file, from one of the kit's whose images are among `files`.
std::string with_images_inside(const std::string& glb, const Files& files);

}  // namespace sheaf
