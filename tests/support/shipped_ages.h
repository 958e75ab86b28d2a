#pragma once

#include "package/manifest.h"

namespace sheaf {

struct ShippedAge {
  std::string name;
  Path folder;  ///< Of its source.
  Manifest manifest;
  /// As the build has packed them.
  Path plugin;
  Path package;
};

/// Each under ages/, by name, without the shared packages.
std::vector<ShippedAge> shipped_ages();

}  // namespace sheaf
