// A seat is a thing whose verb is Sit. Its bounds are centred on its top, and its `stand` is a spawn of its
// own name, which faces the way that it does.
#pragma once

#include "world/live_floor.h"

namespace sheaf {

inline constexpr std::string_view seat_verb = "Sit";

/// Where one stands to sit down. Null if the thing is no seat.
const Spawn* front_of_seat(const Layout& layout, const Thing& thing);
/// The seat whose top is at a place in the world, if there is one.
const Thing* seat_at(const LiveFloor& live, Vec3 place);

}  // namespace sheaf
