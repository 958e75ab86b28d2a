#pragma once

#include <stop_token>
#include <string>

#include "system/files.h"
#include "world/ids.h"

namespace sheaf {

/// A folder of packages, each named by its SHA-256.
/// A file appears whole or not at all, so several programs can share the folder.
class PackageStore {
 public:
  explicit PackageStore(Path folder) : folder_(std::move(folder)) {}

  /// Throws an Error unless the digest is one, so that it cannot name another path.
  Path path_of(const Digest& digest) const;
  Digest add(const Path& package) const;

 private:
  Path folder_;
};

}  // namespace sheaf
