#pragma once

#include <string>

namespace sheaf::client {

/// A line of UTF-8 with a caret and a selection. It steps over whole letters as a reader sees them, so it
/// never parts an accent from its letter or cuts an emoji in two. Places are in bytes.
class LineEditor {
 public:
  enum class Step { letter, word, line };
  enum class Way { back, on };
  static constexpr std::size_t most_bytes = 8000;

  /// With the caret at its end.
  explicit LineEditor(std::string_view text = {});

  const std::string& text() const { return text_; }
  std::size_t caret() const { return caret_; }
  std::size_t selection_start() const { return std::min(caret_, anchor_); }
  std::size_t selection_end() const { return std::max(caret_, anchor_); }
  std::string selected() const {
    return text_.substr(selection_start(), selection_end() - selection_start());
  }

  void place(std::size_t byte, bool selects);
  void move(Way way, Step step, bool selects);
  void select_all();
  /// In place of the selection. Line breaks become spaces, and what does not fit is dropped.
  void insert(std::string_view text);
  /// The selection, if there is one.
  void erase(Way way, Step step);

 private:
  std::size_t next(Way way, Step step, bool erases) const;

  std::string text_;
  std::size_t caret_;
  std::size_t anchor_;
};

}  // namespace sheaf::client
