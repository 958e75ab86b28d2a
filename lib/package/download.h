#pragma once

#include <stop_token>
#include <string>

#include "system/files.h"

namespace sheaf {

/// Fetches an http or https URL into a new file, up to the size limit of a package.
void download(const std::string& url, const Path& destination, const std::stop_token& stop = {});

}  // namespace sheaf
