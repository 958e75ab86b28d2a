#pragma once

#include "client/scripting/panel.h"
#include "client/ui/paper.h"

namespace sheaf::client {

/// Shows one panel for as long as it is open, and works it by mouse and keyboard.
class PanelSheet {
 public:
  struct Worked {
    std::vector<Gesture> gestures;
    bool closed = false;
  };

  Worked show(Paper& paper, const Panel& panel);
  /// For the screen log: the title, each part's text, and where each control is. Null until it has settled.
  Value describe() const { return frames_ > 3 ? Value(shown_) : Value(); }

 private:
  /// Gives the part that has the keyboard, or the number of parts for the button that closes the panel.
  std::size_t hear_keys(const std::vector<const Panel::Part*>& parts, Worked& worked);
  void show_part(Paper& paper, const Panel::Part& part, std::size_t number, bool focused, Worked& worked);
  void mark_focus(bool focused, bool ringed);

  std::size_t stop_ = 0;                ///< Of the keyboard, among the controls.
  std::optional<std::size_t> clicked_;  ///< The part that the keyboard is to go to.
  bool stop_has_moved_ = false;
  float scale_ = 1;
  int frames_ = 0;
  std::map<std::size_t, float> turned_;  ///< By part.
  std::map<std::shared_ptr<const Pixels>, Picture> pictures_;
  List parts_shown_;
  Dict shown_;
};

}  // namespace sheaf::client
