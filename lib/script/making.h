#pragma once

#include <map>

#include "world/value.h"

namespace sheaf {

/// Where a script's Scene is among the files that it makes.
inline const std::string made_scene_path = "scene.glb";

/// Runs `main`.py in the sandbox, and gives the files that it makes, by their paths. `files` and `images`
/// leave a dict of their own name, and any other a Scene. A fault is thrown as an Error with its file and
/// line.
std::map<std::string, std::string> make_files(const Dict& sources, const std::string& main);

}  // namespace sheaf
