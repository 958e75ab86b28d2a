#pragma once

#include <hwy/targets.h>

#include "system/crypto.h"
#include "wilderness/land.h"

namespace sheaf::wild {

/// Of every bit that the patch holds.
inline std::string fingerprint(const Patch& patch) {
  const auto digest = [](const auto& items) {
    return sha256({reinterpret_cast<const char*>(items.data()), items.size() * sizeof(items[0])}).text;
  };
  return sha256(digest(patch.cells) + digest(patch.ground) + digest(patch.water)).text.substr(0, 16);
}

/// Calls `check` with the name of each instruction set that this CPU has, while that one is in use.
inline void on_each_instruction_set(const std::function<void(const char*)>& check) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    check(hwy::TargetName(target));
  }
  hwy::SetSupportedTargetsForTest(0);
}

template <class Land>
Patch patch_of(const Land& land, const Window& window) {
  Patch patch;
  land.read(window, patch);
  return patch;
}

}  // namespace sheaf::wild
