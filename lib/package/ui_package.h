// What a UI package holds. See docs/ui-packages.md.
#pragma once

#include "package/archive.h"
#include "package/look.h"
#include "world/faults.h"
#include "world/ids.h"

namespace sheaf {

inline const AgeUri standard_ui_uri{"urn:sheaf:ui:standard"};

/// The package that lies beside the programs.
Path standard_ui_file();
/// A package's files, and the standard one's where it has none of that name.
Files over_standard_ui(Files own);
/// Whether its avatars are other than the standard ones.
bool changes_avatars(const Files& own);

/// The files are untrusted: whatever is wrong is an Error that names the file.
Look read_look(const Files& files);
/// Checks the look, the wardrobe and the avatar, with its images.
void check_ui(const Files& files, Faults& faults);

}  // namespace sheaf
