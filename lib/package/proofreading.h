#pragma once

#include "package/scene.h"
#include "world/faults.h"
#include "world/layout.h"
#include "world/scripting.h"

namespace sheaf {

/// Bakes a scene, and notes all that is wrong with its extras, and between them and the module if that has
/// loaded. An extra that is at fault is taken out, so that the rest can still be checked. What may be meant,
/// but is likely not, is added to the scene's remarks.
Layout proofread(Scene& scene, const std::optional<Module>& module, Faults& faults);

/// Looks in a module's text for names of values and spawns that it would not find in play.
std::vector<std::string> doubtful_names(const Dict& sources, const Module& module, const Layout& layout);

}  // namespace sheaf
