#include "cli/releasing.h"

#include "cli/packing.h"
#include "cli/ui_packing.h"
#include "package/vetting.h"
#include "vault/installed_ui.h"
#include "world/fields.h"

namespace sheaf {
namespace {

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

}  // namespace

std::vector<InstalledAge> all_installed(Vault& vault) {
  std::vector<InstalledAge> all = vault.ages();
  if (std::optional<InstalledAge> ui = installed_ui(vault)) all.push_back(std::move(*ui));
  return all;
}

std::optional<InstalledAge> last_release(Vault& vault, const AgeUri& uri) {
  for (InstalledAge& age : all_installed(vault)) {
    if (age.release.uri == uri) return std::move(age);
  }
  return std::nullopt;
}

Plugin plugin_of(Vault& vault, const Release& release) {
  ReleaseContent content = vault.release_content(release.id);
  return {content.manifest, read_manifest(content.manifest), std::move(content.sources)};
}

Release add_release(const ShardFolder& folder, Vault& vault, const Plugin& plugin, const Path& package_file,
                    const Sourcing& sourcing) {
  const PackageStore store(folder.packages());
  Release release = release_of(plugin.manifest, read_facts(package_file));
  release.mirror = sourcing.mirror;
  release.follows = sourcing.follow;
  vet_package(package_file, store);
  if (plugin.manifest.kind == PackageKind::shared) {
    release.package = store.add(package_file);
    return release;
  }
  const Package package(package_file);
  const bool is_ui = plugin.manifest.kind == PackageKind::ui;
  if (is_ui) check_menu(release.uri, package.files());
  const Module module = is_ui ? Module() : check_module(plugin, package.layout());
  std::optional<InstalledAge> last = last_release(vault, release.uri);
  if (last && plugin_of(vault, last->release).manifest.kind != plugin.manifest.kind) {
    fail("an age and a UI package cannot both be {}", release.uri);
  }
  if (is_ui) last = installed_ui(vault);
  const ReleaseContent before = last ? vault.release_content(last->release.id) : ReleaseContent();
  if (last) check_types_stay(read_json<Module>(before.module), module);
  release.package = store.add(package_file);
  release.layout = package.layout_digest();
  if (last) {
    const Release& old = last->release;
    const bool is_same =
        before.manifest == plugin.toml && before.sources == plugin.sources && old.package == release.package;
    if (is_same && old.mirror == release.mirror && old.follows == release.follows) return old;
    release.previous = is_same ? old.previous : old.id;
  }
  release.id = vault.add_release(
      release, {plugin.toml, plugin.sources, write_json(module), is_ui ? "" : package.layout_bytes()});
  return release;
}

}  // namespace sheaf
