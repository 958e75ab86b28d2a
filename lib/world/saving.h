// What is kept of an instance, in the journal and in the vault.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/clocks.h"
#include "world/floor.h"
#include "world/ids.h"

namespace sheaf {

struct Timer {
  std::string handler;
  PlayTime due{0};

  static void fields(auto& self, auto& field) {
    field("handler", self.handler);
    field("due", self.due);
  }
};

/// How far an avatar has got in an instance: enough to apply a retried action once.
struct Progress {
  AvatarId avatar{};
  std::int64_t action = 0;     ///< The number of its last action.
  std::int64_t placement = 0;  ///< How many times the keeper has put it somewhere.
  Digest layout;               ///< The layout that the footings are on.
  Footing footing;             ///< In the avatar's zone.
  Footing refuge;              ///< Where it last stood on floor that cannot go away.

  static void fields(auto& self, auto& field) {
    field("avatar", self.avatar);
    field("action", self.action);
    field("placement", self.placement);
    field("layout", self.layout);
    field("footing", self.footing);
    field("refuge", self.refuge);
  }
};

/// What one action changed. Merged, records are what several changed, or all that is saved of an instance.
struct Record {
  InstanceId instance;
  std::int64_t epoch = 0;     ///< Of the lease under which it was made.
  std::int64_t sequence = 0;  ///< Rises with each record of the instance.
  PlayTime play_time{0};
  Dict values;
  std::optional<std::vector<Timer>> timers;  ///< All of them, if any changed.
  std::vector<Progress> avatars;

  void merge(const Record& later);

  static void fields(auto& self, auto& field) {
    field("instance", self.instance);
    field("epoch", self.epoch);
    field("sequence", self.sequence);
    field("play_time", self.play_time);
    field("values", self.values);
    field("timers", self.timers);
    field("avatars", self.avatars);
  }
};

}  // namespace sheaf
