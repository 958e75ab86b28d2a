#include "package/store.h"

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

}  // namespace sheaf
