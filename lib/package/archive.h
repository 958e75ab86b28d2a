#pragma once

#include <functional>
#include <map>
#include <string>

#include "system/files.h"
#include "world/limits.h"

namespace sheaf {

/// A file of a package. Its bytes are fetched each time that they are wanted, so a package is never all in
/// memory.
class Content {
 public:
  Content(std::string bytes);
  Content(std::uint64_t size, std::function<std::string()> read) : size_(size), read_(std::move(read)) {}
  static Content on_disk(const Path& path);

  std::uint64_t size() const { return size_; }
  std::string read() const { return read_(); }
  /// Empty unless it is a file by itself.
  const Path& path() const { return path_; }

 private:
  std::uint64_t size_ = 0;
  std::function<std::string()> read_;
  Path path_;
};

/// By path.
using Files = std::map<std::string, Content>;

/// The path of the file that `name` means, though its case, accents or slashes be those of another system.
/// Throws an Error if there is none.
std::string find_file(const Files& files, std::string name);
/// Reads the file that `name` means. Throws an Error if it has more than `most` bytes.
std::string read_named(const Files& files, const std::string& name,
                       std::uint64_t most = limits::package_unpacked_bytes);

/// The files of an untrusted ZIP, which may be read from several threads. Nothing is unpacked to the disk.
/// Throws an Error if it is not a ZIP, is past the limits, or has a path that climbs out of it.
Files open_archive(const Path& path);

enum class Squeeze { well, not_at_all };
/// The same files always give the same bytes.
void write_archive(const Path& path, const Files& files, Squeeze squeeze = Squeeze::well);

}  // namespace sheaf
