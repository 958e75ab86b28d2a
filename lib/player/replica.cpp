#include "player/replica.h"

#include "world/text.h"

namespace sheaf {
namespace {

constexpr std::size_t most_early_changes = 1000;

}  // namespace

void Replica::reset(const Snapshot& snapshot, Instant now) {
  run_ = snapshot.whole.run;
  own_slot_ = snapshot.slot;
  others_.clear();
  std::erase_if(early_, [&](const auto& entry) { return entry.second.run != run_; });
  apply(snapshot.whole, now);
  catch_up(now);
}

void Replica::receive(Change change, Instant now) {
  if (early_.size() < most_early_changes) early_.emplace(change.number, std::move(change));
  catch_up(now);
}

void Replica::catch_up(Instant now) {
  for (auto each = early_.begin(); each != early_.end() && each->first <= number_ + 1;) {
    if (each->second.run != run_) {
      ++each;
      continue;
    }
    const Change change = std::move(early_.extract(each++).mapped());
    if (change.number == number_ + 1) apply(change, now);
  }
}

void Replica::apply(const Change& change, Instant now) {
  number_ = change.number;
  for (const Slot slot : change.departed) others_.erase(slot);
  for (Placed placed : change.placed) {
    placed.name = one_line(placed.name);
    if (placed.slot == own_slot_) continue;
    const auto known = others_.find(placed.slot);
    if (known != others_.end() && known->second.name() == placed.name) {
      known->second.place(placed, now);
    } else {
      others_.insert_or_assign(placed.slot, Figure(live_, placed));
    }
  }
  applied_(change);
}

void Replica::sight(const Sighting& sighting, Instant now) {
  if (const auto found = others_.find(sighting.slot); found != others_.end())
    found->second.sight(sighting, now);
}

}  // namespace sheaf
