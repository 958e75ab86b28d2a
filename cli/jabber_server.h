// A shard's private Prosody.
#pragma once

#include "folder/shard_folder.h"
#include "system/processes.h"

namespace sheaf {

Path find_jabber_server();
/// Writes its configuration, and makes the admin's account the first time.
Launch prepare_jabber_server(const ShardFolder& folder);

/// False if there is one of that name already. `name` has been through `prepared_account`.
bool add_account(const ShardFolder& folder, const std::string& name, const std::string& password);

}  // namespace sheaf
