#pragma once

#include <random>

#include "player/stay.h"

namespace sheaf {

/// Thinks up what a player might do who understands nothing. The same seed gives the same deeds.
class Meddler {
 public:
  using Lines = std::vector<std::string>;

  explicit Meddler(std::uint64_t seed) : random_(seed) {}

  /// From 0 up to, but not, `count`.
  std::size_t below(std::size_t count) { return random_() % count; }
  bool one_in(std::size_t count) { return below(count) == 0; }
  /// A walkthrough's lines for one action, any of which may fail. Answers are at times taken from `values`,
  /// which has the secrets, so that locks are passed.
  Lines next(const Stay& stay, const Dict& values);

 private:
  /// What there is an open way to.
  struct Range {
    std::vector<const Thing*> things;
    std::vector<std::string> places;
  };

  template <class Items>
  const auto& any_of(const Items& items) {
    return *std::next(std::begin(items), static_cast<std::ptrdiff_t>(below(std::size(items))));
  }
  const Range& range_of(const Stay& stay);
  const Thing* pick_thing(const Stay& stay);
  Lines use_something(const Stay& stay, const Dict& values);
  Lines go_somewhere(const Stay& stay);
  Lines pass_item(const Stay& stay);
  std::string number(const Dict& values);
  std::string words(const Dict& values);

  std::mt19937_64 random_;
  std::map<std::pair<ZoneId, OpenZones>, Range> ranges_;
  const Thing* last_used_ = nullptr;
};

}  // namespace sheaf
