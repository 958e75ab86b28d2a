// What each file of readers/ defines.
#pragma once

#include <string>
#include <vector>

#include "system/files.h"

namespace sheaf::fuzz {

/// Sound inputs to start from, made by the real writers.
std::vector<std::string> seeds();
/// Reads the bytes and uses what they gave. An Error is a refusal, and any other exception is a fault.
void read(std::string_view bytes);

/// Stops the run with a fault unless a reader has kept its promise.
void require(bool holds, const char* promise);
/// The files of that name under a folder of the source tree.
std::vector<std::string> files_named(const std::string& name, const Path& under);

}  // namespace sheaf::fuzz
