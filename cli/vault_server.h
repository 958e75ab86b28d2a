// A shard's private MariaDB.
#pragma once

#include "folder/shard_folder.h"
#include "system/processes.h"

namespace sheaf {

Path find_vault_server();
/// Makes its data folder the first time.
Launch prepare_vault_server(const ShardFolder& folder);

}  // namespace sheaf
