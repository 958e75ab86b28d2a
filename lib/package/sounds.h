#pragma once

#include "package/archive.h"
#include "world/faults.h"

namespace sheaf {

/// By its name: Ogg, WAV or FLAC.
bool is_sound_file(const Path& name);
/// Decodes every sound to its end, and notes those that are damaged.
void check_sounds(const Files& files, Faults& faults);

}  // namespace sheaf
