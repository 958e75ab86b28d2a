#include "world/things.h"

#include <fmt/format.h>

#include "world/error.h"
#include "world/limits.h"
#include "world/text.h"

namespace sheaf {
namespace {

/// How far from a thing one stops, in metres, where the floor allows.
constexpr double arms_length = 1.1;

bool is_clear(const LiveFloor& live, const Thing& thing, const Box& bounds, Vec3 eye, Vec3 target) {
  const Vec3 along = target - eye;
  // The margin keeps the wall that a thing is set in from hiding it.
  const double end = ray_hit(eye, along, bounds.grown(Vec3(0.01))).value_or(1);
  for (const Screen& screen : thing.screens) {
    if (!live.holds(screen.when)) continue;
    for (const auto& corners :
         std::span(live.layout().screen_triangles).subspan(screen.first, screen.count)) {
      if (ray_hit(eye, along, Triangle{corners[0], corners[1], corners[2]}).value_or(end) < end) return false;
    }
  }
  return true;
}

}  // namespace

Box bounds_of(const LiveFloor& live, const Thing& thing) {
  return thing.carrier ? live.frame_of(thing.carrier)(thing.bounds) : thing.bounds;
}

bool can_reach(const LiveFloor& live, const Thing& thing, Footing footing) {
  const Box bounds = bounds_of(live, thing);
  const Vec3 feet = live.place_of(footing);
  const Vec3 eye = feet + Vec3(0, eye_height, 0);
  const Vec3 hand{feet.x, std::clamp(bounds.centre().y, feet.y, eye.y), feet.z};
  if (glm::distance(hand, bounds.nearest(hand)) > thing.reach) return false;

  if (is_clear(live, thing, bounds, eye, bounds.nearest(eye))) return true;
  for (int corner = 0; corner < 8; ++corner) {
    const Vec3 share = Vec3(corner & 1, (corner >> 1) & 1, corner >> 2) * 0.8 + 0.1;
    if (is_clear(live, thing, bounds, eye, glm::mix(bounds.low, bounds.high, share))) return true;
  }
  return false;
}

Goal goal_near(const LiveFloor& live, const Thing& thing) {
  if (const Spawn* stand = live.layout().spawn(thing.stand)) return goal_at(live.carried(stand->footing));
  // Routes run among the cells of the stop that a carrier is bound for.
  const Box bounds = thing.carrier ? live.frame_at_goal(*thing.carrier)(thing.bounds) : thing.bounds;
  const auto end_on = [&, bounds](Footing entry) -> std::optional<Footing> {
    const Floor& floor = live.floor();
    const Vec2 target = flat(bounds.nearest(entry.point));
    const Vec2 back = flat(entry.point) - target;
    const Vec2 in_front = target + back * (arms_length / std::max(glm::length(back), arms_length));
    for (const Footing& end : {floor.nearest(entry.cell, in_front), floor.nearest(entry.cell, target),
                               floor.centre(entry.cell), entry}) {
      if (can_reach(live, thing, end)) return end;
    }
    return std::nullopt;
  };
  return {end_on, bounds.grown({arms_length, 0, arms_length})};
}

Goal goal_in(const Floor& floor, const std::string& region) {
  const auto is_in = [&](CellId cell) {
    return floor.zone_at({cell}).region == region || floor.cosmetic_region_of(cell) == region;
  };
  Box bounds;
  for (CellId cell = 0; cell < floor.cells.size(); ++cell) {
    if (!is_in(cell)) continue;
    for (const glm::vec3& corner : floor.corners_of(cell)) bounds.add(corner);
  }
  const auto end_on = [&floor, is_in](Footing entry) {
    return is_in(entry.cell) ? std::optional(floor.centre(entry.cell)) : std::nullopt;
  };
  return {end_on, bounds};
}

std::string fill_in(std::string_view text, const Dict& state) {
  std::string filled;
  while (true) {
    const std::size_t open = std::ranges::find(text, '{') - text.begin();
    const std::size_t close = text.find('}', open);
    if (close == std::string_view::npos) return clean_text(filled.append(text));
    const Value& value = entry(state, text.substr(open + 1, close - open - 1));
    filled += value.is_null() ? std::string(text.substr(0, close + 1))
                              : std::string(text.substr(0, open)) + to_display(value);
    text.remove_prefix(close + 1);
  }
}

std::string label_of(const Thing& thing, const Dict& state) {
  return thing.label.empty() ? clean_text(thing.name) : fill_in(thing.label, state);
}

std::vector<std::string> choices_of(const Thing& thing) {
  std::vector<std::string> choices;
  if (thing.input == "number" || thing.input == "text") return choices;
  for (std::string_view rest = thing.input; !rest.empty();) {
    const std::size_t comma = std::min(rest.find(','), rest.size());
    choices.emplace_back(trimmed(rest.substr(0, comma)));
    rest.remove_prefix(std::min(comma + 1, rest.size()));
  }
  return choices;
}

Value read_input(const Thing& thing, const std::optional<std::string>& typed) {
  if (thing.input.empty()) {
    if (typed) fail("{} takes no input", thing.name);
    return {};
  }
  const std::string text = one_line(typed.value_or(""));
  if (count_characters(text) > limits::line_characters) {
    fail("an input may have at most {} characters", limits::line_characters);
  }
  if (thing.input == "text") {
    if (!typed) fail("{} takes a text", thing.name);
    return text;
  }
  if (thing.input == "number") {
    // JSON has no leading zeros, but a keypad does.
    std::string_view digits = text;
    while (digits.size() > 1 && digits[0] == '0' && digits[1] != '.') digits.remove_prefix(1);
    const auto number = attempt([&] { return parse_json(digits); });
    if (!number || !number->is_number()) fail("{} takes a number", thing.name);
    return *number;
  }
  const std::vector<std::string> choices = choices_of(thing);
  std::string choice = match_name(text, choices);
  if (choice.empty()) fail("{} takes one of: {}", thing.name, fmt::join(choices, ", "));
  return choice;
}

}  // namespace sheaf
