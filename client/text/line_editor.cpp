#include "client/text/line_editor.h"

#include <pango/pango.h>

#include <algorithm>
#include <vector>

#include "world/text.h"

namespace sheaf::client {
namespace {

/// Not `one_line`, which would drop the space that has just been typed.
std::string unbroken(std::string_view text) {
  std::string line = clean_text(text);
  std::ranges::replace_if(line, [](char letter) { return letter == '\n' || letter == '\t'; }, ' ');
  return line;
}

}  // namespace

LineEditor::LineEditor(std::string_view text)
    : text_(unbroken(text)), caret_(text_.size()), anchor_(caret_) {}

void LineEditor::place(std::size_t byte, bool selects) {
  caret_ = std::min(byte, text_.size());
  while ((text_[caret_] & 0xC0) == 0x80) --caret_;
  if (!selects) anchor_ = caret_;
}

void LineEditor::move(Way way, Step step, bool selects) {
  const std::size_t edge = way == Way::back ? selection_start() : selection_end();
  place(caret_ != anchor_ && !selects && step == Step::letter ? edge : next(way, step, false), selects);
}

void LineEditor::select_all() {
  anchor_ = 0;
  caret_ = text_.size();
}

void LineEditor::insert(std::string_view text) {
  const std::size_t start = selection_start();
  text_.erase(start, selection_end() - start);
  const std::string added = unbroken(text.substr(0, 2 * most_bytes));
  std::size_t fits = std::min(added.size(), most_bytes - std::min(text_.size(), most_bytes));
  while ((added[fits] & 0xC0) == 0x80) --fits;
  text_.insert(start, added, 0, fits);
  caret_ = anchor_ = start + fits;
}

void LineEditor::erase(Way way, Step step) {
  if (caret_ == anchor_) caret_ = next(way, step, true);
  insert("");
}

std::size_t LineEditor::next(Way way, Step step, bool erases) const {
  const char* start = text_.c_str();
  std::vector<PangoLogAttr> places(g_utf8_strlen(start, -1) + 1);
  const auto last = static_cast<long>(places.size()) - 1;
  pango_get_log_attrs(start, static_cast<int>(text_.size()), -1, pango_language_get_default(), places.data(),
                      static_cast<int>(places.size()));
  long at = g_utf8_pointer_to_offset(start, start + caret_);
  // In Indic scripts and some others, Backspace takes back one keystroke of a syllable.
  const bool by_part = erases && way == Way::back && places[at].backspace_deletes_character != 0;
  const auto is_stop = [&](const PangoLogAttr& place) {
    if (step == Step::word) return (way == Way::back ? place.is_word_start : place.is_word_end) != 0;
    return step == Step::letter && (by_part || place.is_cursor_position != 0);
  };
  while (at != (way == Way::back ? 0 : last)) {
    at += way == Way::back ? -1 : 1;
    if (is_stop(places[at])) break;
  }
  return g_utf8_offset_to_pointer(start, at) - start;
}

}  // namespace sheaf::client
