#include "fuzz/entry.h"

#include "system/crypto.h"
#include "world/error.h"

namespace sheaf::fuzz {

void require(bool holds, const char* promise) {
  if (holds) return;
  fmt::print(stderr, "broken promise: {}\n", promise);
  std::abort();
}

std::vector<std::string> files_named(const std::string& name, const Path& under) {
  std::vector<std::string> files;
  for (const Path& path : std::filesystem::recursive_directory_iterator(SHEAF_SOURCE / under)) {
    if (path.filename() == name) files.push_back(read_file(path));
  }
  return files;
}

}  // namespace sheaf::fuzz

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  using namespace sheaf;
  const Path corpus = *count > 1 ? (*arguments)[1] : "";
  if (!is_directory(corpus)) return 0;
  for (const std::string& seed : fuzz::seeds()) {
    // A seed that is refused would leave the rest of its reader untried, so that ends the run.
    fuzz::read(seed);
    write_file(corpus / sha256(seed).text, seed);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  try {
    sheaf::fuzz::read({bytes, size});
  } catch (const sheaf::Error& refusal) {
    sheaf::fuzz::require(*refusal.what() != '\0', "a refusal has a cause");
  }
  return 0;
}
