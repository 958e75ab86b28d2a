#pragma once

#include <cstdint>

#include "world/error.h"

namespace sheaf {

/// Throws an Error that says who has to upgrade, if something from elsewhere is not in the format read here.
inline void check_format(std::string_view kind, std::int64_t found, std::int64_t known) {
  if (found == known) return;
  fail("it has {} format {}, and this release of Sheaf reads {}: {}", kind, found, known,
       found > known ? "upgrade Sheaf on this machine"
                     : "the shard or the writer that it came from has to upgrade Sheaf, and make it again");
}

}  // namespace sheaf
