#include "package/cache.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <charconv>
#include <thread>

#include "system/crypto.h"
#include "system/places.h"
#include "world/error.h"

namespace sheaf {
namespace {

namespace fs = std::filesystem;

constexpr int most_resumptions = 5;
const Path unfinished_ending = ".part";

/// Opens a file for this thread alone. Empty if another has it.
Descriptor claim(const Path& path, int flags) {
  Descriptor file = open_file(path, O_WRONLY | O_APPEND | flags);
  struct stat opened{};
  struct stat named{};
  // Whoever had it last may have renamed or removed it.
  const bool ours = flock(file.get(), LOCK_EX | LOCK_NB) == 0 && fstat(file.get(), &opened) == 0 &&
                    stat(path.c_str(), &named) == 0 && opened.st_ino == named.st_ino;
  return ours ? std::move(file) : Descriptor();
}

bool is_sound(const Path& path, const Digest& digest) {
  return attempt([&] { return sha256_of_file(path); }) == digest;
}

/// Goes on from where a broken transfer stopped, as long as each gets further.
void complete(const std::string& url, const Descriptor& file, const OnProgress& progress,
              const std::stop_token& stop) {
  for (int resumptions = 0;; ++resumptions) {
    const std::uint64_t before = size_of(file);
    const Result<void> done = attempt([&] { download_rest(url, file, progress, stop); });
    if (done || size_of(file) <= before || resumptions == most_resumptions || stop.stop_requested()) {
      return or_fail(done);
    }
  }
}

void download_pinned(const std::string& url, const Digest& digest, const Path& path, const Descriptor& file,
                     const OnProgress& progress, const std::stop_token& stop) {
  const bool resumed = size_of(file) > 0;
  complete(url, file, progress, stop);
  if (is_sound(path, digest)) return;
  if (ftruncate(file.get(), 0) != 0) fail_with_errno(path.string());
  if (resumed) return download_pinned(url, digest, path, file, progress, stop);
  fail("{} has the wrong SHA-256: it is not the package that the shard pinned", url);
}

}  // namespace

Path Cache::default_folder() {
  return cache_folder() / "packages";
}

std::uint64_t Cache::default_size() {
  const std::string text = environment("SHEAF_CACHE_MIB");
  if (text.empty()) return limits::cache_bytes;
  std::uint32_t mib = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), mib);
  if (error != std::errc() || *end != '\0') fail("SHEAF_CACHE_MIB is \"{}\", and not a whole number", text);
  return mib * limits::mib;
}

Path Cache::path_of(const Digest& digest, bool whole) const {
  Path path = PackageStore(folder_).path_of(digest);
  return whole ? path : path.replace_extension(unfinished_ending);
}

void Cache::touch(const Digest& digest) const {
  std::error_code gone;
  last_write_time(path_of(digest, true), fs::file_time_type::clock::now(), gone);
}

Path Cache::fetch(const std::vector<std::string>& urls, const Digest& digest, const OnProgress& progress,
                  const std::stop_token& stop) const {
  Path whole = path_of(digest, true);
  const Path unfinished = path_of(digest, false);
  touch(digest);
  if (is_sound(whole, digest)) return whole;
  create_directories(folder_);
  Descriptor file;
  while (!(file = claim(unfinished, O_CREAT))) {
    if (stop.stop_requested()) fail("the download was stopped");
    std::error_code gone;
    if (const std::uint64_t size = file_size(unfinished, gone); progress && !gone) progress({size, 0});
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  if (is_sound(whole, digest)) {
    remove(unfinished);
    return whole;
  }
  if (progress) progress({size_of(file), 0});
  std::string cause = "the shard gave no address for the package";
  for (const std::string& url : urls) {
    const auto arrived = attempt([&] { download_pinned(url, digest, unfinished, file, progress, stop); });
    if (arrived) {
      rename(unfinished, whole);
      touch(digest);
      return whole;
    }
    cause = arrived.error();
    if (stop.stop_requested()) break;
  }
  if (size_of(file) == 0) remove(unfinished);
  throw Error(cause);
}

std::shared_ptr<const Package> Cache::open(const std::vector<std::string>& urls, const Digest& digest,
                                           const OnProgress& progress, const std::stop_token& stop) const {
  std::set<Digest> used{digest};
  Path last;
  const auto find_shared = [&](const SharedPin& pin) {
    std::vector<std::string> beside;
    beside.reserve(urls.size());
    for (const std::string& url : urls) {
      beside.push_back(fmt::format("{}{}.zip", url.substr(0, url.rfind('/') + 1), pin.sha256));
    }
    used.insert(pin.sha256);
    last.clear();
    return last = fetch(beside, pin.sha256, progress, stop);
  };
  while (true) {
    last = fetch(urls, digest, progress, stop);
    auto package = attempt([&] { return std::make_shared<const Package>(Path(last), find_shared); });
    // Another program may have made room, between the fetching of a file and its opening.
    if (!package && !last.empty() && !exists(last)) continue;
    shrink_to(most_bytes_, used);
    return or_fail(std::move(package));
  }
}

std::vector<Cache::Entry> Cache::survey() const {
  std::vector<Entry> entries;
  std::error_code absent;
  for (const Path& path : fs::directory_iterator(folder_, absent)) {
    // What is not named as a package is not ours, and what has just gone does not count.
    std::ignore = attempt([&] {
      const Entry entry{.sha256 = {path.stem()},
                        .bytes = file_size(path),
                        .last_used = last_write_time(path),
                        .whole = path.extension() != unfinished_ending};
      if (path == path_of(entry.sha256, entry.whole)) entries.push_back(entry);
    });
  }
  std::ranges::sort(entries, std::greater(), &Entry::last_used);
  return entries;
}

std::vector<Cache::Entry> Cache::list() const {
  std::vector<Entry> entries = survey();
  for (Entry& entry : entries) {
    const auto facts =
        attempt([&] { return read_facts(path_of(entry.sha256, true)); }).value_or(PackageFacts());
    entry.uri = facts.uri;
    entry.version = facts.version;
  }
  return entries;
}

bool Cache::discard(const Entry& entry) const {
  const Path path = path_of(entry.sha256, entry.whole);
  const auto held = attempt([&] { return entry.whole ? Descriptor() : claim(path, 0); });
  if (!entry.whole && !(held && *held)) return false;
  remove(path);
  return true;
}

std::vector<Cache::Entry> Cache::shrink_to(std::uint64_t bytes, const std::set<Digest>& spared) const {
  std::vector<Entry> entries = survey();
  std::uint64_t total = 0;
  for (const Entry& entry : entries) total += entry.bytes;
  std::vector<Entry> removed;
  for (; !entries.empty() && (total > bytes || bytes == 0); entries.pop_back()) {
    const Entry& oldest = entries.back();
    if (spared.contains(oldest.sha256) || !discard(oldest)) continue;
    total -= oldest.bytes;
    removed.push_back(oldest);
  }
  return removed;
}

}  // namespace sheaf
