#include "package/manifest.h"

#include "package/versions.h"
#include "system/toml_table.h"
#include "world/fields.h"
#include "world/text.h"

namespace sheaf {
namespace {

constexpr std::size_t longest_uri = 255;
constexpr std::size_t longest_name = 100;

AgeUri read_uri(const TomlTable& top) {
  const std::string uri = top.required_text("uri");
  const std::size_t colon = uri.find(':');
  if (colon == 0 || colon == std::string::npos || uri.size() > longest_uri || uri != clean_text(uri) ||
      uri.find_first_of("# \t\n") != std::string::npos) {
    fail("{}: expected a URI of up to {} bytes with no space or #, such as https://example.org/ages/mine",
         top.place("uri"), longest_uri);
  }
  return {uri};
}

/// A part's version, and the spec that it has for the other part.
std::pair<std::string, std::string> read_versions(const TomlTable& part, const char* spec_key) {
  const std::string version = part.required_text("version");
  const std::string spec = part.text(spec_key).value_or("");
  at_place(part.place("version"), [&] { Version::parse(version); });
  at_place(part.place(spec_key), [&] { VersionSpec::parse(spec); });
  return {one_line(version), spec};
}

}  // namespace

Manifest read_manifest(std::string_view toml) {
  const TomlTable top(toml, "age.toml");
  top.allow_only({"uri", "name", "instancing", "listed", "module", "package"});
  Manifest manifest{read_uri(top), one_line(top.required_text("name"))};
  if (count_characters(manifest.name) > longest_name) {
    fail("{}: it may have at most {} characters", top.place("name"), longest_name);
  }
  const std::string instancing = folded(top.text("instancing").value_or("personal"));
  const auto known = attempt([&] { return from_value<Instancing>(instancing); });
  if (!known) fail("{}: expected \"personal\", \"group\" or \"public\"", top.place("instancing"));
  manifest.instancing = *known;
  manifest.listed = top.flag("listed").value_or(true);

  const TomlTable module = top.table("module");
  module.allow_only({"version", "requires_package"});
  std::tie(manifest.module_version, manifest.requires_package) = read_versions(module, "requires_package");
  const TomlTable package = top.table("package");
  package.allow_only({"version", "requires_module", "url"});
  std::tie(manifest.package_version, manifest.requires_module) = read_versions(package, "requires_module");
  manifest.package_url = package.text("url").value_or("");
  return manifest;
}

void check_match(const Manifest& manifest, const PackageFacts& package) {
  if (package.uri != manifest.uri)
    fail("the package is of {}, and the plugin of {}", package.uri, manifest.uri);
  if (!VersionSpec::parse(manifest.requires_package).matches(Version::parse(package.version))) {
    fail("the module requires package \"{}\", and the package is {}", manifest.requires_package,
         package.version);
  }
  if (!VersionSpec::parse(package.requires_module).matches(Version::parse(manifest.module_version))) {
    fail("the package requires module \"{}\", and the module is {}", package.requires_module,
         manifest.module_version);
  }
}

}  // namespace sheaf
