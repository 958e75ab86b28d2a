#include "tests/support/shipped_ages.h"

#include <algorithm>

#include "system/places.h"

namespace sheaf {

std::vector<ShippedAge> shipped_ages() {
  std::vector<ShippedAge> ages;
  for (const Path& folder : std::filesystem::directory_iterator(Path(SHEAF_SOURCE) / "ages")) {
    if (!exists(folder / "age.toml")) continue;
    const std::string name = folder.filename();
    const Path packed = share_folder() / "ages";
    ShippedAge age{name, folder, read_manifest(read_file(folder / "age.toml")),
                   packed / (name + ".plugin.zip"), packed / (name + ".package.zip")};
    if (age.manifest.kind == PackageKind::age) ages.push_back(std::move(age));
  }
  std::ranges::sort(ages, {}, &ShippedAge::name);
  return ages;
}

}  // namespace sheaf
