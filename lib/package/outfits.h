#pragma once

#include <glm/glm.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "system/toml_table.h"
#include "world/value.h"

namespace sheaf {

/// Reads "#c08040". Anything else is an Error that names the line.
std::optional<glm::u8vec3> read_colour(const TomlTable& table, std::string_view key);

/// How one avatar is dressed.
struct Outfit {
  struct Tint {
    std::string material;
    glm::vec3 colour{1};  ///< Linear.
  };

  Dict looks;  ///< A choice for every part.
  std::vector<Tint> tints;
  double scale = 1;
};

/// What the choices of a wardrobe.toml do to the model.
class Outfits {
 public:
  /// The text is untrusted: a fault is an Error that names its line.
  explicit Outfits(std::string_view toml);

  /// A choice that is missing or unknown is picked by the name, and is the same on every client.
  Outfit of(std::string_view name, const Dict& looks) const;
  std::vector<std::string> parts() const;
  std::vector<std::string> choices(std::string_view part) const;

 private:
  struct Choice {
    std::string name;
    Outfit::Tint tint;
    double scale = 1;
    std::uint32_t chance = 1;
  };

  struct Part {
    std::string name;
    std::vector<Choice> choices;
    std::uint32_t chances = 0;

    const Choice& pick(std::string_view avatar, const Value& wanted) const;
  };

  std::vector<Part> parts_;
};

}  // namespace sheaf
