// Turning what a person types into the vocabulary's own words.
#pragma once

#include "player/stay.h"

namespace sheaf {

/// Something that a person might mean.
struct Meant {
  std::string name;
  std::string label;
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

/// The regions and spawns, which one can go to.
std::vector<std::string> places_of(const Layout& layout);
/// A name from the scene, as words.
std::string spoken(std::string name);

}  // namespace sheaf
