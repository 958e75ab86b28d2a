#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/ui/paper.h"

namespace sheaf::client {

/// Writers wrap their files for an editor. Blank lines part paragraphs, and only a short line keeps its
/// break.
std::vector<std::string> paragraphs_of(std::string_view text);

/// A page that lies over the world until the player has done with it.
struct Page {
  struct Choice {
    std::string label;
    std::function<void()> take;
  };

  std::string title;
  std::string text;
  std::vector<Choice> choices;
  /// If it is set, the page has a line to write on, and this gets what was written.
  std::function<void(const std::string&)> answer;
  bool wants_number = false;
  std::string draft;
  std::shared_ptr<const Picture> picture;
  int frames = 0;  ///< For which it has been shown.

  /// ImGui takes a few frames to find its size.
  bool has_settled() const { return frames > 3; }
  /// False once it has been answered or closed.
  bool show(Paper& paper);
};

}  // namespace sheaf::client
