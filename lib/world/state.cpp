#include "world/state.h"

#include <algorithm>
#include <cmath>

#include "world/limits.h"

namespace sheaf {
namespace {

bool fits(const Value& value, std::string_view type, int depth) {
  if (value.is_null()) return false;
  std::string_view inner = type;
  if (type != "any") {
    const std::size_t bracket = type.find('[');
    if (type.substr(0, bracket) != value.type_name()) return false;
    inner = bracket == std::string_view::npos ? "any" : type.substr(bracket + 1, type.size() - bracket - 2);
  }
  const bool room = depth < limits::value_depth;
  if (const auto* list = value.get_if<List>()) {
    return room &&
           std::ranges::all_of(*list, [&](const Value& item) { return fits(item, inner, depth + 1); });
  }
  if (const auto* dict = value.get_if<Dict>()) {
    return room &&
           std::ranges::all_of(*dict, [&](auto& item) { return fits(item.second, inner, depth + 1); });
  }
  return !value.is_number() || std::isfinite(value.number());
}

}  // namespace

const Value& Declaration::in(const Dict& kept) const {
  const Value& value = entry(kept, name);
  return fits(value, type) ? value : initial;
}

void overlay(Dict& state, const Dict& values) {
  for (const auto& [name, value] : values) state.insert_or_assign(name, value);
}

bool fits(const Value& value, std::string_view type) {
  return fits(value, type, 0);
}

}  // namespace sheaf
