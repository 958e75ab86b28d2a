#pragma once

#include <optional>

#include "client/stage/gait.h"

namespace sheaf::client {

/// Someone to be drawn, part of the way through doing something.
struct Sitter {
  std::string name;
  Dict looks;
  std::string does;  ///< A clip's name.
  Seconds since{1};
  double facing = 0;  ///< Radians to their left of the camera.

  /// They reach the origin at time 0. Nothing if they are not there.
  std::optional<Person> at(Seconds time) const;
};

/// From a JSON object, as docs/avatars.md has it.
Sitter read_sitter(const Value& source);

}  // namespace sheaf::client
