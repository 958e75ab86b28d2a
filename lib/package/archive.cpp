#include "package/archive.h"

#include <zip.h>

#include <ctime>
#include <deque>
#include <mutex>
#include <ranges>

#include "world/error.h"
#include "world/text.h"

namespace sheaf {
namespace {

using Zip = std::unique_ptr<zip, void (*)(zip*)>;

/// The most that deflate can shrink anything by.
constexpr std::uint64_t best_ratio = 1032;

Zip open_zip(const Path& path, int flags) {
  int code = 0;
  if (zip* archive = zip_open(path.c_str(), flags, &code)) return {archive, &zip_discard};
  if (code == ZIP_ER_NOZIP) fail("it is cut short, or is not a ZIP file");
  zip_error_t error;
  zip_error_init_with_code(&error, code);
  const std::string cause = zip_error_strerror(&error);
  zip_error_fini(&error);
  fail("{}", cause);
}

std::string with_slashes(std::string name) {
  std::ranges::replace(name, '\\', '/');
  return name;
}

bool climbs_out(const Path& name) {
  return name.is_absolute() || std::ranges::find(name, "..") != name.end();
}

class Reader {
 public:
  explicit Reader(const Path& path) : zip_(open_zip(path, ZIP_RDONLY)) {}

  zip* get() const { return zip_.get(); }

  std::string read(const zip_stat_t& entry) {
    const std::scoped_lock lock(mutex_);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(get(), entry.index, 0),
                                                                  &zip_fclose);
    if (!file) fail("{}: {}", entry.name, zip_strerror(get()));
    // Reading past the end makes libzip check the CRC, and shows a size that lies.
    std::string bytes(entry.size + 1, '\0');
    char extra = 0;
    if (zip_fread(file.get(), bytes.data(), bytes.size()) != static_cast<zip_int64_t>(entry.size) ||
        zip_fread(file.get(), &extra, 1) != 0) {
      fail("{} is damaged", entry.name);
    }
    bytes.pop_back();
    return bytes;
  }

 private:
  Zip zip_;
  std::mutex mutex_;
};

Files list_entries(const Path& path) {
  const std::uint64_t length = std::filesystem::file_size(path);
  if (length > limits::package_bytes) {
    fail("it is larger than the limit of {} MiB", limits::package_bytes / limits::mib);
  }
  const auto reader = std::make_shared<Reader>(path);
  const auto count = static_cast<std::uint64_t>(zip_get_num_entries(reader->get(), 0));
  if (count > limits::package_files) fail("it has more than the limit of {} files", limits::package_files);
  std::uint64_t room = limits::package_unpacked_bytes;
  Files files;
  for (std::uint64_t index = 0; index < count; ++index) {
    zip_stat_t entry;
    if (zip_stat_index(reader->get(), index, 0, &entry) != 0) fail("{}", zip_strerror(reader->get()));
    if (climbs_out(with_slashes(entry.name))) fail("it has a path that climbs out of it: {}", entry.name);
    if (entry.size > room) {
      fail("it unpacks to more than the limit of {} MiB", limits::package_unpacked_bytes / limits::mib);
    }
    room -= entry.size;
    if (entry.comp_size > length || entry.size / best_ratio > entry.comp_size)
      fail("{} is damaged", entry.name);
    if (!files.emplace(entry.name, Content(entry.size, [reader, entry] { return reader->read(entry); }))
             .second) {
      fail("it has two files named {}", entry.name);
    }
  }
  return files;
}

bool is_compressed(const Path& name) {
  static const std::set<std::string> endings{".png", ".jpg", ".jpeg", ".ogg", ".opus", ".flac"};
  return endings.contains(folded(name.extension().string()));
}

}  // namespace

Content::Content(std::string bytes) : size_(bytes.size()) {
  read_ = [kept = std::make_shared<const std::string>(std::move(bytes))] { return *kept; };
}

Content Content::on_disk(const Path& path) {
  Content content(std::filesystem::file_size(path), [path] { return read_file(path); });
  content.path_ = path;
  return content;
}

std::string find_file(const Files& files, std::string name) {
  if (files.contains(name)) return name;
  const Path path = Path(with_slashes(std::move(name))).lexically_normal();
  const auto keys = std::views::keys(files);
  const std::vector<std::string> names(keys.begin(), keys.end());
  std::string found = match_name(path.string(), names);
  if (found.empty())
    fail("the package has no {}.{}", one_line(path.string()), suggestion(path.string(), names));
  return found;
}

std::string read_named(const Files& files, const std::string& name, std::uint64_t most) {
  const Content& content = files.at(find_file(files, name));
  if (content.size() > most) fail("{} is larger than the limit of {} KiB", name, most / limits::kib);
  return content.read();
}

Files open_archive(const Path& path) {
  if (!is_regular_file(path)) fail("{} is not a file", path.string());
  return at_place(path.filename().string(), [&] { return list_entries(path); });
}

void write_archive(const Path& path, const Files& files, Squeeze squeeze) {
  Zip archive = at_place(path.string(), [&] { return open_zip(path, ZIP_CREATE | ZIP_TRUNCATE); });
  // ZIP stores local time, so the fixed date is given in local time.
  std::tm date{.tm_hour = 12, .tm_mday = 1, .tm_year = 100, .tm_isdst = -1};
  const std::time_t stamp = std::mktime(&date);
  std::deque<std::string> held;
  for (const auto& [name, content] : files) {
    zip_source_t* source =
        content.path().empty()
            ? zip_source_buffer(archive.get(), held.emplace_back(content.read()).data(), content.size(), 0)
            : zip_source_file(archive.get(), content.path().c_str(), 0, 0);
    const zip_int64_t index = zip_file_add(archive.get(), name.c_str(), source, ZIP_FL_ENC_GUESS);
    if (index < 0) {
      zip_source_free(source);
      fail("{}: {}", name, zip_strerror(archive.get()));
    }
    zip_file_set_mtime(archive.get(), index, stamp, 0);
    zip_file_set_external_attributes(archive.get(), index, 0, ZIP_OPSYS_UNIX, 0100644U << 16);
    const bool stored = squeeze == Squeeze::not_at_all || is_compressed(name);
    // Past level 3, geometry takes twice as long to shrink by a further twentieth.
    zip_set_file_compression(archive.get(), index, stored ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 3);
  }
  if (zip_close(archive.get()) != 0) fail("{}: {}", path.string(), zip_strerror(archive.get()));
  std::ignore = archive.release();
}

}  // namespace sheaf
