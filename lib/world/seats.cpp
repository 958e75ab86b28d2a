#include "world/seats.h"

#include "world/things.h"

namespace sheaf {

const Spawn* front_of_seat(const Layout& layout, const Thing& thing) {
  return thing.verb == seat_verb && thing.stand == thing.name ? layout.spawn(thing.name) : nullptr;
}

const Thing* seat_at(const LiveFloor& live, Vec3 place) {
  // Poses are rounded to the centimetre.
  constexpr double rounding = 0.01;
  for (const Thing& thing : live.layout().things) {
    if (front_of_seat(live.layout(), thing) == nullptr) continue;
    if (glm::distance(bounds_of(live, thing).centre(), place) < rounding) return &thing;
  }
  return nullptr;
}

}  // namespace sheaf
