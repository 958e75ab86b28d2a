#include "world/saving.h"

#include <algorithm>
#include <limits>

#include "world/state.h"

namespace sheaf {
namespace {

template <class Item>
void merge_by_avatar(std::vector<Item>& items, const std::vector<Item>& later) {
  for (const Item& item : later) {
    const auto known = std::ranges::find(items, item.avatar, &Item::avatar);
    (known != items.end() ? *known : items.emplace_back()) = item;
  }
}

template <class Number>
Number within_range(long double sum) {
  using Range = std::numeric_limits<Number>;
  return sum >= Range::max() ? Range::max()
                             : static_cast<Number>(std::max<long double>(sum, Range::lowest()));
}

}  // namespace

void Deed::apply(Dict& shared) const {
  if (kind == Kind::page) return;
  Value& current = shared[name];
  if (current.type_name() != value.type_name()) current = initial;
  if (kind == Kind::set) {
    current = value;
  } else if (const auto* whole = value.get_if<std::int64_t>()) {
    current = within_range<std::int64_t>(static_cast<long double>(current.integer()) + *whole);
  } else {
    current = within_range<double>(static_cast<long double>(current.number()) + value.number());
  }
}

void Record::merge(const Record& later) {
  instance = later.instance;
  age = later.age;
  epoch = later.epoch;
  sequence = later.sequence;
  play_time = later.play_time;
  overlay(values, later.values);
  if (later.timers) timers = later.timers;
  if (later.origin) origin = later.origin;
  if (later.calendar) calendar = later.calendar;
  merge_by_avatar(avatars, later.avatars);
  merge_by_avatar(own, later.own);
  deeds.insert(deeds.end(), later.deeds.begin(), later.deeds.end());
}

}  // namespace sheaf
