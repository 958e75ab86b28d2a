// Finding which of several names a person meant.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sheaf {

using TypedWords = std::vector<std::string>;

/// Folded, without a leading article or closing punctuation.
TypedWords words_of(std::string_view text);

/// The greatest remoteness at which a slip is forgiven, so that none sends a player far off.
inline constexpr int in_view = 3;

/// Something that a person might mean.
struct Meant {
  std::string name;
  std::string label;
  int remoteness = 0;        ///< Of several that fit equally well, only the least remote count.
  bool any_will_do = false;  ///< Of several such, the first is taken without asking.
  double metres = 0;         ///< Nor is one asked about that is over twice as far as the nearest.
};

/// The name of the one that `typed` means, whatever its case, article or small slips.
/// Throws an Error that asks which, or says `none`.
std::string meant_by(std::string_view typed, const std::vector<Meant>& all, const std::string& none);

}  // namespace sheaf
