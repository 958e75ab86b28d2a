#pragma once

#include "package/download.h"

namespace sheaf::client {

/// A cause, with a capital and a full stop.
std::string as_sentence(std::string_view cause);
/// `3.4 MB`.
std::string size_in_words(std::uint64_t bytes);
/// `1.2 MB of 3.4 MB`.
std::string in_words(Downloaded progress);

}  // namespace sheaf::client
