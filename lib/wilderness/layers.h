// What a writer adds to the base map. Places are cells, and all sizes are metres.
#pragma once

#include <string>

#include "wilderness/base_map.h"

namespace sheaf::wild {

inline constexpr int layers_format = 1;
inline constexpr const char* layers_file = "wilderness.toml";

/// docs/limits.md lists these.
namespace most {
inline constexpr std::int64_t seed = std::numeric_limits<std::int64_t>::max();
inline constexpr std::size_t file_bytes = 256 * std::size_t{1024};
inline constexpr std::ptrdiff_t full_stops = 8000;
inline constexpr std::size_t regions = 500;
inline constexpr std::size_t features = 100;
inline constexpr std::size_t landmarks = 1000;
inline constexpr std::size_t sites = 64;
inline constexpr std::size_t points = 100;
inline constexpr double path_metres = 100'000;
inline constexpr std::size_t name_characters = 100;
inline constexpr std::size_t about_characters = 1000;
}  // namespace most

/// Features and sites keep this many cells from the map's edge.
inline constexpr int margin_cells = 32;

struct Layer {
  std::string id;  ///< Its key in the file.
  std::string name;
  std::string about;
  std::string place;  ///< Its file and line, to put before a fault.
};

struct Region : Layer {
  enum class Kind { geographic, encounter, crafting };
  Kind kind{};
  std::vector<Coordinate> outline;  ///< Empty for a circle.
  Coordinate at{0};
  double radius = 0;

  /// Its border included.
  bool holds(Coordinate cell) const;
};

struct Feature : Layer {
  /// In the order in which they are made.
  enum class Kind { volcano, wasteland, lake, river, canal, road };
  Kind kind{};
  std::vector<Coordinate> path;  ///< Empty for a round one.
  double width = 0;
  Coordinate at{0};
  double radius = 0;
  double height = 0;  ///< A volcano's rim, above the sea.
  double depth = 0;   ///< Of water.
};

struct Landmark : Layer {
  enum class Kind { waypoint, geographic, quest };
  Kind kind{};
  Coordinate at{0};
};

struct Site : Layer {
  std::string age;  ///< A URI.
  Coordinate at{0};
  double radius = 0;
};

inline auto names_of(Region::Kind /*unused*/) {
  return std::array{"geographic", "encounter", "crafting"};
}

inline auto names_of(Feature::Kind /*unused*/) {
  return std::array{"volcano", "wasteland", "lake", "river", "canal", "road"};
}

inline auto names_of(Landmark::Kind /*unused*/) {
  return std::array{"waypoint", "geographic", "quest"};
}

/// Each list is in the file's order.
struct Layers {
  Seed seed = 0;
  std::string name;
  std::vector<Region> regions;
  std::vector<Feature> features;
  std::vector<Landmark> landmarks;
  std::vector<Site> sites;
};

inline double metres_between(Coordinate a, Coordinate b) {
  return glm::distance(Vec2(a), Vec2(b)) * cell_metres;
}

/// Throws an Error if a file of that size is too large to be read.
void check_size(std::uintmax_t bytes);
/// Throws ManyFaults. Whether the layers fit the land is for Wilderness to say.
Layers read_layers(std::string_view toml);

}  // namespace sheaf::wild
