#pragma once

#include <set>

#include "words/noticing.h"

namespace sheaf {

/// Remembers what a reader has been told of the scene, so as to tell them only what is new.
class Watcher {
 public:
  /// They have just read a whole description.
  void take_in(const Stay& stay) { news(stay); }
  /// They have named that thing themselves.
  void take_in(const std::string& thing) { named_.insert(thing); }
  /// A sentence for each sight that has come into view or changed, each thing near by that has changed or
  /// come within reach, and any ways that have opened.
  std::vector<std::string> news(const Stay& stay);
  /// Only the sights that have come into view and are as they were before, which is what a walk alone shows.
  std::vector<std::string> approached(const Stay& stay);

 private:
  void tell(const Thing& sight, const Stay& stay, std::vector<std::string>& news);
  void watch_sights(const Stay& stay, std::vector<std::string>& news);
  void watch_things(const Stay& stay, std::vector<std::string>& news);
  void watch_ways(const Stay& stay, std::vector<std::string>& news);

  std::shared_ptr<const Package> package_;          ///< What the rest is of.
  std::map<const Thing*, std::string> sights_;      ///< As last described.
  std::vector<std::optional<std::string>> labels_;  ///< Of each thing that is there.
  Dict state_;
  std::set<std::string> named_;  ///< As things that can be used.
  Vec3 surveyed_from_{0};
  OpenZones open_;
  std::int64_t placement_ = 0;
  std::map<std::string, UnixTime> shut_since_;  ///< Of each place. The latest time there is, if it is open.
};

}  // namespace sheaf
