#include "package/versions.h"

#include <algorithm>
#include <charconv>
#include <limits>
#include <optional>

#include "world/error.h"
#include "world/text.h"

namespace sheaf {
namespace {

constexpr int highest = std::numeric_limits<int>::max();

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view first = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(first.size() + 1, text.size()));
  return first;
}

std::optional<int> read_part(std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc() || end != text.end() || text[0] == '-' || (text[0] == '0' && text.size() > 1))
    return {};
  return number;
}

std::pair<Version, Version> read_range(std::string_view item) {
  const std::size_t dash = item.find('-');
  if (dash != std::string_view::npos && item.size() > 1) {
    const std::string_view from = trimmed(item.substr(0, dash));
    const std::string_view to = trimmed(item.substr(dash + 1));
    return {from.empty() ? Version{} : Version::parse(from),
            to.empty() ? Version{highest, highest} : Version::parse(to)};
  }
  const bool exact = item.ends_with('.');
  const Version version = Version::parse(item.substr(0, item.size() - (exact ? 1 : 0)));
  return {version, exact ? version : Version{version.major, highest}};
}

}  // namespace

Version Version::parse(std::string_view text) {
  std::string_view rest = text;
  const std::optional<int> major = read_part(take_until(rest, '.'));
  const std::optional<int> minor =
      text.find('.') == std::string_view::npos ? 0 : read_part(take_until(rest, '.'));
  if (!major || *major < 1 || !minor) {
    fail("\"{}\" is not a version: write MAJOR or MAJOR.MINOR, from 1 up and with no leading zeros", text);
  }
  return {*major, *minor};
}

VersionSpec VersionSpec::parse(std::string_view text) {
  VersionSpec spec;
  for (text = trimmed(text); !text.empty();)
    spec.ranges_.push_back(read_range(trimmed(take_until(text, ','))));
  return spec;
}

bool VersionSpec::matches(Version version) const {
  return ranges_.empty() || std::ranges::any_of(ranges_, [&](const auto& range) {
           return range.first <= version && version <= range.second;
         });
}

}  // namespace sheaf
