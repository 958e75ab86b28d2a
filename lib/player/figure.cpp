#include "player/figure.h"

#include <numbers>

#include "world/seats.h"

namespace sheaf {
namespace {

constexpr std::size_t longest_track = 64;
/// A longer wait is an outage or a rest, and tells nothing of how the next poses will come.
constexpr Seconds longest_wait{0.8};
constexpr double gravity = 9.8;

}  // namespace

Flight::Flight(Vec3 from, Vec3 to, std::string_view how, Instant now) : back_(from - to), start_(now) {
  if (how == "fall") length_ = Seconds(std::clamp(std::sqrt(2 * std::abs(back_.y) / gravity), 0.3, 1.5));
  if (how != "jump") return;
  length_ = Seconds(std::clamp(glm::length(back_) / 8, 0.5, 1.5));
  arc_ = gravity * length_.count() * length_.count() / 2;
}

Vec3 Flight::offset(Instant now) const {
  if (length_ == Seconds(0) || now >= start_ + length_) return Vec3(0);
  const double share = std::max((now - start_) / length_, 0.0);
  const double height = arc_ > 0 ? (back_.y + arc_ * share) * (1 - share) : back_.y * (1 - share * share);
  return {back_.x * (1 - share), height, back_.z * (1 - share)};
}

Figure::Figure(const LiveFloor& live, const Placed& placed) : live_(&live), name_(placed.name) {
  place(placed, Instant());
}

void Figure::place(const Placed& placed, Instant now) {
  const std::optional<Vec3> from = track_.empty() ? std::nullopt : std::optional(pose_at(now).position);
  looks_ = placed.looks;
  stamp_ = stamp_of(placed.placement);
  track_.assign(1, {Instant(), placed.pose});
  heard_ = shown_ = Instant();
  if (from) flight_ = {*from, latest().position, placed.how, now};
}

Pose Figure::pose_at(Instant now) const {
  const Instant shown = shown_at(now);
  const auto after = std::ranges::upper_bound(track_, shown, {}, &Point::time);
  Pose pose = in_world(*live_, (after == track_.begin() ? after : std::prev(after))->pose);
  if (after != track_.begin() && after != track_.end()) {
    const Pose to = in_world(*live_, after->pose);
    const Seconds gap = after->time - std::prev(after)->time;
    const double share = 1 - (after->time - shown) / gap;
    // Sitting down and getting up are for the avatar's clips to show.
    const bool sits = seat_at(*live_, pose.position) != nullptr || seat_at(*live_, to.position) != nullptr;
    // Any further is a jump, which is not drawn passing through what lies between.
    if (!sits && glm::distance(pose.position, to.position) < 1 + 1.5 * running_speed * gap.count()) {
      pose.position = glm::mix(pose.position, to.position, share);
      pose.heading += std::remainder(to.heading - pose.heading, 2 * std::numbers::pi) * share;
      if (to.motion != Motion::idle) pose.motion = to.motion;
    }
  }
  pose.position += flight_.offset(now);
  return pose;
}

void Figure::sight(const Sighting& sighting, Instant now) {
  const Point last = track_.back();
  if (sighting.stamp != stamp_ || sighting.pose == last.pose) return;
  Instant shown = std::min(shown_at(now), last.time);
  Instant time = last.time + static_cast<std::uint8_t>(sighting.moment - moment_) * moment_unit;
  // A moment tells the time only within a couple of seconds.
  const bool follows_on = time > last.time && now - time < longest_wait && time - now < longest_wait / 2;
  if (!follows_on) time = std::max(now, last.time + interval_);

  const bool sets_off = last.pose.motion == Motion::idle || time - last.time > longest_wait;
  // It is not known when it set off, only that it went no faster than a run.
  const Seconds run(glm::distance(sighting.pose.position, last.pose.position) / running_speed);
  const Instant start = time - std::clamp(run, interval_, longest_wait);
  if (sets_off && start - last.time > interval_ / 2) {
    track_.push_back({start, last.pose});
    if (shown == last.time) shown = std::clamp(now - longest_wait_ - interval_, last.time, start);
  } else if (follows_on) {
    interval_ += (std::min(time - last.time, longest_wait / 2) - interval_) / 8;
  }
  const Seconds wait = std::min(now - track_.back().time, longest_wait);
  longest_wait_ = std::max(wait, longest_wait_ - std::min(now - heard_, longest_wait) * 0.02);
  track_.push_back({time, sighting.pose});
  while (track_.size() > longest_track || (track_.size() > 2 && track_[1].time < shown - longest_wait)) {
    track_.pop_front();
  }

  // An interval to spare, for the pose that is lost.
  const Seconds too_far_behind = (now - shown) - (longest_wait_ + interval_);
  rate_ = 1 + std::clamp(too_far_behind.count(), -0.2, 0.25);
  shown_ = shown;
  heard_ = now;
  moment_ = sighting.moment;
}

}  // namespace sheaf
