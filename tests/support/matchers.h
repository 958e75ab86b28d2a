#pragma once

#include <gmock/gmock.h>

#include <string>

#include "world/error.h"

namespace sheaf {

/// Matches a function that throws an Error whose message has `cause` in it.
inline auto FailsWith(const std::string& cause) {
  return testing::ThrowsMessage<Error>(testing::HasSubstr(cause));
}

}  // namespace sheaf
