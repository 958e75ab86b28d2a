#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <tl/expected.hpp>
#include <type_traits>
#include <utility>

namespace sheaf {

/// A failure whose message is one line, fit to show to a user.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
  throw Error(fmt::format(format, std::forward<Args>(args)...));
}

/// A value or the cause of its absence, for failures that cross a callback or a thread.
template <class T>
using Result = tl::expected<T, std::string>;

inline tl::unexpected<std::string> failure(std::string cause) {
  return tl::unexpected<std::string>(std::move(cause));
}

/// Runs `work`, and gives what it threw as a failure.
template <class Work>
Result<std::invoke_result_t<Work>> attempt(Work&& work) {
  try {
    if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
      work();
      return {};
    } else {
      return work();
    }
  } catch (const std::exception& error) {
    return failure(error.what());
  }
}

template <class T>
T or_fail(Result<T> result) {
  if (!result) throw Error(result.error());
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// Runs `work`, and puts `place` before the message of whatever it throws.
template <class Work>
auto at_place(std::string_view place, Work&& work) {
  try {
    return work();
  } catch (const std::exception& error) {
    fail("{}: {}", place, error.what());
  }
}

}  // namespace sheaf
