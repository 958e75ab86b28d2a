#pragma once

#include <SDL2/SDL_events.h>

#include <variant>

#include "client/text/line_editor.h"
#include "client/ui/fonts.h"

namespace sheaf::client {

/// Typing on one line, for whichever field has the keyboard. ImGui's own holds only 16 bits of a letter, and
/// knows no script that joins or runs from the right.
class Fields {
 public:
  void hear(const SDL_Event& event);
  void end_frame() { typed_.clear(); }
  /// True when Enter is pressed. Of the flags, it heeds Password, CharsDecimal and ReadOnly. One that
  /// `takes_keyboard` does so whenever nothing else has it.
  bool show(Fonts& fonts, ImGuiID id, std::string& text, ImGuiInputTextFlags flags, bool takes_keyboard);

 private:
  /// What is on the screen, which lags a frame behind what has to be shaped.
  struct Shown {
    std::string text;
    std::vector<Shaped::Letter> letters;
    std::size_t caret = 0;
    std::pair<std::size_t, std::size_t> marked;  ///< The selection, or what an input method is composing.

    float place_of(std::size_t byte) const;
    std::size_t byte_at(float x) const;
  };

  bool take_keyboard(ImGuiID id, const std::string& text, bool hovered, bool at_end);
  bool edit(ImGuiInputTextFlags flags);
  void type(std::string text, ImGuiInputTextFlags flags);
  void press(const SDL_Keysym& key, ImGuiInputTextFlags flags);
  void lay_out(Fonts& fonts, bool is_secret);
  void draw_active(Fonts& fonts, ImVec2 at, float width);

  std::vector<std::variant<std::string, SDL_Keysym>> typed_;
  std::string composing_;
  LineEditor editor_;
  Shown shown_;
  float scrolled_ = 0;
  glm::ivec2 caret_corner_{0};
  double last_edit_ = 0;
};

}  // namespace sheaf::client
