#pragma once

#include <string>

#include "package/package.h"
#include "world/release.h"

namespace sheaf {

/// An age.toml.
struct Manifest {
  /// A shared package that the age uses.
  struct Shared {
    std::string name;     ///< Its files are read as `shared/NAME/...`.
    std::string source;   ///< Its folder or its packed file, from the age's folder.
    std::string version;  ///< A spec.
    std::string place;    ///< In age.toml.
  };

  AgeUri uri;
  std::string name;
  Instancing instancing = Instancing::personal;
  bool listed = true;
  std::string module_version;
  std::string requires_package;
  std::string package_version;
  std::string requires_module;
  std::string package_url;
  PackageKind kind = PackageKind::age;
  std::vector<Shared> shared;
  AgeDay day;
};

/// Throws ManyFaults, each of which names its line.
Manifest read_manifest(std::string_view toml);

/// Without its id and its package's digest. Throws an Error unless the package fits, as `check_match` does.
Release release_of(const Manifest& manifest, const PackageFacts& package);
/// Throws an Error unless the package is of the manifest's age, and each accepts the other's version.
void check_match(const Manifest& manifest, const PackageFacts& package);

}  // namespace sheaf
