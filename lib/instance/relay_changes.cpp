// Changes that ride the movement stream.
#include <algorithm>

#include "instance/relay.h"

namespace sheaf {
namespace {

/// Shorter than a player waits before asking for a whole snapshot.
constexpr Seconds acknowledgement_patience{0.3};

}  // namespace

bool Relay::Stage::carry(const Change& change, std::optional<AvatarId> informed, Instant now) {
  Change rest = change;
  rest.values.clear();
  const auto hears = [&](const auto& seat) { return now < seat->udp_until; };
  if (!rest.empty() || !std::in_range<std::uint32_t>(change.number) || seats_.size() < 2 ||
      2 * std::ranges::count_if(seats_, hears) <= std::ssize(seats_)) {
    return false;
  }
  const Datagram datagram{.slowness = relay_.shedding_.slowness(),
                          .change = static_cast<std::uint32_t>(change.number),
                          .values = to_json(change.values)};
  if (datagram.values.size() > most_carried_bytes) return false;

  write_datagram(datagram, StreamSide::keeper, relay_.plain_);
  Carried& carried = carried_.emplace_back(Carried{change, now});
  for (const auto& seat : seats_) {
    if (seat->avatar == informed) continue;
    if (!hears(seat)) {
      relay_.surroundings_.tell_change(keeper_, seat->jid, change);
      continue;
    }
    seat->end.seal(relay_.plain_, relay_.sealed_);
    relay_.surroundings_.send(relay_.sealed_, seat->proven.address);
    carried.receivers.push_back(seat->avatar);
  }
  relay_.stir(*this, now);
  return true;
}

bool Relay::resend_changes(Stage& stage, Instant now) {
  for (; !stage.carried_.empty(); stage.carried_.pop_front()) {
    const Stage::Carried& oldest = stage.carried_.front();
    if (now < oldest.sent + acknowledgement_patience) return true;
    for (const AvatarId avatar : oldest.receivers) {
      const Seat* seat = stage.seat_of(avatar);
      if (seat != nullptr && seat->applied < oldest.change.number)
        surroundings_.tell_change(stage.keeper_, seat->jid, oldest.change);
    }
  }
  return false;
}

}  // namespace sheaf
