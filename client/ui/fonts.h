#pragma once

#include <imgui.h>

#include <array>
#include <set>
#include <string_view>
#include <vector>

namespace sheaf::client {

enum class Face { body, italic, small, heading, title };

/// ImGui's font atlas. It holds Latin, and grows to hold whatever else has been asked for.
class Fonts {
 public:
  ImFont* operator[](Face face) const { return faces_.at(static_cast<std::size_t>(face)); }
  /// Its letters will be there from the next frame.
  void ask_for(std::string_view text);
  /// Between frames. True if the atlas has changed, and has to be sent to the GPU again.
  bool refresh(float scale);

  /// The corners, in the atlas, of a cloudy patch that makes a flat colour look like paper.
  std::array<ImVec2, 2> mottle() const { return mottle_; }

 private:
  void build();

  std::array<ImFont*, 5> faces_{};
  std::set<ImWchar> asked_;
  std::vector<ImWchar> ranges_;  ///< ImGui keeps pointers into these.
  std::array<ImVec2, 2> mottle_;
  float scale_ = 0;
  bool grown_ = false;
};

}  // namespace sheaf::client
