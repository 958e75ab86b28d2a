#pragma once

#include <functional>
#include <string>

#include "package/scene.h"

namespace sheaf {

/// Gives a file by its path within a package, and throws an Error if there is none.
using FileReader = std::function<std::string(const std::string& path)>;

/// Reads the .glb or .gltf at `path`, and the files that it names, through `files` alone.
/// The input is untrusted: whatever is wrong with it is an Error that names the cause.
/// The scene keeps a copy of `files`, with which its images are read.
Scene read_gltf(const std::string& path, const FileReader& files);

}  // namespace sheaf
