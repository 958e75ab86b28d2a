#include "package/package.h"

#include "package/gltf.h"
#include "system/crypto.h"
#include "world/fields.h"

namespace sheaf {
namespace {

constexpr int package_format = 1;
const std::string facts_path = ".sheaf/package.json";
const std::string layout_path = ".sheaf/layout";

}  // namespace

Package::Package(const Path& path) : archive_(path) {
  at_place(path.filename().string(), [&] {
    if (!archive_.has(facts_path)) fail("it is not a package: make one with `sheaf age pack`");
    facts_ = read_json<PackageFacts>(archive_.read(facts_path));
    if (facts_.format != package_format) {
      fail("it has package format {}, and this release of Sheaf reads {}", facts_.format, package_format);
    }
    const std::string bytes = layout_bytes();
    layout_ = read_layout(bytes);
    layout_digest_ = sha256(bytes);
  });
}

std::string Package::layout_bytes() const {
  return archive_.read(layout_path);
}

Scene Package::read_scene() const {
  return read_gltf(facts_.scene, [this](const std::string& path) { return read(path); });
}

void write_package(const Path& path, PackageFacts facts, const Layout& layout, Files files) {
  facts.format = package_format;
  files[facts_path] = write_json(facts);
  files[layout_path] = write_layout(layout);
  write_archive(path, files);
}

}  // namespace sheaf
