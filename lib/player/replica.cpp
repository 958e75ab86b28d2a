#include "player/replica.h"

#include <numbers>

#include "world/text.h"

namespace sheaf {
namespace {

constexpr std::size_t longest_track = 16;
constexpr std::size_t most_early_changes = 1000;
/// Sightings further apart than this are of an avatar that stood still between them.
constexpr Seconds pause{0.4};

}  // namespace

Pose Figure::pose_at(Instant now) const {
  const Instant shown = now - interval_ - Seconds(0.07);
  const auto after = std::ranges::find_if(track_, [&](const auto& point) { return point.first > shown; });
  if (after == track_.end()) return latest();
  if (after == track_.begin()) return after->second;
  const auto& [then, from] = *std::prev(after);
  const auto& [next, to] = *after;
  const Instant start = next - then > pause ? next - interval_ : then;
  if (shown <= start) return from;
  const double share = (shown - start) / (next - start);
  return {glm::mix(from.position, to.position, share),
          from.heading + std::remainder(to.heading - from.heading, 2 * std::numbers::pi) * share,
          to.motion == Motion::idle ? from.motion : to.motion};
}

void Figure::sight(const Sighting& sighting, Instant now) {
  if (sighting.stamp != stamp_of(placement_)) return;
  const Seconds gap = now - track_.back().first;
  if (gap < pause) interval_ += (gap - interval_) / 8;
  track_.emplace_back(now, sighting.pose);
  if (track_.size() > longest_track) track_.pop_front();
}

void Replica::reset(const Snapshot& snapshot) {
  run_ = snapshot.whole.run;
  own_slot_ = snapshot.slot;
  state_.clear();
  others_.clear();
  std::erase_if(early_, [&](const auto& entry) { return entry.second.run != run_; });
  apply(snapshot.whole);
  catch_up();
}

void Replica::receive(Change change) {
  if (early_.size() < most_early_changes) early_.emplace(change.number, std::move(change));
  catch_up();
}

void Replica::catch_up() {
  for (auto each = early_.begin(); each != early_.end() && each->first <= number_ + 1;) {
    if (each->second.run != run_) {
      ++each;
      continue;
    }
    const Change change = std::move(early_.extract(each++).mapped());
    if (change.number == number_ + 1) apply(change);
  }
}

void Replica::apply(const Change& change) {
  number_ = change.number;
  for (const auto& [name, value] : change.values) state_.insert_or_assign(name, value);
  for (const Slot slot : change.departed) others_.erase(slot);
  for (Placed placed : change.placed) {
    placed.name = one_line(placed.name);
    if (placed.slot != own_slot_) others_.insert_or_assign(placed.slot, Figure(placed));
  }
  applied_(change);
}

void Replica::sight(const Sighting& sighting, Instant now) {
  if (const auto found = others_.find(sighting.slot); found != others_.end())
    found->second.sight(sighting, now);
}

}  // namespace sheaf
