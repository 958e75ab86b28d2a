// A struct that is stored or sent lists its fields once,
//   static void fields(auto& self, auto& field) { field("name", self.name); }
// and every reader and writer works from that list. These are the ones for Values, and so for JSON.
#pragma once

#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "world/clocks.h"
#include "world/condition.h"
#include "world/error.h"
#include "world/geometry.h"
#include "world/ids.h"
#include "world/value.h"

namespace sheaf {

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Args>
inline constexpr bool is_a<Template<Args...>, Template> = true;

/// An enum that is written by name: `names_of(T{})` gives the names, in order.
template <class T>
concept NamedEnum = requires(T value) { names_of(value); };

template <NamedEnum T>
std::string name_of(T value) {
  return names_of(value).at(static_cast<std::size_t>(value));
}

template <class T>
Value to_value(const T& item) {
  if constexpr (std::is_constructible_v<Value, T>) {
    return item;
  } else if constexpr (NamedEnum<T>) {
    return name_of(item);
  } else if constexpr (std::is_enum_v<T>) {
    return static_cast<std::int64_t>(item);
  } else if constexpr (is_a<T, Id>) {
    return item.text;
  } else if constexpr (std::is_same_v<T, Seconds>) {
    return item.count();
  } else if constexpr (std::is_same_v<T, Condition>) {
    return item.text();
  } else if constexpr (std::is_same_v<T, Vec3>) {
    return List{item.x, item.y, item.z};
  } else if constexpr (is_a<T, std::optional>) {
    return item ? to_value(*item) : Value();
  } else if constexpr (is_a<T, std::vector>) {
    List list;
    for (const auto& part : item) list.push_back(to_value(part));
    return list;
  } else {
    Dict dict;
    auto field = [&](const char* name, const auto& part) { dict.emplace(name, to_value(part)); };
    T::fields(item, field);
    return dict;
  }
}

/// Throws an Error that names the field that does not fit. A missing field keeps its default.
template <class T>
T from_value(const Value& value) {
  if constexpr (std::is_same_v<T, Value>) {
    return value;
  } else if constexpr (std::is_same_v<T, Dict>) {
    return value.dict();
  } else if constexpr (std::is_same_v<T, bool>) {
    return value.boolean();
  } else if constexpr (std::is_integral_v<T>) {
    if (!std::in_range<T>(value.integer())) fail("{} is out of range", value.integer());
    return static_cast<T>(value.integer());
  } else if constexpr (std::is_same_v<T, double> || std::is_same_v<T, Seconds>) {
    return T{value.number()};
  } else if constexpr (std::is_same_v<T, std::string> || is_a<T, Id>) {
    return T{value.text()};
  } else if constexpr (NamedEnum<T>) {
    const auto names = names_of(T{});
    for (std::size_t index = 0; index < names.size(); ++index) {
      if (value.text() == names[index]) return static_cast<T>(index);
    }
    fail("\"{}\" is not one of the choices", value.text());
  } else if constexpr (std::is_enum_v<T>) {
    return T{from_value<std::underlying_type_t<T>>(value)};
  } else if constexpr (std::is_same_v<T, Condition>) {
    return Condition::parse(value.text());
  } else if constexpr (std::is_same_v<T, Vec3>) {
    const List& list = value.list();
    if (list.size() != 3) fail("expected three numbers");
    return {list[0].number(), list[1].number(), list[2].number()};
  } else if constexpr (is_a<T, std::optional>) {
    return value.is_null() ? T() : T(from_value<typename T::value_type>(value));
  } else if constexpr (is_a<T, std::vector>) {
    T items;
    for (const Value& part : value.list()) items.push_back(from_value<typename T::value_type>(part));
    return items;
  } else {
    T item{};
    auto field = [&]<class Part>(const char* name, Part& part) {
      const Value& found = value[name];
      if (!found.is_null()) part = at_place(name, [&] { return from_value<Part>(found); });
    };
    T::fields(item, field);
    return item;
  }
}

template <class T>
std::string write_json(const T& item) {
  return to_json(to_value(item));
}

template <class T>
T read_json(std::string_view text) {
  return from_value<T>(parse_json(text));
}

}  // namespace sheaf
