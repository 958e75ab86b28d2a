#pragma once

#include <map>

#include "package/store.h"
#include "player/player.h"
#include "system/background.h"

namespace sheaf {

/// Downloads and opens packages off the loop. Players on one loop can share it, and so share packages.
class PackageCache {
 public:
  /// `folder` is usually `default_folder()`.
  PackageCache(Loop& loop, Path folder) : store_(std::move(folder)), background_(loop) {}
  static Path default_folder();

  /// Calls back at once if the package is open already.
  void fetch(const PackageAddress& address, Player::Fetched done);

 private:
  PackageStore store_;
  std::deque<std::pair<Digest, std::shared_ptr<const Package>>> recent_;
  Background background_;
};

}  // namespace sheaf
