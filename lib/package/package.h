#pragma once

#include <string>

#include "package/archive.h"
#include "package/scene.h"
#include "world/ids.h"
#include "world/layout.h"

namespace sheaf {

/// What a package says of itself.
struct PackageFacts {
  int format = 0;
  AgeUri uri;
  std::string version;
  std::string requires_module;
  std::string scene;  ///< The path of its glTF file.

  static void fields(auto& self, auto& field) {
    field("format", self.format);
    field("uri", self.uri);
    field("version", self.version);
    field("requires_module", self.requires_module);
    field("scene", self.scene);
  }
};

/// The part of an age that clients download. Every method throws an Error if the package is not sound.
class Package {
 public:
  explicit Package(const Path& path);

  const PackageFacts& facts() const { return facts_; }
  const Layout& layout() const { return layout_; }
  const Digest& layout_digest() const { return layout_digest_; }
  std::string layout_bytes() const;
  std::string read(const std::string& path) const { return archive_.read(path); }
  Scene read_scene() const;

 private:
  Archive archive_;
  PackageFacts facts_;
  Layout layout_;
  Digest layout_digest_;
};

void write_package(const Path& path, PackageFacts facts, const Layout& layout, Files files);

}  // namespace sheaf
