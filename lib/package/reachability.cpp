#include "package/reachability.h"

#include "package/animation.h"
#include "world/box_tree.h"
#include "world/things.h"

namespace sheaf {
namespace {

BoxTree tree_of_cells(const Floor& floor) {
  std::vector<Box> boxes(floor.cells.size());
  for (CellId cell = 0; cell < boxes.size(); ++cell) {
    for (const glm::vec3& corner : floor.corners_of(cell)) boxes[cell].add(corner);
  }
  return BoxTree(std::move(boxes));
}

class Survey {
 public:
  explicit Survey(const Layout& layout)
      : floor_(layout.floor),
        live_(layout, {}, {}),
        reached_(reachable_cells(layout)),
        cells_(tree_of_cells(floor_)) {}

  bool reaches(Thing thing) const {
    if (thing.carrier || !thing.stand.empty()) return true;
    std::erase_if(thing.screens, [](const Screen& screen) { return !screen.when.always(); });
    const Goal goal = goal_near(live_, thing);
    const Box around = thing.bounds.grown(Vec3(thing.reach) + Vec3(0, eye_height, 0));
    return std::ranges::any_of(cells_.overlapping(around), [&](CellId cell) {
      const auto serves = [&](glm::vec3 corner) { return goal.end_on({cell, corner}).has_value(); };
      return reached_[cell] && (floor_.zone_at({cell}).carrier || goal.end_on(floor_.centre(cell)) ||
                                std::ranges::any_of(floor_.corners_of(cell), serves));
    });
  }

  /// Whether some floor lies on the triangles, and nobody can get to any of it.
  bool is_cut_off(const std::vector<Triangle>& triangles) const {
    bool has_floor = false;
    for (const Triangle& triangle : triangles) {
      for (const CellId cell : cells_.overlapping(bounds_of(triangle).grown(Vec3(0.01)))) {
        const Vec3 above = floor_.centre(cell).point + Vec3(0, 0.05, 0);
        const Vec3 middle = (triangle[0] + triangle[1] + triangle[2]) / 3.0;
        if (ray_hit(above, {0, -1, 0}, triangle).value_or(1) > 0.1 &&
            glm::distance(floor_.nearest(cell, flat(middle)).point, middle) > 0.01) {
          continue;
        }
        if (reached_[cell]) return false;
        has_floor = true;
      }
    }
    return has_floor;
  }

 private:
  const Floor& floor_;
  LiveFloor live_;
  std::vector<bool> reached_;
  BoxTree cells_;
};

}  // namespace

std::vector<bool> reachable_cells(const Layout& layout) {
  const Floor& floor = layout.floor;
  std::vector<bool> reached(floor.cells.size());
  std::vector<CellId> waiting;
  const auto reach = [&](CellId cell) {
    if (!reached[cell]) waiting.push_back(cell);
    reached[cell] = true;
  };
  for (const Spawn& spawn : layout.spawns) reach(spawn.footing.cell);
  while (!waiting.empty()) {
    const CellId cell = waiting.back();
    waiting.pop_back();
    for (const Portal& portal : floor.portals_of(cell)) reach(portal.to);
    const Zone& zone = floor.zone_at({cell});
    if (!zone.carrier) continue;
    const std::vector<Stop>& stops = layout.carriers[*zone.carrier].stops;
    for (const Stop& stop : stops) {
      if (stop.first_cell) reach(*stop.first_cell + cell - stops[zone.stop].first_cell.value());
    }
  }
  return reached;
}

void check_reach(Scene& scene, const std::vector<Meaning>& meanings, const Layout& layout, Faults& faults) {
  const Survey survey(layout);
  for (const Thing& thing : layout.things) {
    if (survey.reaches(thing)) continue;
    faults.add(
        "node \"{}\": it cannot be reached: no floor that a player can get to is within {} m with a clear "
        "line "
        "to it. Move it, or give it a longer reach",
        thing.name, thing.reach);
  }
  for (std::size_t node = 0; node < meanings.size(); ++node) {
    const Meaning& meaning = meanings[node];
    // What is worked out has islands by nature: the tops of tables and walls.
    if (!meaning.floor || meaning.floor == Meaning::Floor::automatic || meaning.blocker) continue;
    if (!survey.is_cut_off(triangles_of(scene, node, scene.nodes[node].to_world))) continue;
    scene.remarks.push_back(
        fmt::format("node \"{}\": this floor cannot be reached from any spawn. Floors join "
                    "over gaps of up to {} m and steps of up to {} m",
                    scene.nodes[node].name, widest_gap, step_height));
  }
}

}  // namespace sheaf
