// Checking an age's client.py against the rest of the age.
#pragma once

#include "package/archive.h"
#include "package/proofreading.h"
#include "script/client_scripts.h"

namespace sheaf {

/// Does what `proofread` does, for a scene that may name the cosmetic values of the client.py among `files`.
/// The layout that it gives depends on none of them.
Layout proofread_with_client(Scene& scene, const std::optional<Module>& module, const Files& files,
                             Faults& faults);

/// Looks in the script's text for sounds, pictures and animations that it would not find in play.
std::vector<std::string> doubtful_cues(const std::string& source, const Scene& scene, const Files& files);

}  // namespace sheaf
