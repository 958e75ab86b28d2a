#pragma once

#include "wilderness/octaves.h"

namespace sheaf::wild {

using Seed = std::uint64_t;

/// The bare land of a seed. It is computed when it is read, and has the same bits on every CPU.
class BaseMap {
 public:
  explicit BaseMap(Seed seed);

  /// Uses the patch's memory again. Squares of 64 cells or more are quickest.
  void read(const Window& window, Patch& patch) const;

 private:
  Recipe recipe_;
};

}  // namespace sheaf::wild
