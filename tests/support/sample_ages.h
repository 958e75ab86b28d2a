#pragma once

#include "system/files.h"
#include "tests/support/sketch.h"

namespace sheaf {

/// An age, as its writer would lay it out.
struct SampleAge {
  std::string name;
  Sketch scene;
  std::string script;  ///< Empty for none.
  std::string settings = "instancing = \"personal\"";
  std::string version = "1.0";
  std::map<std::string, std::string> other_files;

  std::string uri() const { return "https://example.org/ages/" + name; }
  /// Gives the age's folder, which is made under `parent`.
  Path write(const Path& parent) const;
};

/// The manual's example, in a corridor that runs towards -Z: `start`, `lever`, `bell` and `prop` near the
/// origin, the door at z = -5, the `bridge` from -10 to -14, and `far_lever` beyond. The `ravine` is apart.
SampleAge gatehouse();

/// The first block of that language in a page of the manual, after the given heading.
std::string example_from(const std::string& page, const std::string& heading, const std::string& language);

}  // namespace sheaf
