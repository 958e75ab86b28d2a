#include "package/store.h"

#include "package/download.h"
#include "system/crypto.h"
#include "world/error.h"

namespace sheaf {

Path PackageStore::path_of(const Digest& digest) const {
  if (digest.text.size() != 64 || digest.text.find_first_not_of("0123456789abcdef") != std::string::npos) {
    fail("\"{}\" is not a SHA-256", digest);
  }
  return folder_ / (digest.text + ".zip");
}

Digest PackageStore::add(const Path& package) const {
  std::filesystem::create_directories(folder_);
  const ScratchPath copy(folder_);
  std::filesystem::copy_file(package, copy.path());
  Digest digest = sha256_of_file(copy.path());
  copy.keep_as(path_of(digest));
  return digest;
}

Path PackageStore::fetch(const std::string& url, const Digest& digest, const std::stop_token& stop) const {
  Path path = path_of(digest);
  if (std::filesystem::exists(path) && sha256_of_file(path) == digest) return path;
  std::filesystem::create_directories(folder_);
  const ScratchPath arriving(folder_);
  download(url, arriving.path(), stop);
  if (sha256_of_file(arriving.path()) != digest) fail("{} is not the package that the shard pinned", url);
  arriving.keep_as(path);
  return path;
}

}  // namespace sheaf
