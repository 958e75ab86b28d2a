#pragma once

#include <cstddef>

namespace sheaf {

enum class OpenFiles { are_closed, stay_readable };

/// Leaves this process able to compute, within `memory` bytes, and to use `socket`, and nothing else.
/// Throws an Error if any part of that cannot be set up.
void confine(int socket, std::size_t memory, OpenFiles files = OpenFiles::are_closed);

}  // namespace sheaf
