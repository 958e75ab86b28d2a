#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "system/files.h"

struct zip;

namespace sheaf {

/// An untrusted ZIP file. Nothing is ever unpacked to the disk. It may be read from several threads.
class Archive {
 public:
  /// Throws an Error if the file is not a ZIP, is past the limits, or has a path that climbs out of it.
  explicit Archive(const Path& path);

  bool has(const std::string& name) const { return entries_.contains(name); }
  std::vector<std::string> names() const;
  std::string read(const std::string& name) const;

 private:
  struct Entry {
    std::uint64_t index = 0;
    std::uint64_t size = 0;
  };

  std::unique_ptr<zip, void (*)(zip*)> zip_;
  std::map<std::string, Entry> entries_;
  mutable std::mutex mutex_;
};

/// File contents by path.
using Files = std::map<std::string, std::string>;

/// The same files always give the same bytes.
void write_archive(const Path& path, const Files& files);

}  // namespace sheaf
