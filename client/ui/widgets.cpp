#include "client/ui/widgets.h"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace sheaf::client {
namespace {

constexpr float label_share = 0.45F;
/// Nobody may be taking them.
constexpr std::size_t most_spots = 500;

/// ImGui has one context, and these go with it.
std::vector<Spot> spots;

float room_on(const Paper& paper) {
  return ImGui::GetContentRegionAvail().x / paper.scale();
}

/// An area that can be pressed, and on which words are then written.
class Patch {
 public:
  Patch(Paper& paper, std::string_view id, glm::vec2 size, const std::string& label)
      : paper_(paper), scale_(paper.scale()), size_(size), start_(ImGui::GetCursorScreenPos()) {
    ImGui::PushID(id.data(), id.data() + id.size());
    const Paper::Touch touch = paper.control(0, {std::max(size.x * scale_, 1.0F), size.y * scale_});
    ImGui::PopID();
    pressed = touch.pressed;
    has_focus = touch.focused;
    is_held = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    is_lit = has_focus || touch.hovered;
    if (is_lit) list().AddRectFilled(at({0, 0}), at(size), ink::faded(ink::red, 0.08F), 3 * scale_);
    if (has_focus) list().AddRect(at({0, 0}), at(size), ink::faded(ink::red, 0.8F), 3 * scale_, 0, scale_);
    mark_spot(label);
  }

  static ImDrawList& list() { return *ImGui::GetWindowDrawList(); }
  ImVec2 at(glm::vec2 point) const {
    return {std::round(start_.x + point.x * scale_), std::round(start_.y + point.y * scale_)};
  }
  float pointer_x() const { return (ImGui::GetMousePos().x - start_.x) / scale_; }
  float thickness() const { return scale_; }

  /// On one line, centred in height. `align` is the share of its width that is left of `x`.
  void write(const Words& words, float x, float align, float room) const {
    const glm::vec2 own = paper_.measure(words);
    const float left = x - align * std::min(own.x, room);
    list().PushClipRect(at({left, 0}), at({left + room, size_.y}), true);
    paper_.draw(list(), at({left, (size_.y - own.y) / 2}), words);
    list().PopClipRect();
  }

  /// -1 or 1 if left or right has just been pressed on it, which then moves the focus nowhere.
  int nudge() const {
    if (!ImGui::IsItemFocused()) return 0;
    const int across = turn_asked();
    if (across != 0) ImGui::NavMoveRequestCancel();
    return across;
  }

  bool pressed = false;
  bool has_focus = false;
  bool is_held = false;
  bool is_lit = false;

 private:
  Paper& paper_;
  float scale_;
  glm::vec2 size_;
  ImVec2 start_;
};

float line_height(Paper& paper, Face face = Face::body) {
  return paper.measure({"Hg", face}).y + 6;
}

/// A setting's line, with its label written at the left.
Patch setting(Paper& paper, const std::string& label) {
  const float room = room_on(paper);
  const Patch patch(paper, label, {room, line_height(paper)}, label);
  patch.write({label}, 8, 0, room * label_share + 40);
  return patch;
}

/// Starts a new line unless something of that width fits on this one.
void make_room(const Paper& paper, float width) {
  if (ImGui::GetCurrentWindow()->DC.CurrLineSize.y > 0 && room_on(paper) < width) ImGui::NewLine();
}

void bind_book(const Paper& paper, ImU32 cover) {
  const float scale = paper.scale();
  const ImVec2 low = ImGui::GetWindowPos();
  const ImVec2 high(low.x + ImGui::GetWindowWidth(), low.y + ImGui::GetWindowHeight());
  const auto around = [&](float across, float down, ImU32 colour, float rounding) {
    ImGui::GetBackgroundDrawList()->AddRectFilled({low.x - across * scale, low.y - down * scale},
                                                  {high.x + across * scale, high.y + down * scale}, colour,
                                                  rounding * scale);
  };
  paper.binding(*ImGui::GetBackgroundDrawList(), {low.x - 22 * scale, low.y - 13 * scale},
                {high.x + 22 * scale, high.y + 13 * scale}, cover);
  for (const float leaf : {9.0F, 6.0F, 3.0F}) {
    around(leaf + 1, 3 - leaf / 3, ink::faint, 1);
    around(leaf, 3 - leaf / 3, ink::paper, 1);
  }
}

void shade_gutter(const Paper& paper) {
  const ImVec2 low = ImGui::GetWindowPos();
  const float middle = std::round(low.x + ImGui::GetWindowWidth() / 2);
  const float foot = low.y + ImGui::GetWindowHeight();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImU32 clear = ink::faded(ink::night, 0);
  list.PushClipRectFullScreen();
  for (const auto& [width, depth] : {std::pair(46.0F, 0.16F), std::pair(9.0F, 0.3F)}) {
    const ImU32 dark = ink::faded(ink::night, depth);
    const float reach = width * paper.scale();
    list.AddRectFilledMultiColor({middle - reach, low.y}, {middle, foot}, clear, dark, dark, clear);
    list.AddRectFilledMultiColor({middle, low.y}, {middle + reach, foot}, dark, clear, clear, dark);
  }
  list.PopClipRect();
}

}  // namespace

void scope(std::string_view id, const Contents& contents) {
  ImGui::PushID(id.data(), id.data() + id.size());
  contents();
  ImGui::PopID();
}

void row(Paper& paper, std::string_view id, const std::vector<Cell>& cells) {
  scope(id, [&] {
    if (!ImGui::BeginTable("row", static_cast<int>(cells.size()), ImGuiTableFlags_NoClip)) return;
    for (const Cell& cell : cells) {
      cell.width > 0
          ? ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, cell.width * paper.scale())
          : ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, 1);
    }
    for (const Cell& cell : cells) {
      ImGui::TableNextColumn();
      if (cell.contents) cell.contents();
    }
    ImGui::EndTable();
  });
}

void rule(Paper& paper) {
  const ImVec2 start = ImGui::GetCursorScreenPos();
  const float scale = paper.scale();
  ImGui::GetWindowDrawList()->AddRectFilled({start.x, start.y + scale},
                                            {start.x + ImGui::GetContentRegionAvail().x, start.y + 2 * scale},
                                            ink::faded(ink::faint, 0.35F));
  paper.gap(3);
}

void pane(Paper& paper, const char* id, float height, const Contents& contents) {
  ImGui::BeginChild(id, {0, height * paper.scale()}, false,
                    ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NavFlattened);
  contents();
  ImGui::EndChild();
}

float room_below(const Paper& paper) {
  return ImGui::GetContentRegionAvail().y / paper.scale();
}

float book_page_height(const Paper& paper) {
  return std::min(paper.screen().y - 170, 520.0F);
}

void book(Paper& paper, const char* id, ImU32 cover, const Contents& left, const Contents& right) {
  const auto leaf = [&](const char* side, const Contents& contents) {
    return Cell{0, [&paper, side, &contents] { pane(paper, side, book_page_height(paper), contents); }};
  };
  paper.page(id, std::min(paper.screen().x - 70, 940.0F), [&] {
    bind_book(paper, cover);
    shade_gutter(paper);
    row(paper, "leaves", {leaf("left", left), {64, {}}, leaf("right", right)});
  });
}

void focus_first() {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  const ImGuiWindow* root = context.CurrentWindow->RootWindow;
  const bool is_taken =
      context.NavWindow != nullptr && context.NavWindow->RootWindow == root && context.NavId != 0;
  if (is_taken && !root->Appearing) return;
  ImGui::FocusWindow(context.CurrentWindow->RootWindowForNav);
  ImGui::SetFocusID(ImGui::GetItemID(), context.CurrentWindow);
  ImGui::GetCurrentContext()->NavDisableHighlight = false;
}

bool action(Paper& paper, std::string_view label, bool is_chosen) {
  Words words{std::string(label), Face::italic};
  const glm::vec2 size(paper.measure(words).x + 16, line_height(paper, Face::italic));
  make_room(paper, size.x);
  const Patch patch(paper, label, size, words.text);
  words.colour = patch.is_lit || is_chosen ? ink::red : ink::blue;
  patch.write(words, 8, 0, size.x);
  if (is_chosen)
    Patch::list().AddRectFilled(patch.at({8, size.y - 3}), patch.at({size.x - 8, size.y - 1}), ink::red);
  ImGui::SameLine(0, 2 * patch.thickness());
  return patch.pressed;
}

void end_line() {
  ImGui::NewLine();
}

bool list_entry(Paper& paper, std::string_view id, const Words& title, const std::string& note,
                bool is_chosen) {
  const glm::vec2 size(room_on(paper), line_height(paper, title.face));
  const Patch patch(paper, id, size, title.text);
  const Words aside{note, Face::small, ink::faint};
  const float aside_width = note.empty() ? 0 : std::min(paper.measure(aside).x, size.x / 2);
  if (is_chosen) Patch::list().AddCircleFilled(patch.at({9, size.y / 2}), 4 * patch.thickness(), ink::red, 4);
  patch.write({title.text, title.face, patch.is_lit || is_chosen ? ink::red : title.colour}, 20, 0,
              size.x - aside_width - 36);
  if (!note.empty()) patch.write(aside, size.x - 8, 1, aside_width + 1);
  return patch.pressed;
}

bool tabs(Paper& paper, std::span<const std::string> labels, std::size_t& chosen) {
  const std::size_t before = chosen;
  for (std::size_t index = 0; index < labels.size(); ++index) {
    ImGui::PushID(static_cast<int>(index));
    if (action(paper, labels[index], index == before)) chosen = index;
    ImGui::PopID();
  }
  end_line();
  return chosen != before;
}

bool toggle(Paper& paper, const std::string& label, bool& value) {
  const float right = room_on(paper) - 10;
  const float middle = line_height(paper) / 2;
  const Patch patch = setting(paper, label);
  ImDrawList& list = Patch::list();
  value = value != patch.pressed;
  list.AddRect(patch.at({right - 16, middle - 8}), patch.at({right, middle + 8}), ink::faint, 0, 0,
               patch.thickness());
  if (value) {
    const std::array tick{patch.at({right - 13, middle - 1}), patch.at({right - 8, middle + 5}),
                          patch.at({right + 2, middle - 10})};
    list.AddPolyline(tick.data(), tick.size(), ink::red, 0, 2.4F * patch.thickness());
  }
  return patch.pressed;
}

bool chooser(Paper& paper, const std::string& label, std::span<const std::string> choices,
             std::size_t& chosen) {
  const float right = room_on(paper) - 10;
  const float left = right * (label_share + 0.1F);
  const float middle = line_height(paper) / 2;
  const Patch patch = setting(paper, label);
  const bool is_back = ImGui::IsItemHovered() && !patch.has_focus && std::abs(patch.pointer_x() - left) < 30;
  const int steps = patch.pressed ? (is_back ? -1 : 1) : patch.nudge();
  chosen = (chosen + choices.size() + steps) % choices.size();
  for (const auto& [tip, base] : {std::pair(left, left + 7), std::pair(right, right - 7)}) {
    Patch::list().AddTriangleFilled(patch.at({tip, middle}), patch.at({base, middle - 5}),
                                    patch.at({base, middle + 5}), patch.is_lit ? ink::red : ink::faint);
  }
  patch.write({choices[chosen], Face::italic, ink::blue}, (left + right) / 2, 0.5F, right - left - 20);
  return steps != 0;
}

bool slider(Paper& paper, const std::string& label, double& value, double least, double most, double step,
            const std::string& shown) {
  const float room = room_on(paper);
  const float left = room * (label_share + 0.08F);
  const float right = room - 66;
  const float middle = line_height(paper) / 2;
  const Patch patch = setting(paper, label);
  const double before = value;
  if (patch.is_held && patch.pointer_x() > left - 12) {
    value = least + step * std::round((most - least) * (patch.pointer_x() - left) / (right - left) / step);
  }
  value = std::clamp(value + step * patch.nudge(), least, most);
  const float knob = std::lerp(left, right, static_cast<float>((value - least) / (most - least)));
  ImDrawList& list = Patch::list();
  list.AddRectFilled(patch.at({left, middle - 1}), patch.at({right, middle + 1}),
                     ink::faded(ink::faint, 0.4F));
  list.AddRectFilled(patch.at({left, middle - 1}), patch.at({knob, middle + 1}), ink::red);
  list.AddCircleFilled(patch.at({knob, middle}), 7 * patch.thickness(), ink::red, 4);
  patch.write({shown, Face::small, ink::faint}, room - 8, 1, 52);
  return value != before;
}

int turn_asked() {
  const ImVec2 amount = ImGui::GetNavInputAmount2d(
      ImGuiNavDirSourceFlags_Keyboard | ImGuiNavDirSourceFlags_PadDPad, ImGuiInputReadMode_Repeat);
  return static_cast<int>(glm::sign(amount.x));
}

void mark_spot(const std::string& label) {
  const ImVec2 centre = ImGui::GetCurrentContext()->LastItemData.Rect.GetCenter();
  if (ImGui::IsItemVisible() && spots.size() < most_spots)
    spots.push_back({label, {centre.x, centre.y}, ImGui::IsItemFocused()});
}

std::vector<Spot> take_spots() {
  return std::exchange(spots, {});
}

}  // namespace sheaf::client
