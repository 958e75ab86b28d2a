#pragma once

#include "system/files.h"

namespace sheaf {

/// A new folder, removed at the end of the scope.
class TemporaryFolder {
 public:
  TemporaryFolder() { create_directory(scratch_.path()); }

  const Path& path() const { return scratch_.path(); }
  Path operator/(const Path& name) const { return path() / name; }
  Path write(const Path& name, std::string_view bytes) const {
    create_directories((path() / name).parent_path());
    write_file(path() / name, bytes);
    return path() / name;
  }

 private:
  ScratchPath scratch_{std::filesystem::temp_directory_path()};
};

}  // namespace sheaf
