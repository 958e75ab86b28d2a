#include "package/manifest.h"

#include "package/download.h"
#include "package/versions.h"
#include "system/toml_table.h"
#include "world/faults.h"
#include "world/fields.h"
#include "world/limits.h"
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

std::string read_name(const TomlTable& top) {
  std::string name = one_line(top.required_text("name"));
  if (count_characters(name) > longest_name) {
    fail("{}: it may have at most {} characters", top.place("name"), longest_name);
  }
  return name;
}

/// The first choice is the default.
template <class Choice>
Choice read_choice(const TomlTable& table, const char* key) {
  const std::optional<std::string> text = table.text(key);
  const auto known = attempt([&] { return text ? from_value<Choice>(folded(*text)) : Choice{}; });
  if (!known) fail("{}: expected \"{}\"", table.place(key), fmt::join(names_of(Choice{}), "\" or \""));
  return *known;
}

std::string read_version(const TomlTable& part) {
  const std::string version = part.required_text("version");
  at_place(part.place("version"), [&] { Version::parse(version); });
  if (version.size() > longest_name)
    fail("{}: it may have at most {} bytes", part.place("version"), longest_name);
  return one_line(version);
}

std::string read_spec(const TomlTable& part, const char* key) {
  std::string spec = part.text(key).value_or("");
  at_place(part.place(key), [&] { VersionSpec::parse(spec); });
  return spec;
}

std::string read_url(const TomlTable& package) {
  std::string url = package.text("url").value_or("");
  if (!url.empty() && !is_web_url(url)) {
    fail("{}: only http and https are fetched", package.place("url"));
  }
  return url;
}

Manifest::Shared read_shared(const TomlTable& all, const std::string& name) {
  if (!is_plain_name(name) || name.size() > longest_name) {
    fail("{}: a shared package's name is letters, digits and - or _", all.place(name));
  }
  const TomlTable table = all.table(name);
  table.allow_only({"source", "version"});
  return {name, table.required_text("source"), read_spec(table, "version"), all.place(name)};
}

AgeDay read_day(const TomlTable& calendar) {
  calendar.allow_only({"day_length", "hour"});
  const AgeDay day{calendar.number("day_length", 1, 1e9).value_or(0), calendar.number("hour", 0, 24)};
  if (day.length > 0 && day.fixed_hour)
    fail("{}: a fixed hour leaves no day_length to set", calendar.place("hour"));
  return day;
}

void read_age_settings(const TomlTable& top, Manifest& manifest, Faults& faults) {
  faults.note([&] { manifest.instancing = read_choice<Instancing>(top, "instancing"); });
  faults.note([&] { manifest.listed = top.flag("listed").value_or(true); });
  faults.note([&] {
    const TomlTable module = top.table("module");
    faults.note([&] { module.allow_only({"version", "requires_package"}); });
    faults.note([&] { manifest.module_version = read_version(module); });
    manifest.requires_package = read_spec(module, "requires_package");
  });
  if (top.has("calendar")) faults.note([&] { manifest.day = read_day(top.table("calendar")); });
  if (!top.has("shared")) return;
  faults.note([&] {
    const TomlTable all = top.table("shared");
    for (const std::string& name : all.keys()) {
      faults.note([&] { manifest.shared.push_back(read_shared(all, name)); });
    }
    if (manifest.shared.size() > limits::shared_packages) {
      fail("{}: an age may use at most {} shared packages", top.place("shared"), limits::shared_packages);
    }
  });
}

}  // namespace

Manifest read_manifest(std::string_view toml) {
  // The parser recurses for each part of a dotted key.
  if (toml.size() > limits::manifest_bytes)
    fail("age.toml is over {} KiB", limits::manifest_bytes / limits::kib);
  if (!is_utf8(toml)) fail("age.toml is not UTF-8: save it in that encoding");
  const TomlTable top(toml, "age.toml");
  Manifest manifest;
  Faults faults;
  faults.note([&] { manifest.kind = read_choice<PackageKind>(top, "kind"); });
  const bool is_age = manifest.kind == PackageKind::age;
  std::vector<std::string> keys{"uri", "name", "kind", "package"};
  if (is_age) keys.insert(keys.end(), {"instancing", "listed", "calendar", "module", "shared"});
  faults.note([&] { top.allow_only(keys); });
  faults.note([&] { manifest.uri = read_uri(top); });
  faults.note([&] { manifest.name = read_name(top); });
  if (is_age) read_age_settings(top, manifest, faults);
  faults.note([&] {
    const TomlTable package = top.table("package");
    faults.note([&] { package.allow_only({"version", "requires_module", "url"}); });
    faults.note([&] { manifest.package_version = read_version(package); });
    faults.note([&] { manifest.requires_module = read_spec(package, "requires_module"); });
    manifest.package_url = read_url(package);
  });
  faults.raise();
  if (!is_age) manifest.module_version = manifest.package_version;
  return manifest;
}

Release release_of(const Manifest& manifest, const PackageFacts& package) {
  check_match(manifest, package);
  return {.uri = manifest.uri,
          .name = manifest.name,
          .instancing = manifest.instancing,
          .listed = manifest.listed,
          .module_version = manifest.module_version,
          .package_version = package.version,
          .day = manifest.day};
}

void check_match(const Manifest& manifest, const PackageFacts& package) {
  if (package.kind != manifest.kind)
    fail("the package has the kind \"{}\", and the plugin \"{}\"", name_of(package.kind),
         name_of(manifest.kind));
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
