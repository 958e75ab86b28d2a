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

/// One value of an age's state.
struct Declaration {
  std::string name;
  std::string type;  ///< `bool`, `int`, `float`, `str`, `any`, or `list[T]` or `dict[T]` of one of these.
  Keeping keeping = Keeping::saved;
  Value initial;

  static void fields(auto& self, auto& field) {
    field("name", self.name);
    field("type", self.type);
    field("keeping", self.keeping);
    field("initial", self.initial);
  }
};

/// Whether `value` is of `type`, and is no deeper than state may be.
bool fits(const Value& value, std::string_view type);

}  // namespace sheaf
