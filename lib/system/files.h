#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

namespace sheaf {

using Path = std::filesystem::path;

/// Owns a file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int get() const { return number_; }
  int release() { return std::exchange(number_, -1); }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_ = -1;
};

/// Throws an Error of `what` and the text of errno.
[[noreturn]] void fail_with_errno(std::string_view what);

/// open(2), closed on exec. A file that it creates is readable by its owner alone.
Descriptor open_file(const Path& path, int flags);
std::uint64_t size_of(const Descriptor& file);
std::string read_all(const Descriptor& file);
void write_all(const Descriptor& file, std::string_view bytes);

std::string read_file(const Path& path);

enum class Readers { owner, everyone };
/// Replaces the file in one step, so that neither a crash nor a reader meets half of it.
void write_file(const Path& path, std::string_view bytes, Readers readers = Readers::everyone);

/// A name for a file or folder that is being made. What is still there at the end of the scope is removed.
class ScratchPath {
 public:
  explicit ScratchPath(const Path& folder);
  ScratchPath(const ScratchPath&) = delete;
  ScratchPath& operator=(const ScratchPath&) = delete;
  ~ScratchPath();

  const Path& path() const { return path_; }
  /// Flushes it to the disk and renames it.
  void keep_as(const Path& destination) const;

 private:
  Path path_;
};

}  // namespace sheaf
