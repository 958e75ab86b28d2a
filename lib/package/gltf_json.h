// Checked reading of a glTF document's JSON, private to read_gltf. Each fault is an Error that names the key.
#pragma once

#include <algorithm>
#include <optional>

#include "world/error.h"
#include "world/text.h"
#include "world/value.h"

namespace sheaf::gltf {

/// Far past any real scene, and small enough that products of such numbers fit a float.
inline constexpr double largest_number = 1e12;

/// `items[index]`, for an index that came from the file.
template <class T>
const T& item_at(const std::vector<T>& items, std::size_t index, std::string_view what) {
  if (index >= items.size()) fail("there is no {} {}", what, index);
  return items[index];
}

/// Null if there is no such key, or no such object.
inline const Value& part(const Value& json, std::string_view key) {
  return json.is_null() ? json : json[key];
}

inline const Value& extension(const Value& json, std::string_view name) {
  return part(part(json, "extensions"), name);
}

inline const List& list_in(const Value& json, std::string_view key) {
  static const List none;
  return part(json, key).is_null() ? none : *at_place(key, [&] { return &json[key].list(); });
}

inline std::string text_in(const Value& json, std::string_view key) {
  return part(json, key).is_null() ? "" : at_place(key, [&] { return json[key].text(); });
}

inline double as_number(const Value& json, std::string_view what) {
  const double number = at_place(what, [&] { return json.number(); });
  if (std::abs(number) > largest_number) fail("its {} is too large", what);
  return number;
}

inline float number_in(const Value& json, std::string_view key, double otherwise, double least, double most) {
  const Value& found = part(json, key);
  return static_cast<float>(std::clamp(found.is_null() ? otherwise : as_number(found, key), least, most));
}

/// Some exporters write 3 as 3.0.
inline std::size_t as_whole(const Value& json, std::string_view what) {
  if (json.is_null()) fail("it has no {}", what);
  const double number = as_number(json, what);
  if (number < 0 || number != std::floor(number)) fail("there is no {} {}", what, number);
  return static_cast<std::size_t>(number);
}

inline std::optional<std::size_t> whole_in(const Value& json, std::string_view key) {
  return part(json, key).is_null() ? std::nullopt : std::optional(as_whole(json[key], key));
}

/// The index under `key`, once `items` is known to have it.
template <class T>
std::optional<std::size_t> index_in(const Value& json, std::string_view key, const std::vector<T>& items) {
  const std::optional<std::size_t> index = whole_in(json, key);
  if (index) item_at(items, *index, key);
  return index;
}

template <class Vector>
Vector vector_in(const Value& json, std::string_view key, Vector otherwise) {
  const List& numbers = list_in(json, key);
  if (numbers.empty()) return otherwise;
  if (std::ssize(numbers) != Vector::length()) {
    fail("its {} has {} numbers, not {}", key, numbers.size(), Vector::length());
  }
  for (int i = 0; i < Vector::length(); ++i) {
    otherwise[i] = static_cast<typename Vector::value_type>(as_number(numbers[i], key));
  }
  return otherwise;
}

inline std::string name_in(const Value& json) {
  return one_line(text_in(json, "name").substr(0, 1000));
}

/// `mesh "Door"`, or `mesh 3` if it has no name.
inline std::string place_of(std::string_view kind, std::size_t index, const Value& json) {
  const std::string name = attempt([&] { return name_in(json); }).value_or("");
  return name.empty() ? fmt::format("{} {}", kind, index) : fmt::format("{} \"{}\"", kind, name);
}

/// Converts each of `sources`, and names the one that fails.
template <class Read>
auto read_each(std::string_view kind, const List& sources, Read read) {
  std::vector<std::invoke_result_t<Read, const Value&>> results;
  results.reserve(sources.size());
  for (const Value& source : sources) {
    results.push_back(at_place(place_of(kind, results.size(), source), [&] { return read(source); }));
  }
  return results;
}

}  // namespace sheaf::gltf
