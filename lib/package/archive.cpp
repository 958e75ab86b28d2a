#include "package/archive.h"

#include <zip.h>

#include <ctime>

#include "world/error.h"
#include "world/limits.h"

namespace sheaf {
namespace {

zip* open_zip(const Path& path, int flags) {
  int code = 0;
  zip* archive = zip_open(path.c_str(), flags, &code);
  if (archive != nullptr) return archive;
  zip_error_t error;
  zip_error_init_with_code(&error, code);
  const std::string cause = zip_error_strerror(&error);
  zip_error_fini(&error);
  fail("{}: {}", path.string(), cause);
}

bool climbs_out(const Path& name) {
  return name.is_absolute() || std::ranges::find(name, "..") != name.end();
}

}  // namespace

Archive::Archive(const Path& path) : zip_(open_zip(path, ZIP_RDONLY), &zip_discard) {
  const std::string file = path.filename().string();
  if (std::filesystem::file_size(path) > limits::package_bytes) {
    fail("{} is larger than the limit of {} MiB", file, limits::package_bytes / limits::mib);
  }
  const auto count = static_cast<std::uint64_t>(zip_get_num_entries(zip_.get(), 0));
  if (count > limits::package_files)
    fail("{} has more than the limit of {} files", file, limits::package_files);
  std::uint64_t room = limits::package_unpacked_bytes;
  for (std::uint64_t index = 0; index < count; ++index) {
    zip_stat_t facts;
    if (zip_stat_index(zip_.get(), index, 0, &facts) != 0) fail("{}: {}", file, zip_strerror(zip_.get()));
    if (climbs_out(facts.name)) fail("{} has a path that climbs out of it: {}", file, facts.name);
    if (facts.size > room) {
      fail("{} unpacks to more than the limit of {} MiB", file, limits::package_unpacked_bytes / limits::mib);
    }
    room -= facts.size;
    entries_.emplace(facts.name, Entry{index, facts.size});
  }
}

std::vector<std::string> Archive::names() const {
  std::vector<std::string> names;
  names.reserve(entries_.size());
  for (const auto& [name, entry] : entries_) names.push_back(name);
  return names;
}

std::string Archive::read(const std::string& name) const {
  const auto found = entries_.find(name);
  if (found == entries_.end()) fail("{} is missing", name);
  const auto [index, size] = found->second;
  const std::scoped_lock lock(mutex_);
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(zip_.get(), index, 0),
                                                                &zip_fclose);
  if (!file) fail("{}: {}", name, zip_strerror(zip_.get()));
  // Reading past the end makes libzip check the CRC, and shows a size that lies.
  std::string bytes(size + 1, '\0');
  char extra = 0;
  if (zip_fread(file.get(), bytes.data(), bytes.size()) != static_cast<zip_int64_t>(size) ||
      zip_fread(file.get(), &extra, 1) != 0) {
    fail("{} is damaged", name);
  }
  bytes.pop_back();
  return bytes;
}

void write_archive(const Path& path, const Files& files) {
  std::unique_ptr<zip, void (*)(zip*)> archive(open_zip(path, ZIP_CREATE | ZIP_TRUNCATE), &zip_discard);
  // ZIP stores local time, so the fixed date is given in local time.
  std::tm date{.tm_hour = 12, .tm_mday = 1, .tm_year = 100, .tm_isdst = -1};
  const std::time_t stamp = std::mktime(&date);
  for (const auto& [name, bytes] : files) {
    zip_source_t* source = zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0);
    const zip_int64_t index = zip_file_add(archive.get(), name.c_str(), source, ZIP_FL_ENC_GUESS);
    if (index < 0) {
      zip_source_free(source);
      fail("{}: {}", name, zip_strerror(archive.get()));
    }
    zip_file_set_mtime(archive.get(), index, stamp, 0);
    zip_set_file_compression(archive.get(), index, ZIP_CM_DEFLATE, 6);
  }
  if (zip_close(archive.get()) != 0) fail("{}: {}", path.string(), zip_strerror(archive.get()));
  std::ignore = archive.release();
}

}  // namespace sheaf
