#pragma once

#include <deque>
#include <map>

#include "package/cache.h"
#include "player/player.h"
#include "system/background.h"

namespace sheaf {

/// Downloads and opens packages off the loop, each on a thread of its own, so that a long download holds up
/// no other link. Players on one loop can share it, and so share packages.
class PackageCache {
 public:
  /// `folder` is usually `default_folder()`.
  PackageCache(Loop& loop, Path folder) : loop_(loop), cache_(std::move(folder), Cache::default_size()) {}
  static Path default_folder() { return Cache::default_folder(); }

  /// Calls back at once if the package is open already.
  void fetch(const PackageAddress& address, Player::Fetched done);
  /// Nothing unless the package is being downloaded, or opened after that.
  std::optional<Downloaded> progress(const Digest& digest) const;
  /// From now on that download gets only the CPU that nothing else wants.
  void put_last(const Digest& digest);
  /// Its fetches fail within a second. What has come is kept for the next.
  void stop(const Digest& digest);

 private:
  struct Fetching {
    explicit Fetching(Loop& loop) : thread(loop) {}
    ~Fetching() { stop.request_stop(); }

    std::vector<Player::Fetched> waiting;
    std::atomic<bool> downloads = false;
    std::atomic<std::uint64_t> done = 0;
    std::atomic<std::uint64_t> total = 0;
    std::atomic<bool> goes_last = false;
    std::stop_source stop;
    Background thread;
  };

  void finish(const Digest& digest, const Result<std::shared_ptr<const Package>>& package);

  Loop& loop_;
  Cache cache_;
  std::deque<std::pair<Digest, std::shared_ptr<const Package>>> recent_;
  std::map<Digest, Fetching> fetching_;
};

}  // namespace sheaf
