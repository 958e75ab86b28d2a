#include "protocol/payload.h"

#include <fmt/format.h>

#include <charconv>

namespace sheaf::payload {

std::string write_numbers(std::span<const double> numbers) {
  std::string text;
  for (const double number : numbers) {
    fmt::format_to(std::back_inserter(text), "{}{}", text.empty() ? "" : " ", std::round(number * 1e4) / 1e4);
  }
  return text;
}

void read_numbers(std::string_view text, std::span<double> numbers) {
  for (double& number : numbers) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc() || !(std::abs(number) < 1e6)) fail("expected a number under a million");
    text.remove_prefix(end - text.begin());
  }
  if (!text.empty()) fail("expected {} numbers", numbers.size());
}

std::int64_t read_integer(std::string_view text) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc() || end != text.end()) fail("expected a whole number");
  return number;
}

}  // namespace sheaf::payload
