#pragma once

#include <map>

#include "client/stage/batches.h"
#include "client/stage/mipmaps.h"
#include "client/view/figure.h"

namespace sheaf::client {

/// A scene with its meshes laid out and its images decoded, so that all that is left is to upload it.
struct Blueprint {
  Figure::Kind kind = Figure::Kind::scenery;
  Batches batches;
  std::vector<std::string> material_names;
  std::map<std::size_t, Mipmaps> images;  ///< By their places among the scene's.
};

}  // namespace sheaf::client
