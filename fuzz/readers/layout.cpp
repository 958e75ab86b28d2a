// A package's layout, which servers and bots walk on without ever seeing the scene.
#include "fuzz/entry.h"
#include "tests/support/sample_ages.h"
#include "world/things.h"
#include "world/walking.h"

namespace sheaf::fuzz {
namespace {

void wander(const LiveFloor& live, Footing from) {
  const Layout& layout = live.layout();
  const OpenZones& open = live.open_from(from);
  std::vector<Crossing> crossings;
  for (const Vec2 step : {Vec2(0, -30), Vec2(7, 1), Vec2(-3, 20)}) {
    const Footing to = walk(layout.floor, open, from, step, crossings);
    require(to.cell < layout.floor.cells.size(), "a walk ends on the floor");
    live.place_of(live.carried(to));
    layout.floor.cosmetic_region_of(to.cell);
  }
  for (const Crossing& crossing : crossings) is_possible(layout.floor, crossing);
  for (const Thing& thing : layout.things) {
    can_reach(live, thing, from);
    find_path(layout.floor, open, from, goal_near(live, thing));
  }
  for (const std::string& region : layout.region_names()) {
    find_path(layout.floor, open, from, goal_in(layout.floor, region));
  }
  live.locate(from, Vec3(1), 3);
}

}  // namespace

std::vector<std::string> seeds() {
  Sketch lift = yard();
  lift.floor("moss", {1, 1}, {2, 2}, R"({"region": "cosmetic"})")
      .floor("deck", {5, -1}, {7, 1}, R"({"floor": "ground", "animate": "up", "fallback": "start"})")
      .slides(2, {{0, 0, 0}, {0, 3, 0}})
      .thing("button", {6, 0}, R"({"toggle": "up"})")
      .under("deck");
  return {write_layout(yard().layout()), write_layout(gatehouse().scene.layout()),
          write_layout(lift.layout())};
}

void read(std::string_view bytes) {
  const Layout layout = read_layout(bytes);
  const Footing start = layout.spawn(default_spawn)->footing;
  LiveFloor live(layout, {}, {});
  wander(live, start);
  Dict state;
  for (const std::string& name : layout.shown_values) state.emplace(name, true);
  live.change(state);
  for (const double seconds : {1, 100}) {
    live.advance(Instant(Seconds(seconds)));
    wander(live, live.carried(layout.spawns.back().footing));
  }
}

}  // namespace sheaf::fuzz
