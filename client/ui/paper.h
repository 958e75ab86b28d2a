#pragma once

#include <imgui.h>

#include <functional>
#include <glm/glm.hpp>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "client/ui/field.h"
#include "client/ui/picture.h"
#include "client/view/window.h"
#include "package/look.h"

namespace sheaf::client {

/// The colours in force, which `Paper::dress` changes. Read them when drawing, and keep no copy.
namespace ink {
inline ImU32 black = IM_COL32(44, 32, 24, 255);
inline ImU32 faint = IM_COL32(112, 90, 66, 255);
inline ImU32 red = IM_COL32(142, 42, 30, 255);
inline ImU32 blue = IM_COL32(38, 66, 106, 255);
inline ImU32 paper = IM_COL32(246, 237, 214, 255);
inline ImU32 leather = IM_COL32(96, 44, 32, 255);
inline ImU32 gilt = IM_COL32(214, 176, 98, 255);
inline ImU32 night = IM_COL32(22, 17, 14, 255);

ImU32 faded(ImU32 colour, float opacity);
}  // namespace ink

/// A run of text in one face and colour.
struct Words {
  std::string text;
  Face face = Face::body;
  ImU32 colour = ink::black;
};

/// ImGui, dressed as ink on paper. Lengths are in points, of which a window is about 720 high.
/// Text goes through Words, which is never a format string or an id, and may be in any script.
class Paper {
 public:
  enum class Button { boxed, quiet };
  /// How a control is being worked.
  struct Touch {
    bool pressed = false;  ///< By a click, Enter, Space or the gamepad.
    bool hovered = false;
    bool focused = false;  ///< It has the keyboard, which was used since the mouse was.
  };
  static constexpr float least_ui_scale = 0.75F;
  static constexpr float most_ui_scale = 1.5F;

  explicit Paper(const Window& window);
  Paper(const Paper&) = delete;
  Paper& operator=(const Paper&) = delete;
  ~Paper();

  void hear(const SDL_Event& event);
  void begin_frame();
  void end_frame();
  glm::vec2 screen() const;
  /// Pixels in a point. It follows the window's size, times the UI scale.
  float scale() const { return scale_; }
  ImVec2 pixels(glm::vec2 points) const;
  /// From the next frame. A page that no longer fits the window scrolls.
  void set_ui_scale(float scale);
  /// From the next frame. It starts with the look of the standard UI package.
  void dress(Look look) { next_look_ = std::move(look); }

  /// A sheet in the middle of the screen, as tall as what `contents` puts on it.
  void page(const char* id, float width, const std::function<void()>& contents);
  /// A strip of paper with its top left corner `at`, for the things that `contents` puts on it.
  void strip(const char* id, glm::vec2 at, float width, const std::function<void()>& contents);

  // These go on a page or a strip, each under the last.
  void centred(const Words& words);
  void paragraph(const Words& words);
  /// A heading over an ornament.
  void heading(std::string_view text);
  /// As large as the page is wide, or as `height` allows.
  void picture(const Picture& picture, float height) const;
  void gap(float height) const;
  /// Scrolls if `contents` is taller than `height`.
  void scroll(float height, const std::function<void()>& contents) const;
  bool button(int id, std::string_view label, Button kind = Button::boxed);
  /// True when Enter is pressed in it.
  bool field(const char* id, std::string& text, ImGuiInputTextFlags flags = 0);
  /// A field that has the keyboard from its first frame, and keeps it.
  bool focused_field(const char* id, std::string& text, ImGuiInputTextFlags flags = 0);

  // These are for making controls. Places and sizes are in pixels.
  /// Takes room for a control that the mouse, Tab, the arrows and the gamepad can reach.
  Touch control(int id, ImVec2 size) const;
  /// Marks the last control as having the keyboard.
  void mark_focus() const;
  void sheet(ImDrawList& list, ImVec2 low, ImVec2 high, float opacity = 1) const;
  /// A sheet with a ruled border and ornaments in its corners.
  void ruled_sheet(ImDrawList& list, ImVec2 low, ImVec2 high) const;
  /// The board of a book. With `tooled`, it has the gilt of a front cover.
  void binding(ImDrawList& list, ImVec2 low, ImVec2 high, ImU32 colour, bool tooled = false) const;
  /// `wrap` is in points, as it is for `measure`.
  void draw(ImDrawList& list, ImVec2 at, const Words& words, float wrap = 0, float opacity = 1);

  // These go straight over the world, under any page.
  glm::vec2 measure(const Words& words, float wrap = 0);
  /// False while `measure` gives only a guess, as it does for a frame or two in most scripts but Latin.
  bool has_measured(const Words& words, float wrap);
  void write(glm::vec2 at, const Words& words, float opacity = 1, float wrap = 0);
  void scrap(glm::vec2 at, glm::vec2 size, float opacity) const;
  /// Words side by side on a scrap. `anchor` is the point of it that is `at`: (0.5, 1) is the middle of its
  /// foot.
  void tag(glm::vec2 at, glm::vec2 anchor, const std::vector<Words>& words, float opacity = 1);
  void ring(glm::vec2 centre, glm::vec2 radii, float from, float to, float opacity) const;
  void veil(float opacity) const;

 private:
  bool show_field(const char* id, std::string& text, ImGuiInputTextFlags flags, bool takes_keyboard);
  void set(const Words& words, bool is_centred);
  void wear(const Look& look);
  const Picture* art(const std::string& name) const;
  /// Repeats an image over a rectangle. False if the look has none of that name.
  bool tile(ImDrawList& list, const std::string& name, ImVec2 low, ImVec2 high, ImU32 colour) const;

  Fonts fonts_;
  Fields fields_;
  std::optional<Look> next_look_;
  std::map<std::string, Picture> art_;
  bool by_keyboard_ = false;
  std::optional<glm::vec2> pointer_;
  float ui_scale_ = 1;
  glm::ivec2 size_{1};
  float scale_ = 1;
  const Window& window_;
};

}  // namespace sheaf::client
