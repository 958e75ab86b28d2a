#pragma once

#include <string>

#include "world/live_floor.h"
#include "world/paths.h"

namespace sheaf {

inline constexpr double eye_height = 1.6;

/// Where the thing is now.
Box bounds_of(const LiveFloor& live, const Thing& thing);
/// Whether someone standing there is near enough to use the thing, and has a clear line to it.
bool can_reach(const LiveFloor& live, const Thing& thing, Footing footing);

// Each of these goals refers to its arguments, which must outlive it.
/// A place from which to use the thing.
Goal goal_near(const LiveFloor& live, const Thing& thing);
/// Well inside a sticky or cosmetic region.
Goal goal_in(const Floor& floor, const std::string& region);

/// A `label` or `about`, with each `{name}` replaced by that state value.
std::string fill_in(std::string_view text, const Dict& state);
/// What players see the thing called.
std::string label_of(const Thing& thing, const Dict& state);

/// The choices that the thing's `input` lists; none if it takes a number, a text or nothing.
std::vector<std::string> choices_of(const Thing& thing);
/// What the handler gets for what a player typed. Throws an Error that says what the thing takes.
Value read_input(const Thing& thing, const std::optional<std::string>& typed);

}  // namespace sheaf
