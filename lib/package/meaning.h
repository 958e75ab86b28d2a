#pragma once

#include <optional>
#include <string>
#include <vector>

#include "package/scene.h"
#include "world/condition.h"

namespace sheaf {

/// What a node's extras say, with what it inherits from its parents.
struct Meaning {
  enum class Floor { ground, ladder, water, automatic };
  enum class Region { none, sticky, cosmetic };

  Condition when;
  bool hidden = false;
  std::optional<Floor> floor;  ///< A region has one too.
  std::size_t floor_node = 0;  ///< The node that gave it.
  Region region = Region::none;
  std::size_t region_node = 0;  ///< The node that names the region.
  std::string fallback;
  std::optional<std::size_t> blocker;  ///< The node, this one or above it, that has `blocks`.
  std::optional<std::size_t> thing;    ///< The nearest node, this one or above it, that can be used.
  bool moves = false;                  ///< Whether this node or one above it has `animate`.
  bool spawn = false;
  bool water = false;                  ///< Whether it is drawn as water.
  std::optional<std::size_t> section;  ///< The nearest node, this one or above it, that has `section`.
  double section_range = 0;            ///< Metres from that section's bounds, within which it is drawn.

  // The rest belongs to the node alone.
  std::string verb;
  std::optional<double> reach;
  std::string stand;
  std::string input;
  std::string toggle;
  std::string link;
  std::string text;
  std::string label;
  std::string about;
  std::string animate;
  std::string clip;
  int steps = 0;  ///< 0 if not given.
  bool wrap = false;
  bool loop = false;
  bool pageless = false;
  bool is_shelf = false;
};

/// One for each of the scene's nodes. Throws an Error that names the node with a bad extra.
std::vector<Meaning> read_meanings(const Scene& scene);

}  // namespace sheaf
