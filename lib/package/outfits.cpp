#include "package/outfits.h"

#include <algorithm>
#include <glm/gtc/color_space.hpp>

#include "system/toml_table.h"
#include "world/error.h"
#include "world/limits.h"
#include "world/text.h"

namespace sheaf {
namespace {

constexpr std::size_t wardrobe_bytes = 16 * limits::kib;
constexpr double least_scale = 0.5;
constexpr double most_scale = 1.5;

Outfit::Tint read_tint(const TomlTable& choice) {
  const std::optional<glm::u8vec3> colour = read_colour(choice, "colour");
  if (!colour && choice.has("material")) fail("{} is missing", choice.place("colour"));
  if (!colour) return {};
  return {choice.text("material").value_or(""), glm::convertSRGBToLinear(glm::vec3(*colour) / 255.0F)};
}

/// Not std::hash, which differs between libraries.
std::uint32_t steady_hash(std::string_view text) {
  std::uint32_t hash = 0;
  for (const unsigned char byte : text) {
    hash = (hash + byte) * 2654435761U;
    hash ^= hash >> 15;
  }
  return hash;
}

}  // namespace

std::optional<glm::u8vec3> read_colour(const TomlTable& table, std::string_view key) {
  const std::optional<std::string> colour = table.text(key);
  if (!colour) return std::nullopt;
  if (colour->size() != 7 || colour->front() != '#' ||
      colour->find_first_not_of("0123456789abcdefABCDEF", 1) != std::string::npos) {
    fail("{}: write it like \"#c08040\"", table.place(key));
  }
  const int rgb = std::stoi(colour->substr(1), nullptr, 16);
  return glm::u8vec3(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF);
}

Outfits::Outfits(std::string_view toml) {
  if (toml.size() > wardrobe_bytes) fail("wardrobe.toml is over {} KiB", wardrobe_bytes / limits::kib);
  if (!is_utf8(toml)) fail("wardrobe.toml is not UTF-8: save it in that encoding");
  const TomlTable top(toml, "wardrobe.toml");
  for (const std::string& name : top.keys()) {
    const TomlTable table = top.table(name);
    Part& part = parts_.emplace_back(Part{name});
    for (const std::string& key : table.keys()) {
      const TomlTable choice = table.table(key);
      choice.allow_only({"material", "colour", "scale", "chance"});
      part.choices.push_back({key, read_tint(choice),
                              choice.number("scale", least_scale, most_scale).value_or(1),
                              static_cast<std::uint32_t>(choice.integer("chance", 0, 100).value_or(1))});
      part.chances += part.choices.back().chance;
    }
    if (part.chances == 0) fail("{}: it needs a choice whose chance is above 0", top.place(name));
  }
}

const Outfits::Choice& Outfits::Part::pick(std::string_view avatar, const Value& wanted) const {
  if (const auto* text = wanted.get_if<std::string>()) {
    const auto found = std::ranges::find(choices, *text, &Choice::name);
    if (found != choices.end()) return *found;
  }
  std::uint32_t lot = steady_hash(fmt::format("{} {}", avatar, name)) % chances;
  auto choice = choices.begin();
  for (; lot >= choice->chance; ++choice) lot -= choice->chance;
  return *choice;
}

Outfit Outfits::of(std::string_view name, const Dict& looks) const {
  Outfit outfit;
  for (const Part& part : parts_) {
    const Choice& choice = part.pick(name, entry(looks, part.name));
    outfit.looks.emplace(part.name, choice.name);
    if (!choice.tint.material.empty()) outfit.tints.push_back(choice.tint);
    outfit.scale = std::clamp(outfit.scale * choice.scale, least_scale, most_scale);
  }
  return outfit;
}

std::vector<std::string> Outfits::choices(std::string_view part) const {
  std::vector<std::string> names;
  const auto found = std::ranges::find(parts_, part, &Part::name);
  if (found != parts_.end()) std::ranges::transform(found->choices, std::back_inserter(names), &Choice::name);
  return names;
}

std::vector<std::string> Outfits::parts() const {
  std::vector<std::string> names;
  names.reserve(parts_.size());
  for (const Part& part : parts_) names.push_back(part.name);
  return names;
}

}  // namespace sheaf
