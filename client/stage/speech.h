#pragma once

#include <vector>

#include "client/stage/gait.h"

namespace sheaf::client {

/// Where a name tag stands: just over the head.
Vec3 over_head(const Person& person);

/// As much of a line as a bubble holds. The chat has the rest.
std::string bubble_text(std::string_view speech);
/// From 0 to 1. A bubble stays for longer the more there is to read.
float bubble_opacity(const Person& person);

/// The parts of the screen that tags and bubbles have taken.
class Clearing {
 public:
  /// Takes room for a rectangle with its top left corner `at`, or else the nearest above it.
  /// Nothing if that would be more than `leeway` higher.
  std::optional<glm::vec2> take(glm::vec2 at, glm::vec2 size, float leeway);
  /// Keeps all that come later off a rectangle.
  void keep(glm::vec2 at, glm::vec2 size);

 private:
  std::vector<std::pair<glm::vec2, glm::vec2>> taken_;  ///< Top left and bottom right corners.
};

}  // namespace sheaf::client
