#pragma once

#include "wilderness/layers.h"
#include "wilderness/terrain.h"
#include "world/box_tree.h"

namespace sheaf::wild {

/// A seed's land with a writer's layers on it. It never changes, so any number of threads may read it.
class Wilderness {
 public:
  /// Makes the features. Throws ManyFaults if any of them, or a site, does not fit the land.
  explicit Wilderness(Layers layers);

  const Layers& layers() const { return layers_; }

  /// Uses the patch's memory again. Squares of 64 cells or more are quickest.
  void read(const Window& window, Patch& patch) const { terrain_.read(window, patch); }
  /// Metres above the sea. For many places, read a patch around them and ask that, which gives the same.
  double ground_at(Vec2 place) const;

  /// In the file's order.
  std::vector<const Region*> regions_at(Coordinate cell) const;
  /// Nearest first.
  std::vector<const Landmark*> landmarks_near(Coordinate cell, double metres) const;
  /// Each is null if there is none. The feature is the one that gave the cell its sector.
  const Feature* feature_at(Coordinate cell) const;
  const Site* site_at(Coordinate cell) const;

 private:
  Layers layers_;
  Terrain terrain_;
  BoxTree regions_;
  BoxTree landmarks_;
  BoxTree sites_;
};

}  // namespace sheaf::wild
