#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "world/carrier.h"
#include "world/floor.h"

namespace sheaf {

/// Triangles that can come between a player and a thing while `when` holds.
struct Screen {
  Condition when;
  std::uint32_t first = 0;  ///< In `Layout::screen_triangles`.
  std::uint32_t count = 0;

  static void fields(auto& self, auto& field) {
    field("when", self.when);
    field("first", self.first);
    field("count", self.count);
  }
};

/// Something that can be used. The strings are the scene's extras, and are empty where it has none.
struct Thing {
  std::string name;
  std::string verb;
  std::string label;
  std::string about;
  std::string input;
  std::string toggle;
  std::string link;
  std::string text;
  std::string stand;
  Condition when;
  Box bounds;
  double reach = 2.5;  ///< Metres from its bounds.
  std::vector<Screen> screens;
  std::optional<CarrierId> carrier;  ///< What it rides on. Its bounds are where that was baked.
  bool pageless = false;             ///< A book with no page to lift.
  bool is_shelf = false;             ///< Using it shows the player's own shelf.

  static void fields(auto& self, auto& field) {
    field("name", self.name);
    field("verb", self.verb);
    field("label", self.label);
    field("about", self.about);
    field("input", self.input);
    field("toggle", self.toggle);
    field("link", self.link);
    field("text", self.text);
    field("stand", self.stand);
    field("when", self.when);
    field("bounds", self.bounds);
    field("reach", self.reach);
    field("screens", self.screens);
    field("carrier", self.carrier);
    field("pageless", self.pageless);
    field("shelf", self.is_shelf);
  }
};

struct Spawn {
  std::string name;
  Footing footing;
  double heading = 0;

  static void fields(auto& self, auto& field) {
    field("name", self.name);
    field("footing", self.footing);
    field("heading", self.heading);
  }
};

/// The spawn that every layout has.
inline constexpr std::string_view default_spawn = "start";

/// All that servers and bots know of a scene.
struct Layout {
  Floor floor;
  std::vector<Thing> things;  ///< Sorted by name.
  std::vector<Thing> sights;  ///< What has an `about` line and cannot be used.
  std::vector<Spawn> spawns;
  std::vector<Carrier> carriers;
  std::vector<std::string> shown_values;  ///< The state that `when` and `animate` name.
  std::vector<std::array<glm::vec3, 3>> screen_triangles;

  /// Null if there is none.
  const Thing* thing(std::string_view name) const;
  const Spawn* spawn(std::string_view name) const;
  /// The sticky regions.
  std::vector<std::string> region_names() const;

  /// The large arrays are not listed: they are stored as they lie in memory.
  static void fields(auto& self, auto& field) {
    field("zones", self.floor.zones);
    field("cosmetic_regions", self.floor.cosmetic_regions);
    field("carriers", self.carriers);
    field("things", self.things);
    field("sights", self.sights);
    field("spawns", self.spawns);
    field("shown_values", self.shown_values);
  }
};

template <class Named>
std::vector<std::string> all_names(const std::vector<Named>& items) {
  std::vector<std::string> names(items.size());
  std::ranges::transform(items, names.begin(), &Named::name);
  return names;
}

std::string write_layout(const Layout& layout);
/// The bytes are untrusted. Throws an Error unless every index is in range and every number finite.
Layout read_layout(std::string_view bytes);

}  // namespace sheaf
