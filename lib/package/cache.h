#pragma once

#include "package/download.h"
#include "package/package.h"
#include "package/store.h"

namespace sheaf {

/// The packages that a player has downloaded. Any number of threads and programs can use one folder at once.
class Cache {
 public:
  struct Entry {
    Digest sha256;
    AgeUri uri;  ///< With `version`, empty for one that is unfinished or damaged.
    std::string version;
    std::uint64_t bytes = 0;
    std::filesystem::file_time_type last_used;
    bool whole = true;
  };

  Cache(Path folder, std::uint64_t most_bytes) : folder_(std::move(folder)), most_bytes_(most_bytes) {}
  /// The one under $XDG_CACHE_HOME.
  static Path default_folder();
  /// $SHEAF_CACHE_MIB, if that is set.
  static std::uint64_t default_size();

  /// Opens a package with its shared ones, and downloads those of which there is no sound copy here.
  /// Each of `urls` is tried in turn. A shared package is looked for beside each, as SHA256.zip.
  std::shared_ptr<const Package> open(const std::vector<std::string>& urls, const Digest& digest,
                                      const OnProgress& progress = {},
                                      const std::stop_token& stop = {}) const;
  /// Marks it as used now.
  void touch(const Digest& digest) const;

  /// The most recently used first.
  std::vector<Entry> list() const;
  /// False if it is being downloaded.
  bool discard(const Entry& entry) const;
  /// Gives what it removed, which is all but the downloads under way.
  std::vector<Entry> clear() const { return shrink_to(0, {}); }

 private:
  Path path_of(const Digest& digest, bool whole) const;
  Path fetch(const std::vector<std::string>& urls, const Digest& digest, const OnProgress& progress,
             const std::stop_token& stop) const;
  std::vector<Entry> survey() const;
  std::vector<Entry> shrink_to(std::uint64_t bytes, const std::set<Digest>& spared) const;

  Path folder_;
  std::uint64_t most_bytes_;
};

}  // namespace sheaf
