#pragma once

#include "vault/vault.h"

namespace sheaf {

/// The shard's UI package. Its releases are kept as an age's are.
std::optional<InstalledAge> installed_ui(Vault& vault);
void set_installed_ui(Vault& vault, const InstalledAge& ui);

}  // namespace sheaf
