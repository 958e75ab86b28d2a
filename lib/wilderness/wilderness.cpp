#include "wilderness/wilderness.h"

#include <algorithm>

#include "wilderness/earthworks.h"
#include "world/faults.h"

namespace sheaf::wild {
namespace {

/// In cells.
Box box_around(Coordinate cell, double metres = 0) {
  const Vec3 middle(cell.x, 0, cell.y);
  return Box{middle, middle}.grown(Vec3(metres / cell_metres));
}

Box box_of(const Region& region) {
  Box box = region.outline.empty() ? box_around(region.at, region.radius) : Box();
  for (const Coordinate corner : region.outline) box.add(box_around(corner));
  return box;
}

Box box_of(const Landmark& landmark) {
  return box_around(landmark.at);
}

Box box_of(const Site& site) {
  return box_around(site.at, site.radius);
}

template <class T>
BoxTree index_of(const std::vector<T>& layers) {
  std::vector<Box> boxes(layers.size());
  std::ranges::transform(layers, boxes.begin(), [](const T& layer) { return box_of(layer); });
  return BoxTree(std::move(boxes));
}

template <class T, class Test>
std::vector<const T*> look_up(const std::vector<T>& layers, const BoxTree& index, const Box& box, Test test) {
  std::vector<const T*> found;
  for (const std::uint32_t each : index.overlapping(box)) {
    if (test(layers[each])) found.push_back(&layers[each]);
  }
  return found;
}

void make_features(Terrain& terrain, const std::vector<Feature>& features, Faults& faults) {
  static_assert(most::features < Spot::no_feature);
  constexpr std::array makers{raise_volcano, lay_waste, fill_lake, run_river, dig_canal, lay_road};
  for (std::size_t kind = 0; kind < makers.size(); ++kind) {
    for (std::size_t each = 0; each < features.size(); ++each) {
      if (features[each].kind != static_cast<Feature::Kind>(kind)) continue;
      const Works works{terrain, features[each], static_cast<std::uint8_t>(each)};
      faults.note([&] { makers[kind](works); }, features[each].place);
    }
  }
}

/// Or the slope round one would tilt the other.
void check_apart(const Site& site, const Site& other) {
  if (metres_between(site.at, other.at) < site.radius + other.radius + slope_reach) {
    fail("it is within {} m of site.{}: move them apart", slope_reach, other.id);
  }
}

}  // namespace

Wilderness::Wilderness(Layers layers)
    : layers_(std::move(layers)),
      terrain_(layers_.seed),
      regions_(index_of(layers_.regions)),
      landmarks_(index_of(layers_.landmarks)),
      sites_(index_of(layers_.sites)) {
  Faults faults;
  make_features(terrain_, layers_.features, faults);
  for (const Site& site : layers_.sites) {
    faults.note(
        [&] {
          for (const Site* other = layers_.sites.data(); other != &site; ++other) check_apart(site, *other);
          level_site(terrain_, site);
        },
        site.place);
  }
  faults.raise();
  terrain_.settle();
}

double Wilderness::ground_at(Vec2 place) const {
  Patch square;
  read({glm::floor(glm::clamp(place / cell_metres, -1.0 * map_cells, 2.0 * map_cells)), {2, 2}}, square);
  return square.ground_at(place);
}

std::vector<const Region*> Wilderness::regions_at(Coordinate cell) const {
  return look_up(layers_.regions, regions_, box_around(cell),
                 [&](const Region& region) { return region.holds(cell); });
}

std::vector<const Landmark*> Wilderness::landmarks_near(Coordinate cell, double metres) const {
  auto found = look_up(layers_.landmarks, landmarks_, box_around(cell, metres),
                       [&](const Landmark& landmark) { return metres_between(cell, landmark.at) <= metres; });
  std::ranges::sort(found, {},
                    [&](const Landmark* each) { return std::pair(metres_between(cell, each->at), each); });
  return found;
}

const Feature* Wilderness::feature_at(Coordinate cell) const {
  const std::uint8_t index = terrain_.feature_at(cell);
  return index == Spot::no_feature ? nullptr : &layers_.features[index];
}

const Site* Wilderness::site_at(Coordinate cell) const {
  const auto found = look_up(layers_.sites, sites_, box_around(cell),
                             [&](const Site& site) { return metres_between(cell, site.at) <= site.radius; });
  return found.empty() ? nullptr : found.front();
}

}  // namespace sheaf::wild
