#include "world/saving.h"

#include <algorithm>

namespace sheaf {

void Record::merge(const Record& later) {
  instance = later.instance;
  epoch = later.epoch;
  sequence = later.sequence;
  play_time = later.play_time;
  for (const auto& [name, value] : later.values) values.insert_or_assign(name, value);
  if (later.timers) timers = later.timers;
  for (const Progress& progress : later.avatars) {
    const auto known = std::ranges::find(avatars, progress.avatar, &Progress::avatar);
    (known != avatars.end() ? *known : avatars.emplace_back()) = progress;
  }
}

}  // namespace sheaf
