#pragma once

#include <compare>
#include <string_view>
#include <utility>
#include <vector>

namespace sheaf {

/// `MAJOR[.MINOR[.RELEASE]]`. The release is free text, and plays no part in matching.
struct Version {
  int major = 1;
  int minor = 0;

  static Version parse(std::string_view text);
  auto operator<=>(const Version&) const = default;
};

/// A list of `2`, `2.3`, `3.5.`, `3.4-`, `-3.4` or `4-5`, with commas between. An empty one matches all.
class VersionSpec {
 public:
  static VersionSpec parse(std::string_view text);
  bool matches(Version version) const;

 private:
  std::vector<std::pair<Version, Version>> ranges_;
};

}  // namespace sheaf
