#include "client/ui/panel_sheet.h"

#include <SDL2/SDL_scancode.h>
#include <imgui_internal.h>

#include <algorithm>

#include "client/ui/dials.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

using PartKind = Panel::Part::Kind;

constexpr float panel_width = 620;

int presses_of(ImGuiKey key, bool repeats = true) {
  return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), repeats) ? 1 : 0;
}

/// The face that is the letter or, failing that, the next that begins with it.
std::optional<std::size_t> face_typed(const Panel::Part& dial, ImWchar letter) {
  std::array<char, 5> bytes{};
  const std::string typed = folded(ImTextCharToUtf8(bytes.data(), letter));
  std::optional<std::size_t> found;
  for (std::size_t on = 1; on <= dial.faces.size(); ++on) {
    const std::size_t face = (dial.index + on) % dial.faces.size();
    const std::string name = folded(dial.faces[face]);
    if (name == typed) return face;
    if (!found && name.starts_with(typed)) found = face;
  }
  return found;
}

}  // namespace

PanelSheet::Worked PanelSheet::show(Paper& paper, const Panel& panel) {
  ++frames_;
  Worked worked;
  std::vector<const Panel::Part*> parts;
  for (const std::vector<Panel::Part>& row : panel.rows) {
    for (const Panel::Part& part : row) parts.push_back(&part);
  }
  const std::size_t focus = hear_keys(parts, worked);
  paper.veil(0.45F);
  paper.page("panel", panel_width, [&] {
    scale_ = ImGui::GetWindowWidth() / panel_width;
    ImGui::PushItemFlag(ImGuiItemFlags_NoNav | ImGuiItemFlags_NoTabStop, true);
    if (!panel.title.empty()) paper.heading(panel.title);
    paper.scroll(paper.screen().y - 250, [&] {
      if (const int pages = presses_of(ImGuiKey_PageDown) - presses_of(ImGuiKey_PageUp); pages != 0) {
        ImGui::SetScrollY(ImGui::GetScrollY() + 0.8F * static_cast<float>(pages) * ImGui::GetWindowHeight());
      }
      for (std::size_t number = 0; const std::vector<Panel::Part>& row : panel.rows) {
        const std::string id = std::to_string(number);
        const std::size_t first = std::exchange(number, number + row.size());
        if (!ImGui::BeginTable(id.c_str(), static_cast<int>(row.size()), ImGuiTableFlags_SizingStretchSame))
          continue;
        for (std::size_t each = first; each < number; ++each) {
          ImGui::TableNextColumn();
          ImGui::PushID(static_cast<int>(each));
          show_part(paper, *parts[each], each, each == focus, worked);
          ImGui::PopID();
        }
        ImGui::EndTable();
      }
    });
    if (std::ranges::count(parts, PartKind::dial, &Panel::Part::kind) > 0) {
      paper.centred({"Up and Down turn a dial, and Tab moves on.", Face::small, ink::faint});
    }
    worked.closed = paper.button(-1, "Close", Paper::Button::quiet) || worked.closed;
    mark_focus(focus == parts.size(), true);
    ImGui::PopItemFlag();
  });
  shown_ = {{"title", panel.title}, {"parts", std::exchange(parts_shown_, {})}, {"focus", focus}};
  return worked;
}

std::size_t PanelSheet::hear_keys(const std::vector<const Panel::Part*>& parts, Worked& worked) {
  std::vector<std::size_t> stops;
  for (std::size_t number = 0; number <= parts.size(); ++number) {
    if (number == clicked_) stop_ = stops.size();
    if (number == parts.size() || parts[number]->is_control()) stops.push_back(number);
  }
  clicked_.reset();
  const std::size_t before = stop_ = std::min(stop_, stops.size() - 1);
  const auto move = [&](int by) { stop_ = (stop_ + stops.size() * 4 + by) % stops.size(); };
  const auto dial = [&]() -> const Panel::Part* {
    return stops[stop_] < parts.size() && parts[stops[stop_]]->kind == PartKind::dial ? parts[stops[stop_]]
                                                                                      : nullptr;
  };
  const auto press = [&] {
    if (stops[stop_] == parts.size()) {
      worked.closed = true;
    } else if (dial() != nullptr) {
      move(1);
    } else {
      worked.gestures.push_back({stops[stop_]});
    }
  };

  const ImGuiIO& io = ImGui::GetIO();
  for (const ImWchar letter : io.InputQueueCharacters) {
    if (letter == ' ') {
      press();
    } else if (const auto face = dial() != nullptr ? face_typed(*dial(), letter) : std::nullopt) {
      worked.gestures.push_back({stops[stop_], 0, face});
      // So that a combination can be typed straight through.
      if (count_characters(dial()->faces[*face]) == 1) move(1);
    }
  }
  // KeyShift is as the keyboard is now, which may be some events on from the Tab.
  const bool shifted = io.KeysDown[SDL_SCANCODE_LSHIFT] || io.KeysDown[SDL_SCANCODE_RSHIFT];
  const int up = presses_of(ImGuiKey_UpArrow) - presses_of(ImGuiKey_DownArrow);
  if (up != 0 && dial() != nullptr) worked.gestures.push_back({stops[stop_], up});
  move((dial() == nullptr ? -up : 0) + presses_of(ImGuiKey_RightArrow) - presses_of(ImGuiKey_LeftArrow) +
       presses_of(ImGuiKey_Tab) * (shifted ? -1 : 1));
  // The key that opened the panel is not for it.
  if (frames_ > 1 && presses_of(ImGuiKey_Enter, false) + presses_of(ImGuiKey_KeyPadEnter, false) > 0) press();
  stop_has_moved_ = stop_ != before;
  return stops[stop_];
}

void PanelSheet::show_part(Paper& paper, const Panel::Part& part, std::size_t number, bool focused,
                           Worked& worked) {
  std::optional<Gesture> gesture;
  switch (part.kind) {
    case PartKind::text:
      paper.centred({part.text, part.italic ? Face::italic : Face::body});
      break;
    case PartKind::picture:
      paper.picture(pictures_.try_emplace(part.pixels, *part.pixels).first->second,
                    static_cast<float>(part.height));
      break;
    case PartKind::lamp:
      show_lamp(part.lit, scale_);
      break;
    case PartKind::button:
      if (paper.button(0, part.text)) gesture.emplace();
      break;
    case PartKind::dial:
      gesture =
          show_dial(paper, part, turned_.try_emplace(number, part.index).first->second, focused, scale_);
      break;
  }
  mark_focus(focused, part.kind == PartKind::button);
  const ImVec2 middle = ImRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax()).GetCenter();
  parts_shown_.emplace_back(Dict{{"text", part.kind == PartKind::dial ? part.faces[part.index] : part.text},
                                 {"lit", part.lit},
                                 {"at", List{std::lround(middle.x), std::lround(middle.y)}}});
  if (part.kind == PartKind::dial || part.kind == PartKind::lamp) show_legend(paper, part);
  if (!gesture) return;
  gesture->part = number;
  worked.gestures.push_back(*gesture);
  clicked_ = number;
}

void PanelSheet::mark_focus(bool focused, bool ringed) {
  if (!focused) return;
  if (stop_has_moved_) ImGui::SetScrollHereY();
  if (!ringed) return;
  ImRect ring(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  ring.Expand(-scale_);
  ImGui::GetWindowDrawList()->AddRect(ring.Min, ring.Max, ink::faded(ink::red, 0.65F), 0, 0, 1.5F * scale_);
}

}  // namespace sheaf::client
