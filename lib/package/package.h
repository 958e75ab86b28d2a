#pragma once

#include <string>

#include "package/archive.h"
#include "package/scene.h"
#include "world/ids.h"
#include "world/layout.h"

namespace sheaf {

/// A shared package has no scene or module: it holds files that several ages use. Nor has a UI package.
enum class PackageKind { age, shared, ui };
inline auto names_of(PackageKind /*unused*/) {
  return std::array{"age", "shared", "ui"};
}

/// The very shared package that an age was packed with.
struct SharedPin {
  std::string name;  ///< Its files are read as `shared/NAME/...`.
  AgeUri uri;
  std::string version;
  Digest sha256;
  std::string url;  ///< Where its author publishes it, if anywhere.

  static void fields(auto& self, auto& field) {
    field("name", self.name);
    field("uri", self.uri);
    field("version", self.version);
    field("sha256", self.sha256);
    field("url", self.url);
  }
};

/// What a package says of itself.
struct PackageFacts {
  int format = 0;
  AgeUri uri;
  std::string version;
  std::string requires_module;
  std::string scene;  ///< The path of its glTF file.
  PackageKind kind = PackageKind::age;
  std::string url;  ///< Where its author publishes it, if anywhere.
  std::vector<SharedPin> shared;

  static void fields(auto& self, auto& field) {
    field("format", self.format);
    field("uri", self.uri);
    field("version", self.version);
    field("requires_module", self.requires_module);
    field("scene", self.scene);
    field("kind", self.kind);
    field("url", self.url);
    field("shared", self.shared);
  }
};

/// The part of an age that clients download. Every method throws an Error if the package is not sound.
class Package {
 public:
  /// Gives the file of a shared package, whose hash it has checked.
  using FindShared = std::function<Path(const SharedPin&)>;

  /// Without `find`, it has only its own files.
  explicit Package(const Path& path, const FindShared& find = {});

  const PackageFacts& facts() const { return facts_; }
  /// Empty for all but an age.
  const Layout& layout() const { return layout_; }
  const Digest& layout_digest() const { return layout_digest_; }
  std::string layout_bytes() const;
  const Files& files() const { return *files_; }
  std::string read(const std::string& path) const { return read_named(*files_, path); }
  Scene read_scene() const;

 private:
  std::shared_ptr<Files> files_;
  PackageFacts facts_;
  Layout layout_;
  Digest layout_digest_;
};

/// Reads nothing else of the package.
PackageFacts read_facts(const Path& package);
/// Looks among the ZIP files of a folder, as `sheaf age pack` leaves them. Throws an Error if it is not
/// there.
Path find_shared_in(const Path& folder, const SharedPin& pin);
/// Puts a shared package's files among an age's, as `shared/NAME/...`.
void add_shared(Files& files, const std::string& name, const Files& shared);

void write_package(const Path& path, PackageFacts facts, const Layout& layout, Files files,
                   Squeeze squeeze = Squeeze::well);

}  // namespace sheaf
