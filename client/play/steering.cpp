#include "client/play/steering.h"

#include <algorithm>
#include <cmath>

#include "world/seats.h"
#include "world/things.h"

namespace sheaf::client {
namespace {

constexpr double turn_rate = 2;  ///< Radians a second, as is the next.
constexpr double tilt_rate = 1.2;
constexpr double widest_bearing = 1;

int times_asked(const Wishes& wishes, Wishes::Command command) {
  return static_cast<int>(std::ranges::count(wishes.commands, command));
}

}  // namespace

Stay::Pace Steering::pace() const {
  // Running there would swing the view round every corner.
  return pace_switched_ != outlook_.viewpoint().reduces_motion() ? Stay::Pace::jump : Stay::Pace::run;
}

Steering::Outcome Steering::advance(const Wishes& wishes, Stay* stay, Situation& situation, bool is_covered,
                                    Seconds elapsed) {
  using enum Wishes::Command;
  const std::optional<Outlook::Pointed> pointed = outlook_.point(is_covered ? std::nullopt : wishes.pointer);
  mark_ = {};
  if (times_asked(wishes, view) > 0) outlook_.viewpoint().switch_person();
  if (times_asked(wishes, jumping) > 0) pace_switched_ = !pace_switched_;
  outlook_.viewpoint().zoom(wishes.zoom);
  if (stay == nullptr) return {};
  move(wishes, *stay, elapsed);
  Outcome outcome{.moves = wishes.step != Vec2(0) && outlook_.darkness() < 1};
  if (situation.linking) chosen_.clear();
  if (is_covered || situation.linking) return outcome;
  choose(wishes, *stay, pointed ? pointed->thing : "");
  if (stay->is_waiting()) return outcome;

  outcome.lifts = times_asked(wishes, lift) > 0 && mark_.has_page;
  if (outcome.lifts || times_asked(wishes, use) > 0) {
    outcome.thing = stay->layout().thing(mark_.thing);
    chosen_.clear();
  } else if (times_asked(wishes, click) > 0 && pointed) {
    outcome.thing = stay->layout().thing(pointed->thing);
    if (outcome.thing != nullptr) return outcome;
    outcome.moves = true;
    situation.attention.reset();
    situation.destination = pointed->place;
    // A click on a wall is no fault, and the missing ring says enough.
    stay->go(pointed->place, [](const Result<void>&) {}, pace());
  }
  return outcome;
}

void Steering::show_seated(const Stay& stay, Situation& situation) {
  situation.self.seated = stay.seat() != nullptr;
  for (Crowd::Member& other : situation.others)
    other.seated = seat_at(stay.floor(), other.pose.position) != nullptr;
  outlook_.viewpoint().look_from_seat(situation.self.seated ? std::optional(stay.pose().heading)
                                                            : std::nullopt);
}

void Steering::choose(const Wishes& wishes, const Stay& stay, const std::string& pointed) {
  const int way =
      times_asked(wishes, Wishes::Command::next_thing) - times_asked(wishes, Wishes::Command::previous_thing);
  if (wishes.pointer_moved) pointer_leads_ = true;
  if (wishes.keys.device == Key::Device::gamepad && !wishes.pointer_moved) pointer_leads_ = false;
  if (const Thing* chosen = stay.layout().thing(chosen_); chosen == nullptr || !is_in_sight(stay, *chosen))
    chosen_.clear();
  if (way != 0) cycle(stay, way);
  mark_.by_pointer = pointer_leads_ && stay.layout().thing(pointed) != nullptr;
  mark_.thing = mark_.by_pointer ? pointed : !chosen_.empty() ? chosen_ : nearest(stay);
  const Thing* marked = stay.layout().thing(mark_.thing);
  mark_.has_page = marked != nullptr && !marked->link.empty() && !marked->pageless;
}

void Steering::cycle(const Stay& stay, int way) {
  std::vector<const Thing*> seen;
  for (const Thing& thing : stay.layout().things) {
    if (is_in_sight(stay, thing)) seen.push_back(&thing);
  }
  if (seen.empty()) return;
  std::ranges::stable_sort(seen, {}, [&](const Thing* thing) { return bearing_of(stay, *thing); });
  const auto from = std::ranges::find(seen, chosen_.empty() ? nearest(stay) : chosen_, &Thing::name);
  const std::ptrdiff_t count = std::ssize(seen);
  const std::ptrdiff_t at = from != seen.end() ? from - seen.begin() : way > 0 ? -1 : 0;
  chosen_ = seen[((at + way) % count + count) % count]->name;
  pointer_leads_ = false;
}

std::string Steering::nearest(const Stay& stay) const {
  const Thing* best = nullptr;
  double least = infinity;
  for (const Thing& thing : stay.layout().things) {
    const double off = std::abs(bearing_of(stay, thing));
    const double metres = glm::length(flat(bounds_of(stay.floor(), thing).centre() - stay.pose().position));
    // Of two that are about as near, the player means the one that they face.
    const double cost = metres + 3 * off;
    if (off > widest_bearing || cost >= least || &thing == stay.seat() || !thing.when.holds(stay.state()) ||
        !can_reach(stay.floor(), thing, stay.footing())) {
      continue;
    }
    best = &thing;
    least = cost;
  }
  return best != nullptr ? best->name : "";
}

bool Steering::is_in_sight(const Stay& stay, const Thing& thing) const {
  if (!thing.when.holds(stay.state())) return false;
  // What lies at the player's feet is off the screen, but is plainly there.
  if (std::abs(bearing_of(stay, thing)) <= widest_bearing && can_reach(stay.floor(), thing, stay.footing()))
    return true;
  const Box bounds = bounds_of(stay.floor(), thing);
  return outlook_.seen_at(bounds.centre(), 0.2 + glm::distance(bounds.low, bounds.centre())).has_value();
}

double Steering::bearing_of(const Stay& stay, const Thing& thing) const {
  const Vec3 way = bounds_of(stay.floor(), thing).centre() - stay.pose().position;
  return std::remainder(outlook_.eye().heading - heading_of(flat(way)), glm::two_pi<double>());
}

void Steering::move(const Wishes& wishes, Stay& stay, Seconds elapsed) {
  Viewpoint& viewpoint = outlook_.viewpoint();
  if (outlook_.darkness() == 1) return stay.steer(Vec2(0));
  // A stalled frame must not spin the player round.
  const double seconds = std::min(elapsed.count(), 0.15);
  const double turn = wishes.turn * turn_rate * seconds + wishes.look.x;
  if (turn != 0) stay.face(std::remainder(stay.pose().heading + turn, glm::two_pi<double>()));
  viewpoint.tilt(wishes.tilt * tilt_rate * seconds + wishes.look.y);
  const Vec2 ahead = direction_of(stay.pose().heading);
  const Vec2 way = ahead * wishes.step.y + Vec2(-ahead.y, ahead.x) * wishes.step.x;
  stay.steer(way / std::max(glm::length(way), 1.0) * (wishes.run ? running_speed : walking_speed));
}

}  // namespace sheaf::client
