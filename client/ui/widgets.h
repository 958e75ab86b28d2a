// What screens are built of. Each goes on a page under the last, and works by pointer, keyboard and gamepad.
// Lengths are in points, and an `id` need only differ from the others in its scope.
#pragma once

#include <span>

#include "client/ui/paper.h"

namespace sheaf::client {

using Contents = std::function<void()>;

/// Gives the widgets in `contents` ids of their own.
void scope(std::string_view id, const Contents& contents);

struct Cell {
  float width = 0;  ///< 0 for an equal share of what is left.
  Contents contents;
};

/// Cells side by side.
void row(Paper& paper, std::string_view id, const std::vector<Cell>& cells);
/// A faint line across.
void rule(Paper& paper);
/// A fixed height, in which `contents` scrolls.
void pane(Paper& paper, const char* id, float height, const Contents& contents);
/// An open book in the middle of the screen. Each of its pages is `book_page_height` tall.
void book(Paper& paper, const char* id, ImU32 cover, const Contents& left, const Contents& right);
float book_page_height(const Paper& paper);
/// What is left of a pane's height.
float room_below(const Paper& paper);

/// Gives the keyboard to the last widget, if nothing in its window has it yet.
void focus_first();

/// -1 or 1 if left or right has just been pressed, and otherwise 0.
int turn_asked();

// Each of these is true when it has been pressed, or has changed its value.

/// A word to press, as wide as it is. The next goes beside it if there is room.
bool action(Paper& paper, std::string_view label, bool is_chosen = false);
/// A line of a list, with a fainter note at its right.
bool list_entry(Paper& paper, std::string_view id, const Words& title, const std::string& note,
                bool is_chosen);
bool tabs(Paper& paper, std::span<const std::string> labels, std::size_t& chosen);
bool toggle(Paper& paper, const std::string& label, bool& value);
/// Left and right go through the choices.
bool chooser(Paper& paper, const std::string& label, std::span<const std::string> choices,
             std::size_t& chosen);
/// `shown` is the value in words.
bool slider(Paper& paper, const std::string& label, double& value, double least, double most, double step,
            const std::string& shown);
/// Ends a run of actions.
void end_line();

/// Where each labelled widget of the last frame was, in pixels. For the screen log.
struct Spot {
  std::string label;
  glm::vec2 centre;
  bool has_focus = false;
};
/// Labels the last widget, for one that is not of this file.
void mark_spot(const std::string& label);
std::vector<Spot> take_spots();

}  // namespace sheaf::client
