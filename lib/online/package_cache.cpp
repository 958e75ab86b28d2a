#include "online/package_cache.h"

namespace sheaf {
namespace {

/// Enough for going back and forth between the office and an age or two.
constexpr std::size_t most_open = 4;

}  // namespace

void PackageCache::fetch(const PackageAddress& address, Player::Fetched done) {
  for (const auto& [digest, package] : recent_) {
    if (digest != address.sha256) continue;
    cache_.touch(digest);
    return done(package);
  }
  const auto [place, is_new] = fetching_.try_emplace(address.sha256, loop_);
  Fetching& fetching = place->second;
  fetching.waiting.push_back(std::move(done));
  if (!is_new) return;
  const auto open = [this, &fetching, address] {
    const auto report = [&](Downloaded progress) {
      fetching.done = progress.done;
      fetching.total = progress.total;
      fetching.downloads = true;
      if (fetching.goes_last.exchange(false)) give_way();
    };
    std::vector<std::string> urls{address.mirror, address.url};
    std::erase(urls, "");
    auto package =
        attempt([&] { return cache_.open(urls, address.sha256, report, fetching.stop.get_token()); });
    if (!package && fetching.stop.stop_requested()) fail("you stopped the download");
    return or_fail(std::move(package));
  };
  fetching.thread.run(open,
                      [this, digest = address.sha256](const auto& package) { finish(digest, package); });
}

void PackageCache::finish(const Digest& digest, const Result<std::shared_ptr<const Package>>& package) {
  const std::vector<Player::Fetched> waiting = std::move(fetching_.at(digest).waiting);
  fetching_.erase(digest);
  if (package) recent_.emplace_front(digest, *package);
  if (recent_.size() > most_open) recent_.pop_back();
  for (const Player::Fetched& done : waiting) done(package);
}

void PackageCache::put_last(const Digest& digest) {
  if (fetching_.contains(digest)) fetching_.at(digest).goes_last = true;
}

void PackageCache::stop(const Digest& digest) {
  if (fetching_.contains(digest)) fetching_.at(digest).stop.request_stop();
}

std::optional<Downloaded> PackageCache::progress(const Digest& digest) const {
  const auto found = fetching_.find(digest);
  if (found == fetching_.end() || !found->second.downloads) return std::nullopt;
  return Downloaded{found->second.done, found->second.total};
}

}  // namespace sheaf
