#include "online/package_cache.h"

#include "system/places.h"

namespace sheaf {
namespace {

/// Enough for going back and forth between the office and an age or two.
constexpr std::size_t most_open = 4;

}  // namespace

Path PackageCache::default_folder() {
  return cache_folder() / "packages";
}

void PackageCache::fetch(const PackageAddress& address, Player::Fetched done) {
  for (const auto& [digest, package] : recent_) {
    if (digest == address.sha256) return done(package);
  }
  const auto open = [this, address] {
    return std::make_shared<const Package>(
        store_.fetch(address.url, address.sha256, background_.stop_token()));
  };
  background_.run(open, [this, digest = address.sha256, done = std::move(done)](auto package) {
    if (package) recent_.emplace_front(digest, *package);
    if (recent_.size() > most_open) recent_.pop_back();
    done(std::move(package));
  });
}

}  // namespace sheaf
