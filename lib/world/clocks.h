#pragma once

#include <chrono>

namespace sheaf {

using Seconds = std::chrono::duration<double>;
/// A moment on this process's steady clock. Only a main loop reads it; rules take it as an argument.
using Instant = std::chrono::time_point<std::chrono::steady_clock, Seconds>;
using UnixTime = std::chrono::time_point<std::chrono::system_clock, Seconds>;
/// Time that runs only while someone is there.
using PlayTime = Seconds;

inline constexpr Instant never = Instant::max();

}  // namespace sheaf
