#pragma once

#include <map>
#include <string>

#include "package/images.h"

namespace sheaf {

/// The colours and images of the client's pages. It starts as the plain look that needs no package.
struct Look {
  using Colour = glm::u8vec3;

  std::map<std::string, Colour> colours{{"ink", {44, 32, 24}},      {"faint", {112, 90, 66}},
                                        {"accent", {142, 42, 30}},  {"names", {38, 66, 106}},
                                        {"paper", {246, 237, 214}}, {"shade", {22, 17, 14}},
                                        {"leather", {96, 44, 32}},  {"gilt", {214, 176, 98}}};
  /// By their paths under `look/`, less the ending: "paper", "leather", "ornament", "corner", "cover".
  std::map<std::string, Pixels> images;
};

}  // namespace sheaf
