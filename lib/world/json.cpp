#include <limits>
#include <nlohmann/json.hpp>

#include "world/error.h"
#include "world/value.h"

namespace sheaf {
namespace {

using Json = nlohmann::json;

constexpr int deepest_json = 32;

Json convert(const Value& value);

Json convert(const Dict& dict) {
  Json object = Json::object();
  for (const auto& [key, item] : dict) object.emplace(key, convert(item));
  return object;
}

Json convert(const Value& value) {
  return std::visit(
      []<class T>(const T& held) -> Json {
        if constexpr (std::is_same_v<T, std::monostate>) {
          return nullptr;
        } else if constexpr (std::is_same_v<T, Dict>) {
          return convert(held);
        } else if constexpr (std::is_same_v<T, List>) {
          Json array = Json::array();
          for (const Value& item : held) array.push_back(convert(item));
          return array;
        } else {
          return held;
        }
      },
      value.variant());
}

Value convert(Json& json, int depth) {
  if (depth > deepest_json) fail("JSON nests deeper than {}", deepest_json);
  if (json.is_object()) {
    Dict dict;
    for (auto& [key, item] : json.get_ref<Json::object_t&>()) {
      dict.emplace_hint(dict.end(), key, convert(item, depth + 1));
    }
    return dict;
  }
  if (json.is_array()) {
    List list;
    list.reserve(json.size());
    for (Json& item : json) list.push_back(convert(item, depth + 1));
    return list;
  }
  if (json.is_string()) return std::move(json.get_ref<std::string&>());
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_null()) return {};
  const bool too_large =
      json.is_number_unsigned() && json.get<std::uint64_t>() > std::numeric_limits<std::int64_t>::max();
  if (json.is_number_float() || too_large) return json.get<double>();
  return json.get<std::int64_t>();
}

/// Escaping all but ASCII makes the text safe in XML, SQL and terminals, whatever the strings hold.
std::string dump(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

}  // namespace

std::string to_json(const Value& value) {
  return dump(convert(value));
}

std::string to_json(const Dict& dict) {
  return dump(convert(dict));
}

Value parse_json(std::string_view text) {
  try {
    Json json = Json::parse(text);
    return convert(json, 0);
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    fail("bad JSON: {}", message.substr(message.find(']') + 2, 200));
  }
}

}  // namespace sheaf
