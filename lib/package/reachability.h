// What a player could get to if every door were open at once. What this rules out, no state allows.
#pragma once

#include "package/meaning.h"
#include "world/faults.h"
#include "world/layout.h"

namespace sheaf {

/// For each cell, whether there is a way to it from some spawn.
std::vector<bool> reachable_cells(const Layout& layout);

/// A thing that cannot be reached is a fault. Floor that cannot is added to the scene's remarks.
void check_reach(Scene& scene, const std::vector<Meaning>& meanings, const Layout& layout, Faults& faults);

}  // namespace sheaf
