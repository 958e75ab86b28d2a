#include "system/places.h"

#include <cstdlib>

#include "world/error.h"

namespace sheaf {
namespace {

Path programs_folder() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

Path user_folder(const char* variable, std::string_view under_home) {
  if (const Path set = environment(variable); set.is_absolute()) return set / "sheaf";
  const Path home = environment("HOME");
  if (home.empty()) fail("neither {} nor HOME is set", variable);
  return home / under_home / "sheaf";
}

}  // namespace

Path sibling_program(std::string_view name) {
  return programs_folder() / name;
}

Path share_folder() {
  return programs_folder().parent_path() / "share" / "sheaf";
}

Path data_folder() {
  return user_folder("XDG_DATA_HOME", ".local/share");
}

Path cache_folder() {
  return user_folder("XDG_CACHE_HOME", ".cache");
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace sheaf
