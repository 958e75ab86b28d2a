#include "cli/installing.h"

#include "cli/admin_link.h"
#include "cli/packing.h"
#include "package/download.h"
#include "package/ui_package.h"
#include "protocol/host_messages.h"
#include "protocol/ui_messages.h"
#include "system/crypto.h"
#include "system/places.h"
#include "vault/installed_ui.h"
#include "world/text.h"

namespace sheaf {
namespace {

InstalledAge installed_age(Vault& vault, const AgeUri& uri) {
  std::vector<std::string> uris;
  for (InstalledAge& age : all_installed(vault)) {
    if (age.removed) continue;
    if (age.release.uri == uri) return std::move(age);
    uris.push_back(age.release.uri.text);
  }
  fail("this shard has no age {}.{}", uri, suggestion(uri.text, uris));
}

bool is_ui(Vault& vault, const Release& release) {
  return plugin_of(vault, release).manifest.kind == PackageKind::ui;
}

void make_live(const ShardFolder& folder, Vault& vault, const Release& release) {
  if (is_ui(vault, release)) {
    set_installed_ui(vault, {release});
    AdminLink(folder).ask(ReloadUi{});
  } else {
    AdminLink(folder).ask(GoLive{release});
  }
}

void install_standard_ui(const ShardFolder& folder, Vault& vault) {
  const Path package = standard_ui_file();
  const Plugin plugin = read_plugin(package.parent_path() / ("standard" + plugin_suffix));
  const Release release =
      at_place(package.string(), [&] { return add_release(folder, vault, plugin, package); });
  set_installed_ui(vault, {release, release.package});
}

/// One install, with what it downloads.
class Installer {
 public:
  explicit Installer(const ShardFolder& folder)
      : folder_(folder), vault_(folder.vault_address()), downloads_(folder.run()) {
    create_directory(downloads_.path());
  }

  Release install(const std::string& source, Sourcing sourcing) {
    const Path file = is_web_url(source) ? fetch(source) : Path(source);
    if (!is_plugin(file)) {
      const Release live = at_place("a package alone upgrades an age",
                                    [&] { return installed_age(vault_, read_facts(file).uri).release; });
      sourcing.follow = sourcing.follow || live.follows;
      return release(plugin_of(vault_, live), file, sourcing);
    }
    const Plugin plugin = read_plugin(file);
    return release(plugin, find_package(source, plugin.manifest), sourcing);
  }

 private:
  Path fetch(const std::string& url) {
    Path file = downloads_.path() / fmt::format("download {}", ++fetched_);
    download(url, file);
    return file;
  }

  Path find_package(const std::string& source, const Manifest& manifest) {
    const std::string beside = package_beside(source);
    if (is_web_url(beside)) {
      if (const auto fetched = attempt([&] { return fetch(beside); })) return *fetched;
    } else if (std::filesystem::exists(beside)) {
      return beside;
    }
    if (!manifest.package_url.empty()) return fetch(manifest.package_url);
    if (const auto last = last_release(vault_, manifest.uri))
      return PackageStore(folder_.packages()).path_of(last->release.package);
    fail("there is no NAME{} beside {}, and its age.toml gives no url", package_suffix, source);
  }

  Release release(const Plugin& plugin, const Path& package, const Sourcing& sourcing) {
    if (sourcing.follow && plugin.manifest.package_url.empty()) fail("its age.toml gives no url to follow");
    Release release = add_release(folder_, vault_, plugin, package, sourcing);
    if (plugin.manifest.kind != PackageKind::shared) make_live(folder_, vault_, release);
    return release;
  }

  const ShardFolder& folder_;
  Vault vault_;
  ScratchPath downloads_;
  int fetched_ = 0;
};

}  // namespace

std::string package_beside(const std::string& plugin) {
  return plugin.ends_with(plugin_suffix)
             ? plugin.substr(0, plugin.size() - plugin_suffix.size()) + package_suffix
             : "";
}

Release install_age(const ShardFolder& folder, const std::string& source, const Sourcing& sourcing) {
  check_running(folder);
  if (!sourcing.mirror.empty() && !is_web_url(sourcing.mirror)) fail("a mirror is an http or https URL");
  return Installer(folder).install(source, sourcing);
}

Release revert_age(const ShardFolder& folder, const AgeUri& uri) {
  check_running(folder);
  Vault vault(folder.vault_address());
  const ReleaseId previous = installed_age(vault, uri).release.previous;
  if (previous == ReleaseId{}) fail("{} has no earlier release on this shard", uri);
  Release release = vault.release(previous);
  // Or it would follow its author straight back.
  release.follows = false;
  // Hosts take the higher id for the newer.
  release.id = vault.add_release(release, vault.release_content(previous));
  make_live(folder, vault, release);
  return release;
}

void remove_age(const ShardFolder& folder, const AgeUri& uri) {
  check_running(folder);
  Vault vault(folder.vault_address());
  if (is_ui(vault, installed_age(vault, uri).release)) {
    install_standard_ui(folder, vault);
    AdminLink(folder).ask(ReloadUi{});
  } else {
    AdminLink(folder).ask(RemoveAge{uri});
  }
}

void install_shipped_ages(const ShardFolder& folder, Vault& vault) {
  const std::optional<InstalledAge> ui = installed_ui(vault);
  if (!ui || (!ui->shipped.empty() && ui->shipped != sha256_of_file(standard_ui_file())))
    install_standard_ui(folder, vault);
  for (const Path& file : std::filesystem::directory_iterator(share_folder() / "ages")) {
    const Path package = package_beside(file);
    if (package.empty()) continue;
    const Plugin plugin = read_plugin(file);
    if (plugin.manifest.kind == PackageKind::shared) continue;
    const Digest shipped = sha256(sha256_of_file(file).text + sha256_of_file(package).text);
    const auto old = last_release(vault, plugin.manifest.uri);
    if (old && (old->removed || old->shipped.empty() || old->shipped == shipped)) continue;
    const Release release =
        at_place(file.string(), [&] { return add_release(folder, vault, plugin, package); });
    vault.set_live({release, shipped});
  }
}

}  // namespace sheaf
