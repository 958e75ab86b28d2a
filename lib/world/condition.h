#pragma once

#include <memory>
#include <set>
#include <string>
#include <string_view>

#include "world/value.h"

namespace sheaf {

/// A test of state, as a scene's `when` gives it: `door_open`, `bridge == 2 and not lit`.
class Condition {
 public:
  /// Always holds.
  Condition() = default;
  /// Throws an Error that points at the fault.
  static Condition parse(std::string_view text);

  /// A name that `state` lacks is false, and equal to nothing.
  bool holds(const Dict& state) const;
  bool always() const { return text_.empty(); }
  const std::string& text() const { return text_; }
  std::set<std::string> names() const;

  Condition operator&&(const Condition& other) const;
  /// Not for a condition that always holds.
  Condition operator!() const;
  bool operator==(const Condition& other) const { return text_ == other.text_; }

  struct Term;

 private:
  std::string text_;
  std::shared_ptr<const Term> root_;
};

}  // namespace sheaf
