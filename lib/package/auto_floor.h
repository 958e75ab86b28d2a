#pragma once

#include <vector>

#include "world/geometry.h"

namespace sheaf {

/// The floor on which a person could walk among `solids`, found with Recast. It keeps clear of walls and runs
/// right up to ledges, so that it joins whatever floor lies beyond them. `obstacles` are never walked on.
std::vector<Triangle> walkable_part(const std::vector<Triangle>& solids,
                                    const std::vector<Triangle>& obstacles);

}  // namespace sheaf
