// Keeping up with another player.
#include <algorithm>

#include "player/stay.h"
#include "world/text.h"

namespace sheaf {
namespace {

constexpr Seconds rethinking{0.3};
/// In metres: a follower sets off when the leader is further than the first, and stops within the second.
constexpr double too_far = 2.5;
constexpr double near_enough = 1.5;

}  // namespace

const Figure& Stay::other(const std::string& name) const {
  std::vector<std::string> names;
  for (const auto& [slot, figure] : others()) {
    if (folded(figure.name()) == folded(name)) return figure;
    names.push_back(figure.name());
  }
  fail("\"{}\" is not here.{}", name, suggestion(name, names));
}

void Stay::follow(const std::string& name) {
  const std::string leader = other(name).name();
  start_errand(nullptr);
  walker_.steer(Vec2(0));
  leader_ = leader;
  next_thought_ = now_;
}

void Stay::unfollow() {
  if (!std::exchange(leader_, {}).empty()) walker_.steer(Vec2(0));
}

void Stay::keep_up() {
  const auto found =
      std::ranges::find(others(), leader_, [](const auto& each) { return each.second.name(); });
  if (found == others().end()) {
    surroundings_.cue({.text = fmt::format("You stop following {}, who has gone.", leader_)});
    return unfollow();
  }
  const Vec3 place = found->second.latest().position;
  const double metres = glm::distance(place, pose().position);
  if (metres < near_enough && walker_.has_errand()) return walker_.steer(Vec2(0));
  if (metres < too_far || now_ < next_thought_) return;
  const std::optional<Footing> goal = floor_.locate(footing(), place, 1.0);
  std::optional<Route> route =
      goal ? find_path(layout().floor, floor_.open_from(footing()), footing(), goal_at(*goal)) : std::nullopt;
  // Finding that there is no way costs the most, and a shut door may open.
  next_thought_ = now_ + (route ? 1 : 5) * rethinking;
  if (route) walker_.follow(std::move(*route));
}

}  // namespace sheaf
