#pragma once

#include <concepts>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace sheaf {

class Value;
using List = std::vector<Value>;
using Dict = std::map<std::string, Value, std::less<>>;

/// A state value, and any other data that JSON can hold. State is never null.
class Value {
 public:
  using Variant = std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Dict>;

  Value();
  Value(bool value);
  Value(std::int64_t value);
  Value(std::integral auto value) : Value(static_cast<std::int64_t>(value)) {}
  Value(double value);
  Value(const char* value);
  Value(std::string value);
  Value(List value);
  Value(Dict value);
  // Defined out of line: inlining the variant's code everywhere doubles the build time.
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();
  bool operator==(const Value& other) const;

  const Variant& variant() const { return data_; }
  bool is_null() const { return data_.index() == 0; }
  template <class T>
  const T* get_if() const {
    return std::get_if<T>(&data_);
  }

  /// Each of these throws an Error that names both types if the value is of another.
  bool boolean() const;
  std::int64_t integer() const;
  double number() const;  ///< An int or a float.
  const std::string& text() const;
  const List& list() const;
  const Dict& dict() const;
  /// The entry of a dict, or null if it has none.
  const Value& operator[](std::string_view key) const;

  bool is_number() const { return get_if<std::int64_t>() != nullptr || get_if<double>() != nullptr; }
  /// As Python has it: false, zero and whatever is empty are not true.
  bool truthy() const;
  /// Python's name for the type.
  std::string_view type_name() const;

 private:
  Variant data_;
};

/// The entry of a dict, or null if it has none.
const Value& entry(const Dict& dict, std::string_view key);

std::string to_json(const Value& value);
std::string to_json(const Dict& dict);
/// Throws if the text is not JSON or nests deeper than 32.
Value parse_json(std::string_view text);
/// A string as itself, and anything else as JSON.
std::string to_display(const Value& value);

}  // namespace sheaf
