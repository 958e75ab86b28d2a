#pragma once

#include <array>
#include <string>
#include <vector>

namespace sheaf {

/// Something that a script shows or plays once. It is not state, so a latecomer never gets it.
struct Cue {
  enum class Kind { line, page, sound, animation };

  Kind kind = Kind::line;
  std::string text;  ///< The line, the page's text, or the sound's caption.
  std::string title;
  std::string name;   ///< The picture's or the sound's file in the package, or the animation's name.
  std::string place;  ///< The node that a sound comes from; empty for everywhere.

  static void fields(auto& self, auto& field) {
    field("kind", self.kind);
    field("text", self.text);
    field("title", self.title);
    field("name", self.name);
    field("place", self.place);
  }
};

inline auto names_of(Cue::Kind /*unused*/) {
  return std::array{"line", "page", "sound", "animation"};
}

/// What a script has asked a player to choose.
struct Question {
  std::string text;
  std::vector<std::string> choices;
  std::int64_t number = 0;  ///< Tells it from the same question asked before.

  bool operator==(const Question&) const = default;
  static void fields(auto& self, auto& field) {
    field("text", self.text);
    field("choice", self.choices);
    field("n", self.number);
  }
};

}  // namespace sheaf
