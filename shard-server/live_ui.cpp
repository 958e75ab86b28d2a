#include "shard-server/live_ui.h"

#include "package/outfits.h"
#include "package/ui_package.h"
#include "shard-server/package_server.h"
#include "system/log.h"
#include "vault/installed_ui.h"

namespace sheaf {
namespace {

Wardrobe wardrobe_in(const Path& package) {
  const Outfits outfits(read_named(over_standard_ui(open_archive(package)), "wardrobe.toml"));
  Wardrobe wardrobe;
  for (const std::string& part : outfits.parts()) wardrobe.parts.push_back({part, "", outfits.choices(part)});
  return wardrobe;
}

}  // namespace

LiveUi read_live_ui(Vault& vault, const ShardFolder& folder) {
  const std::optional<InstalledAge> installed = installed_ui(vault);
  if (!installed) fail("the vault names no UI package: start the shard with `sheaf up`");
  const Release& release = installed->release;
  auto wardrobe =
      attempt([&] { return wardrobe_in(PackageStore(folder.packages()).path_of(release.package)); });
  if (!wardrobe) log("the UI package {} cannot be read: {}", release.uri, wardrobe.error());
  return {{folder.http_url() + PackageServer::path_of(release.package), release.package, release.mirror},
          wardrobe ? std::move(*wardrobe) : wardrobe_in(standard_ui_file())};
}

}  // namespace sheaf
