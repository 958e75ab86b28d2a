#include "system/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>

#include "system/crypto.h"
#include "world/error.h"

namespace sheaf {

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

void fail_with_errno(std::string_view what) {
  fail("{}: {}", what, std::strerror(errno));
}

Descriptor open_file(const Path& path, int flags) {
  Descriptor file(open(path.c_str(), flags | O_CLOEXEC, 0600));
  if (!file) fail_with_errno(path.string());
  return file;
}

std::uint64_t size_of(const Descriptor& file) {
  struct stat facts{};
  if (fstat(file.get(), &facts) != 0) fail_with_errno("cannot read");
  return facts.st_size;
}

std::string read_all(const Descriptor& file) {
  std::string bytes;
  bytes.reserve(size_of(file));
  std::array<char, 65536> block;
  while (const ssize_t count = TEMP_FAILURE_RETRY(read(file.get(), block.data(), block.size()))) {
    if (count < 0) fail_with_errno("cannot read");
    bytes.append(block.data(), count);
  }
  return bytes;
}

void write_all(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = TEMP_FAILURE_RETRY(write(file.get(), bytes.data(), bytes.size()));
    if (count < 0) fail_with_errno("cannot write");
    bytes.remove_prefix(count);
  }
}

std::string read_file(const Path& path) {
  const Descriptor file = open_file(path, O_RDONLY);
  return at_place(path.string(), [&] { return read_all(file); });
}

void write_file(const Path& path, std::string_view bytes, Readers readers) {
  const ScratchPath scratch(path.parent_path());
  const mode_t mode = readers == Readers::owner ? 0600 : 0666;
  const Descriptor file(open(scratch.path().c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
  if (!file) fail_with_errno(path.string());
  at_place(path.string(), [&] { write_all(file, bytes); });
  scratch.keep_as(path);
}

ScratchPath::ScratchPath(const Path& folder) : path_(folder / (".partial-" + random_name(12))) {}

ScratchPath::~ScratchPath() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

void ScratchPath::keep_as(const Path& destination) const {
  if (fsync(open_file(path_, O_RDONLY).get()) != 0 || rename(path_.c_str(), destination.c_str()) != 0) {
    fail_with_errno(destination.string());
  }
}

}  // namespace sheaf
