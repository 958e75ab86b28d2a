#include "cli/installing.h"

#include "cli/admin_link.h"
#include "cli/packing.h"
#include "package/download.h"
#include "package/plugin.h"
#include "package/vetting.h"
#include "protocol/host_messages.h"
#include "system/crypto.h"
#include "system/log.h"
#include "system/places.h"
#include "world/fields.h"

namespace sheaf {
namespace {

Path package_beside(const Path& plugin) {
  const std::string path = plugin;
  const bool is_named_so = path.ends_with(plugin_suffix);
  return is_named_so ? path.substr(0, path.size() - plugin_suffix.size()) + package_suffix : "";
}

std::optional<InstalledAge> installed(Vault& vault, const AgeUri& uri) {
  for (InstalledAge& age : vault.ages()) {
    if (age.release.uri == uri) return std::move(age);
  }
  return std::nullopt;
}

void check_types_stay(const Module& before, const Module& after) {
  for (const Declaration& value : after.values) {
    const Declaration* old = before.value(value.name);
    if (old == nullptr || old->keeping == Keeping::transient) continue;
    if (old->scope != value.scope) {
      fail("{} is saved with the scope \"{}\", and the new module gives it \"{}\": use another name",
           value.name, name_of(old->scope), name_of(value.scope));
    }
    const bool can_upgrade = value.scope == Scope::instance;
    if (old->type == value.type || (can_upgrade && after.handler(Event::upgrade) != nullptr)) continue;
    fail("{} is saved as {}, and the new module makes it {}: {}use another name", value.name, old->type,
         value.type, can_upgrade ? "convert it in an @age.on_upgrade handler, or " : "");
  }
}

/// Checks a plugin and its package, and stores both. Nothing that players see changes yet.
Release add_release(const ShardFolder& folder, Vault& vault, const Plugin& plugin, const Path& package_file) {
  const Manifest& manifest = plugin.manifest;
  const Package package(package_file);
  Release release = release_of(manifest, package.facts());
  vet_package(package_file, PackageStore(folder.packages()));
  const Module module = check_module(plugin, package.layout());
  if (const auto old = installed(vault, manifest.uri)) {
    check_types_stay(read_json<Module>(vault.release_content(old->release.id).module), module);
  }
  release.package = PackageStore(folder.packages()).add(package_file);
  release.id = vault.add_release(release, {plugin.sources, write_json(module), package.layout_bytes()});
  return release;
}

}  // namespace

Release install_age(const ShardFolder& folder, const Path& plugin_file) {
  check_running(folder);
  const Plugin plugin = read_plugin(plugin_file);
  const ScratchPath downloaded(folder.run());
  Path package = package_beside(plugin_file);
  if (!exists(package)) {
    if (plugin.manifest.package_url.empty()) {
      fail("there is no NAME{} beside {}, and its age.toml gives no url", package_suffix,
           plugin_file.string());
    }
    package = downloaded.path();
    download(plugin.manifest.package_url, package);
  }
  if (const Manifest& manifest = plugin.manifest; manifest.kind == PackageKind::shared) {
    const PackageStore store(folder.packages());
    check_match(manifest, read_facts(package));
    vet_package(package, store);
    return {.uri = manifest.uri,
            .name = manifest.name,
            .module_version = manifest.module_version,
            .package_version = manifest.package_version,
            .package = store.add(package)};
  }
  Vault vault(folder.vault_address());
  Release release = add_release(folder, vault, plugin, package);
  AdminLink(folder).ask(GoLive{release});
  return release;
}

void install_shipped_ages(const ShardFolder& folder, Vault& vault) {
  for (const Path& file : std::filesystem::directory_iterator(share_folder() / "ages")) {
    const Path package = package_beside(file);
    if (package.empty()) continue;
    const Plugin plugin = read_plugin(file);
    const Digest shipped = sha256(sha256_of_file(file).text + sha256_of_file(package).text);
    const auto old = installed(vault, plugin.manifest.uri);
    if (old && (old->shipped.empty() || old->shipped == shipped)) continue;
    const Release release =
        at_place(file.string(), [&] { return add_release(folder, vault, plugin, package); });
    vault.set_live({release, shipped});
  }
}

}  // namespace sheaf
