#include "vault/installed_ui.h"

#include "vault/database.h"

namespace sheaf {

std::optional<InstalledAge> installed_ui(Vault& vault) {
  const auto rows = vault.database().query("SELECT live_release, shipped FROM ui_package");
  if (rows.empty()) return std::nullopt;
  return InstalledAge{vault.release(from_value<ReleaseId>(rows[0][0])), {rows[0][1].text()}};
}

void set_installed_ui(Vault& vault, const InstalledAge& ui) {
  vault.database().query("REPLACE INTO ui_package VALUES (1, ?, ?)",
                         {to_value(ui.release.id), ui.shipped.text});
}

}  // namespace sheaf
