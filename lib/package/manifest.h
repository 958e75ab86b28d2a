#pragma once

#include <string>

#include "package/package.h"
#include "world/release.h"

namespace sheaf {

/// An age's age.toml.
struct Manifest {
  AgeUri uri;
  std::string name;
  Instancing instancing = Instancing::personal;
  bool listed = true;
  std::string module_version;
  std::string requires_package;
  std::string package_version;
  std::string requires_module;
  std::string package_url;
};

/// Throws an Error that names the line.
Manifest read_manifest(std::string_view toml);

/// Throws an Error unless the package is of the manifest's age, and each accepts the other's version.
void check_match(const Manifest& manifest, const PackageFacts& package);

}  // namespace sheaf
