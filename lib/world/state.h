#pragma once

#include <array>
#include <string>
#include <vector>

#include "world/value.h"

namespace sheaf {

enum class Keeping { saved, transient, secret };
inline auto names_of(Keeping /*unused*/) {
  return std::array{"saved", "transient", "secret"};
}

/// Whose a value is. An item is the instance's, and holds the name of its carrier, or nothing.
enum class Scope { instance, player, shared, item };
inline auto names_of(Scope /*unused*/) {
  return std::array{"instance", "player", "shared", "item"};
}

/// One value of an age's state.
struct Declaration {
  std::string name;
  std::string type;  ///< `bool`, `int`, `float`, `str`, `any`, or `list[T]` or `dict[T]` of one of these.
  Keeping keeping = Keeping::saved;
  Value initial;
  Scope scope = Scope::instance;
  std::string label;  ///< What players see an item called.

  bool is_instances() const { return scope == Scope::instance || scope == Scope::item; }
  /// The value of this name in `kept` if that is of the right type, and otherwise the first value.
  const Value& in(const Dict& kept) const;

  static void fields(auto& self, auto& field) {
    field("name", self.name);
    field("type", self.type);
    field("keeping", self.keeping);
    field("initial", self.initial);
    field("scope", self.scope);
    field("label", self.label);
  }
};

/// Whether `value` is of `type`, and is no deeper than state may be.
bool fits(const Value& value, std::string_view type);

/// Puts each of `values` into `state`, over what is there.
void overlay(Dict& state, const Dict& values);

}  // namespace sheaf
