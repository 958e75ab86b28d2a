#pragma once

#include <optional>

#include "client/ui/widgets.h"

namespace sheaf::client {

/// The fields on a page, and which of them has the keyboard.
class Form {
 public:
  struct Field {
    const char* label;
    std::string& text;
    bool is_secret = false;
  };

  /// For a new page, or one that is to be tried again.
  void restart() { is_starting_ = true; }
  /// Before anything else on the page.
  void begin();
  /// The first that is empty gets the keyboard, and Enter moves it on. True for Enter in the last.
  bool fields(Paper& paper, const std::vector<Field>& fields);

 private:
  bool is_starting_ = true;
  bool is_first_frame_ = false;
  std::optional<std::size_t> wanted_;
  std::optional<std::size_t> next_;  ///< It waits for a frame without Enter, which it would take as its own.
};

bool form_button(Paper& paper, const std::string& label, Paper::Button kind = Paper::Button::boxed);

}  // namespace sheaf::client
