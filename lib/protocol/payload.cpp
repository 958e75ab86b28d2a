#include "protocol/payload.h"

#include <fmt/format.h>

#include <charconv>
#include <span>

namespace sheaf::payload {

namespace {

void take_number(std::string_view& text, double& number, double bound) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc() || !(std::abs(number) < bound)) fail("expected a number under {:g}", bound);
  text.remove_prefix(end - text.begin());
}

}  // namespace

std::string write_point(Vec3 point) {
  point = glm::round(point * 1e4) / 1e4;
  return fmt::format("{} {} {}", point.x, point.y, point.z);
}

Vec3 read_point(std::string_view text) {
  Vec3 point;
  for (int axis = 0; axis < 3; ++axis) take_number(text, point[axis], 1e6);
  if (!text.empty()) fail("expected three numbers");
  return point;
}

double read_number(std::string_view text) {
  double number = 0;
  take_number(text, number, 1e12);
  if (!text.empty()) fail("expected one number");
  return number;
}

std::int64_t read_integer(std::string_view text) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc() || end != text.end()) fail("expected a whole number");
  return number;
}

}  // namespace sheaf::payload
