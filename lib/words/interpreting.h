// Turning what a person types into the vocabulary's own words.
#pragma once

#include "words/noticing.h"

namespace sheaf {

/// Something that a person might mean.
struct Meant {
  std::string name;
  std::string label;
  int remoteness = 0;        ///< Of several that fit equally well, only the least remote count.
  bool any_will_do = false;  ///< Of several such, the first is taken without asking.
};

/// The name of the one that `typed` means, whatever its case, article or small slips.
/// Throws an Error that asks which, or says `none`.
std::string meant_by(std::string_view typed, const std::vector<Meant>& all, const std::string& none);

struct Intent {
  std::string verb;  ///< One of the vocabulary's, or `help` or `who`.
  std::string object;
  std::string rest;  ///< With its ` with ` or ` to `.

  std::string line() const { return verb + " " + object + rest; }
};

/// Throws an Error that says what to type instead.
Intent interpret(std::string_view line, const Stay& stay);

}  // namespace sheaf
