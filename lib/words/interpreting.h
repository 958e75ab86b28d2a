// Turning what a person types into the vocabulary's own words.
#pragma once

#include "words/matching.h"
#include "words/noticing.h"

namespace sheaf {

struct Intent {
  std::string verb;  ///< One of the vocabulary's, or `help`, `who` or `stand`.
  std::string object;
  std::string rest;  ///< With its ` with ` or ` to `.

  std::string line() const { return verb + " " + object + rest; }
};

/// Throws an Error that says what to type instead.
Intent interpret(std::string_view line, const Stay& stay);

}  // namespace sheaf
