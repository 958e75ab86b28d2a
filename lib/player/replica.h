#pragma once

#include <deque>
#include <functional>
#include <map>

#include "protocol/keeper_messages.h"
#include "world/clocks.h"

namespace sheaf {

/// An avatar in the instance, as this player knows of it.
class Figure {
 public:
  explicit Figure(const Placed& placed) : name_(placed.name), placement_(placed.placement) {
    track_.emplace_back(Instant::min(), placed.pose);
  }

  const std::string& name() const { return name_; }
  const Pose& latest() const { return track_.back().second; }
  /// A pose to draw: a little in the past, so that it moves smoothly between sightings.
  Pose pose_at(Instant now) const;

  void sight(const Sighting& sighting, Instant now);

 private:
  std::string name_;
  std::int64_t placement_;
  std::deque<std::pair<Instant, Pose>> track_;
  Seconds interval_{0.05};  ///< How far apart sightings have been coming.
};

/// The player's copy of an instance: a snapshot, and then every change in order.
class Replica {
 public:
  /// `applied` hears of each change once it is applied.
  explicit Replica(std::function<void(const Change&)> applied) : applied_(std::move(applied)) {}

  const Dict& state() const { return state_; }
  /// All but the player's own avatar.
  const std::map<Slot, Figure>& others() const { return others_; }
  std::int64_t number() const { return number_; }
  /// Whether a change has come that cannot be applied, because one before it has not.
  bool has_gap() const { return !early_.empty(); }

  void reset(const Snapshot& snapshot);
  void receive(Change change);
  void sight(const Sighting& sighting, Instant now);

 private:
  void apply(const Change& change);
  void catch_up();

  std::function<void(const Change&)> applied_;
  std::string run_;
  std::int64_t number_ = 0;
  Slot own_slot_ = 0;
  Dict state_;
  std::map<Slot, Figure> others_;
  std::multimap<std::int64_t, Change> early_;
};

}  // namespace sheaf
