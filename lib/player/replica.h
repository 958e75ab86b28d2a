#pragma once

#include <functional>
#include <map>

#include "player/figure.h"
#include "world/clocks.h"

namespace sheaf {

/// Keeps a player in step with an instance: a snapshot, and then every change in order.
class Replica {
 public:
  /// `applied` hears of each change once it is applied.
  Replica(const LiveFloor& live, std::function<void(const Change&)> applied)
      : live_(live), applied_(std::move(applied)) {}

  /// All but the player's own avatar.
  const std::map<Slot, Figure>& others() const { return others_; }
  const std::string& run() const { return run_; }
  std::int64_t number() const { return number_; }
  /// Whether a change has come that cannot be applied, because one before it has not.
  bool has_gap() const { return !early_.empty(); }

  void reset(const Snapshot& snapshot, Instant now);
  void receive(Change change, Instant now);
  void sight(const Sighting& sighting, Instant now);

 private:
  void apply(const Change& change, Instant now);
  void catch_up(Instant now);

  const LiveFloor& live_;
  std::function<void(const Change&)> applied_;
  std::string run_;
  std::int64_t number_ = 0;
  Slot own_slot_ = 0;
  std::map<Slot, Figure> others_;
  std::multimap<std::int64_t, Change> early_;
};

}  // namespace sheaf
