#include "world/value.h"

#include <array>
#include <utility>

#include "world/error.h"

namespace sheaf {
namespace {

template <class T>
const T& expect(const Value& value, std::string_view wanted) {
  if (const T* found = value.get_if<T>()) return *found;
  fail("expected {}, found {}", wanted, value.type_name());
}

}  // namespace

Value::Value() = default;
Value::Value(bool value) : data_(value) {}
Value::Value(std::int64_t value) : data_(value) {}
Value::Value(double value) : data_(value) {}
Value::Value(const char* value) : data_(std::string(value)) {}
Value::Value(std::string value) : data_(std::move(value)) {}
Value::Value(List value) : data_(std::move(value)) {}
Value::Value(Dict value) : data_(std::move(value)) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

bool Value::operator==(const Value& other) const {
  return data_ == other.data_;
}

bool Value::boolean() const {
  return expect<bool>(*this, "bool");
}

std::int64_t Value::integer() const {
  return expect<std::int64_t>(*this, "int");
}

double Value::number() const {
  if (const auto* whole = get_if<std::int64_t>()) return static_cast<double>(*whole);
  return expect<double>(*this, "a number");
}

const std::string& Value::text() const {
  return expect<std::string>(*this, "str");
}

const List& Value::list() const {
  return expect<List>(*this, "list");
}

const Dict& Value::dict() const {
  return expect<Dict>(*this, "dict");
}

const Value& Value::operator[](std::string_view key) const {
  return entry(dict(), key);
}

bool Value::truthy() const {
  return std::visit([]<class T>(const T& value) { return value != T{}; }, data_);
}

std::string_view Value::type_name() const {
  constexpr std::array<std::string_view, 7> names{"nothing", "bool", "int", "float", "str", "list", "dict"};
  return names[data_.index()];
}

const Value& entry(const Dict& dict, std::string_view key) {
  static const Value null;
  const auto found = dict.find(key);
  return found == dict.end() ? null : found->second;
}

std::string to_display(const Value& value) {
  const auto* text = value.get_if<std::string>();
  return text != nullptr ? *text : to_json(value);
}

}  // namespace sheaf
