// What is kept of an instance, in the journal and in the vault.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/clocks.h"
#include "world/cues.h"
#include "world/floor.h"
#include "world/ids.h"

namespace sheaf {

struct Timer {
  std::string handler;
  PlayTime due{0};
  List arguments;
  std::string key;   ///< Empty for none.
  Seconds every{0};  ///< 0 if it fires once.

  static void fields(auto& self, auto& field) {
    field("handler", self.handler);
    field("due", self.due);
    field("arguments", self.arguments);
    field("key", self.key);
    field("every", self.every);
  }
};

/// A question that waits for its answer.
struct Asking {
  Question question;
  std::string handler;
  List arguments;

  bool operator==(const Asking&) const = default;
  static void fields(auto& self, auto& field) {
    field("question", self.question);
    field("handler", self.handler);
    field("arguments", self.arguments);
  }
};

/// How far an avatar has got in an instance.
struct Progress {
  AvatarId avatar{};
  std::string name;
  bool present = false;        ///< Whether it has arrived and not departed.
  std::int64_t turn = 0;       ///< The turn at its OwnState that this instance last had.
  std::int64_t action = 0;     ///< The number of its last action.
  Value answer;                ///< To that action, in case it is sent again.
  std::int64_t placement = 0;  ///< How many times the keeper has put it somewhere.
  Digest layout;               ///< The layout that the footings are on.
  Footing footing;             ///< In the avatar's zone.
  double heading = 0;
  Footing threshold;     ///< From where it stepped into its zone.
  Footing refuge;        ///< Where it last stood on floor that cannot go away.
  std::string region;    ///< The sticky region that scripts know it to be in.
  bool entered = false;  ///< Whether its entry there was handled, so that a leave is owed.
  std::optional<Asking> asking;

  static void fields(auto& self, auto& field) {
    field("avatar", self.avatar);
    field("name", self.name);
    field("present", self.present);
    field("turn", self.turn);
    field("action", self.action);
    field("answer", self.answer);
    field("placement", self.placement);
    field("layout", self.layout);
    field("footing", self.footing);
    field("heading", self.heading);
    field("threshold", self.threshold);
    field("refuge", self.refuge);
    field("region", self.region);
    field("entered", self.entered);
    field("asking", self.asking);
  }
};

/// A status effect. Its times are the avatar's play time in the age.
struct Status {
  std::string name;
  std::optional<PlayTime> ends;
  std::optional<PlayTime> next_tick;
  Seconds every{0};

  static void fields(auto& self, auto& field) {
    field("name", self.name);
    field("ends", self.ends);
    field("next_tick", self.next_tick);
    field("every", self.every);
  }
};

/// All that is one avatar's in one age, whichever instance it is in. It is saved whole.
struct OwnState {
  AvatarId avatar{};
  /// Rises each time that the avatar enters an instance. What is written under an older turn is passed over.
  std::int64_t turn = 0;
  PlayTime play_time{0};
  Dict values;
  std::vector<Status> statuses;

  static void fields(auto& self, auto& field) {
    field("avatar", self.avatar);
    field("turn", self.turn);
    field("play_time", self.play_time);
    field("values", self.values);
    field("statuses", self.statuses);
  }
};

/// A change that reaches past the instance: to a value that the age's instances share, or to an avatar's
/// pages.
struct Deed {
  enum class Kind { set, add, page };

  Kind kind = Kind::set;
  std::string name;  ///< The value's, or the URI of the age that the page leads to.
  Value value;
  Value initial;  ///< What an addition starts from, if nothing is saved yet.
  AvatarId avatar{};
  std::int64_t sequence = 0;  ///< Of its record, so that it is applied once however records are merged.
  Seconds time{0};            ///< Unix time, which orders it among other instances' deeds.

  /// Changes the shared value that it names. A sum stops at the ends of its type's range.
  void apply(Dict& shared) const;

  static void fields(auto& self, auto& field) {
    field("kind", self.kind);
    field("name", self.name);
    field("value", self.value);
    field("initial", self.initial);
    field("avatar", self.avatar);
    field("sequence", self.sequence);
    field("time", self.time);
  }
};

inline auto names_of(Deed::Kind /*unused*/) {
  return std::array{"set", "add", "page"};
}

/// How an instance began, and which module it is up to.
struct Origin {
  std::string version;  ///< The highest that has run here.
  Dict initial;         ///< Each value as it was first declared, so that a new default leaves it alone.

  static void fields(auto& self, auto& field) {
    field("version", self.version);
    field("initial", self.initial);
  }
};

/// What one action changed. Merged, records are what several changed, or all that is saved of an instance.
struct Record {
  InstanceId instance;
  AgeUri age;
  std::int64_t epoch = 0;     ///< Of the lease under which it was made.
  std::int64_t sequence = 0;  ///< Rises with each record of the instance.
  PlayTime play_time{0};
  Dict values;
  std::optional<std::vector<Timer>> timers;  ///< All of them, if any changed.
  std::optional<Origin> origin;              ///< None until the instance is first entered.
  std::optional<Dict> calendar;              ///< The occurrence of each calendar event that was last handled.
  std::vector<Progress> avatars;
  std::vector<OwnState> own;
  std::vector<Deed> deeds;
  std::string seed;  ///< The secret behind its scripts' random numbers. It comes from the vault alone.

  void merge(const Record& later);

  static void fields(auto& self, auto& field) {
    field("instance", self.instance);
    field("age", self.age);
    field("epoch", self.epoch);
    field("sequence", self.sequence);
    field("play_time", self.play_time);
    field("values", self.values);
    field("timers", self.timers);
    field("origin", self.origin);
    field("calendar", self.calendar);
    field("avatars", self.avatars);
    field("own", self.own);
    field("deeds", self.deeds);
  }
};

}  // namespace sheaf
