// Sitting. Others learn of it from the pose alone, which is at the seat's top.
#include "player/stay.h"
#include "world/seats.h"
#include "world/things.h"

namespace sheaf {

void Stay::sit(const Thing& seat, Done done) {
  const auto refusal = [this, &seat]() -> Result<void> {
    const std::optional<Slot> sitter = sitter_on(seat);
    if (!sitter) return {};
    return failure(fmt::format("{} is sitting there", others().at(*sitter).name()));
  };
  if (seat_ == &seat) return done({});
  if (const Result<void> free = refusal(); !free) return done(free);
  reach(seat, {}, [this, &seat, refusal, done = std::move(done)](Result<void> used) {
    if (used) used = refusal();
    const Spawn& front = *front_of_seat(layout(), seat);
    // The seat's script may have put the player elsewhere.
    if (used && footing().cell == floor_.carried(front.footing).cell) {
      seat_ = &seat;
      walker_.face(drawn_pose().heading);
    }
    done(std::move(used));
  });
}

std::optional<Slot> Stay::sitter_on(const Thing& seat) const {
  for (const auto& [slot, other] : others()) {
    if (seat_at(floor_, other.latest().position) == &seat) return slot;
  }
  return std::nullopt;
}

void Stay::keep_seat() {
  if (seat_ == nullptr) return;
  const Footing front = floor_.carried(front_of_seat(layout(), *seat_)->footing);
  // Two who sat down at the same moment both apply this rule, and so agree.
  const bool gives_way = sitter_on(*seat_).value_or(slot_) < slot_;
  if (gives_way) surroundings_.cue({.text = "Someone else sat down there first."});
  if (gives_way || !seat_->when.holds(state()) || walker_.has_errand() || footing().cell != front.cell) {
    seat_ = nullptr;
  }
}

Pose Stay::shown_pose() const {
  if (seat_ == nullptr) return walker_.pose();
  return {.position = seat_->bounds.centre(),
          .heading = front_of_seat(layout(), *seat_)->heading,
          .carrier = seat_->carrier};
}

}  // namespace sheaf
