#include "client/ui/field.h"

#include <SDL2/SDL_clipboard.h>
#include <imgui_internal.h>

#include "client/ui/paper.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

using Step = LineEditor::Step;
using Way = LineEditor::Way;

bool is_enter(const SDL_Keysym& key) {
  return key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER;
}

std::string starred(std::string_view text) {
  std::string stars(count_characters(text), '*');
  return stars;
}

}  // namespace

float Fields::Shown::place_of(std::size_t byte) const {
  const auto after = std::ranges::lower_bound(letters, byte, {}, &Shaped::Letter::byte);
  if (after != letters.begin()) return std::prev(after)->ends;
  return letters.empty() ? 0 : after->begins;
}

std::size_t Fields::Shown::byte_at(float x) const {
  std::size_t nearest = text.size();
  for (const Shaped::Letter& letter : letters) {
    if (std::abs(place_of(letter.byte) - x) < std::abs(place_of(nearest) - x)) nearest = letter.byte;
  }
  return nearest;
}

void Fields::hear(const SDL_Event& event) {
  if (event.type == SDL_TEXTINPUT) {
    composing_.clear();
    typed_.emplace_back(std::string(event.text.text));
  } else if (event.type == SDL_TEXTEDITING) {
    composing_ = one_line(event.edit.text);
  } else if (event.type == SDL_TEXTEDITING_EXT) {
    composing_ = one_line(event.editExt.text);
    SDL_free(event.editExt.text);
  } else if (event.type == SDL_KEYDOWN && composing_.empty()) {
    SDL_Keysym key = event.key.keysym;
    // A gamepad's button comes as a key that has only its place.
    if (key.sym == SDLK_UNKNOWN) key.sym = SDL_GetKeyFromScancode(key.scancode);
    if (event.key.repeat == 0 || !is_enter(key)) typed_.emplace_back(key);
  }
}

bool Fields::show(Fonts& fonts, ImGuiID id, std::string& text, ImGuiInputTextFlags flags,
                  bool takes_keyboard) {
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  const ImVec2 low = ImGui::GetCursorScreenPos();
  const ImRect box(
      low, {low.x + ImGui::GetContentRegionAvail().x, low.y + fonts.line_height(Face::body) + 2 * padding.y});
  ImGui::ItemSize(box, padding.y);
  if (!ImGui::ItemAdd(box, id, nullptr, ImGuiItemFlags_Inputable) && !takes_keyboard) return false;
  const bool hovered = ImGui::ItemHoverable(box, id);
  if (hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
  const bool is_secret = (flags & ImGuiInputTextFlags_Password) != 0;
  const ImVec2 at(low.x + padding.x, low.y + padding.y);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(box.Min, box.Max, ImGui::GetColorU32(ImGuiCol_FrameBg));
  list.PushClipRect({at.x - 1, box.Min.y}, {box.Max.x - padding.x / 2, box.Max.y}, true);

  bool entered = false;
  if (take_keyboard(id, text, hovered, takes_keyboard)) {
    if (text != editor_.text()) editor_ = LineEditor(text);
    entered = edit(flags);
    if (std::exchange(text, editor_.text()) != editor_.text()) ImGui::MarkItemEdited(id);
    lay_out(fonts, is_secret);
    const ImGuiIO& io = ImGui::GetIO();
    if (io.MouseDown[0] && !is_secret && shown_.text == text) {
      editor_.place(shown_.byte_at(io.MousePos.x - at.x + scrolled_), !io.MouseClicked[0] || io.KeyShift);
    }
    draw_active(fonts, at, box.GetWidth() - 2 * padding.x);
  } else {
    fonts.draw_edited(list, at, is_secret ? starred(text) : text, ink::black);
  }
  list.PopClipRect();
  if (entered) ImGui::ClearActiveID();
  return entered;
}

bool Fields::take_keyboard(ImGuiID id, const std::string& text, bool hovered, bool at_end) {
  ImGuiContext& context = *ImGui::GetCurrentContext();
  const bool clicked = context.IO.MouseClicked[0];
  if (context.ActiveId == id && clicked && !hovered) ImGui::ClearActiveID();
  // ImGui heeds Enter only once an arrow has been pressed.
  const bool by_enter =
      context.NavId == id && context.ActiveId == 0 && std::ranges::any_of(typed_, [](const auto& each) {
        return each.index() == 1 && is_enter(std::get<SDL_Keysym>(each));
      });
  const bool by_keys = by_enter || context.NavActivateInputId == id || context.NavActivateId == id;
  const bool is_free = at_end && context.ActiveId == 0 && !ImGui::IsAnyMouseDown();
  if (context.ActiveId != id && (by_keys || is_free || (clicked && hovered))) {
    ImGui::SetActiveID(id, context.CurrentWindow);
    ImGui::SetFocusID(id, context.CurrentWindow);
    ImGui::FocusWindow(context.CurrentWindow);
    context.ActiveIdUsingNavDirMask |= 1U << ImGuiDir_Left | 1U << ImGuiDir_Right;
    context.ActiveIdUsingKeyInputMask |= 1U << ImGuiKey_Home | 1U << ImGuiKey_End;
    editor_ = LineEditor(text);
    if (by_keys && !at_end) editor_.select_all();
    // The Enter or the space that brought the keyboard here is not for the text.
    std::erase_if(typed_, [&](const auto& each) { return each.index() == 1 || context.NavActivateId == id; });
    composing_.clear();
    shown_ = {};
    scrolled_ = 0;
    last_edit_ = context.Time;
  }
  if (context.ActiveId != id) return false;
  context.ActiveIdAllowOverlap = !context.IO.MouseDown[0];
  context.WantTextInputNextFrame = 1;
  return true;
}

bool Fields::edit(ImGuiInputTextFlags flags) {
  for (const auto& each : std::exchange(typed_, {})) {
    last_edit_ = ImGui::GetTime();
    if (const auto* key = std::get_if<SDL_Keysym>(&each)) {
      if (is_enter(*key)) return true;
      press(*key, flags);
    } else {
      type(std::get<std::string>(each), flags);
    }
  }
  return false;
}

void Fields::type(std::string text, ImGuiInputTextFlags flags) {
  if ((flags & ImGuiInputTextFlags_CharsDecimal) != 0) {
    std::erase_if(text, [](char letter) {
      return std::string_view("0123456789.+-").find(letter) == std::string::npos;
    });
  }
  if (!text.empty() && (flags & ImGuiInputTextFlags_ReadOnly) == 0) editor_.insert(text);
}

void Fields::press(const SDL_Keysym& key, ImGuiInputTextFlags flags) {
  const bool shift = (key.mod & KMOD_SHIFT) != 0;
  const bool control = (key.mod & KMOD_CTRL) != 0 && (key.mod & KMOD_ALT) == 0;
  const bool may_change = (flags & ImGuiInputTextFlags_ReadOnly) == 0;
  // On a Cyrillic or Greek layout, the key in the place of C gives another letter.
  const auto is_shortcut = [&](SDL_Keycode letter, SDL_Scancode place) {
    return control && (key.sym == letter || (key.sym > SDLK_DELETE && key.scancode == place));
  };
  const Step step = control ? Step::word : Step::letter;
  const bool runs_back = !shown_.letters.empty() && shown_.letters[0].ends < shown_.letters[0].begins;
  const bool cuts = is_shortcut(SDLK_x, SDL_SCANCODE_X);
  if (key.sym == SDLK_LEFT || key.sym == SDLK_RIGHT) {
    editor_.move((key.sym == SDLK_LEFT) != runs_back ? Way::back : Way::on, step, shift);
  } else if (key.sym == SDLK_HOME || key.sym == SDLK_END) {
    editor_.move(key.sym == SDLK_HOME ? Way::back : Way::on, Step::line, shift);
  } else if ((key.sym == SDLK_BACKSPACE || key.sym == SDLK_DELETE) && may_change) {
    editor_.erase(key.sym == SDLK_BACKSPACE ? Way::back : Way::on, step);
  } else if (is_shortcut(SDLK_a, SDL_SCANCODE_A)) {
    editor_.select_all();
  } else if (is_shortcut(SDLK_v, SDL_SCANCODE_V) || (shift && key.sym == SDLK_INSERT)) {
    type(std::unique_ptr<char, void (*)(void*)>(SDL_GetClipboardText(), SDL_free).get(), flags);
  } else if (cuts || is_shortcut(SDLK_c, SDL_SCANCODE_C)) {
    if (editor_.selected().empty() || (flags & ImGuiInputTextFlags_Password) != 0) return;
    SDL_SetClipboardText(editor_.selected().c_str());
    if (cuts && may_change) editor_.insert("");
  }
}

void Fields::lay_out(Fonts& fonts, bool is_secret) {
  Shown next{editor_.text(), {}, editor_.caret(), {editor_.selection_start(), editor_.selection_end()}};
  if (!composing_.empty()) {
    next.text.insert(next.caret, composing_);
    next.marked = {next.caret, next.caret + composing_.size()};
    next.caret = next.marked.second;
  }
  if (is_secret) {
    for (std::size_t* byte : {&next.caret, &next.marked.first, &next.marked.second})
      *byte = count_characters(std::string_view(next.text).substr(0, *byte));
    next.text = starred(next.text);
  }
  if (auto letters = fonts.letters(next.text)) {
    next.letters = std::move(*letters);
    shown_ = std::move(next);
  }
}

void Fields::draw_active(Fonts& fonts, ImVec2 at, float width) {
  const float height = fonts.line_height(Face::body);
  const float caret = shown_.place_of(shown_.caret);
  float whole = 0;
  for (const Shaped::Letter& letter : shown_.letters) whole = std::max({whole, letter.begins, letter.ends});
  scrolled_ = std::clamp(std::min(scrolled_, whole - width), caret - width, caret);
  scrolled_ = std::round(std::max(scrolled_, 0.0F));
  at.x -= scrolled_;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float stroke = std::max(std::round(height / 20), 1.0F);
  for (const Shaped::Letter& letter : shown_.letters) {
    if (letter.byte < shown_.marked.first || letter.byte >= shown_.marked.second) continue;
    const auto [left, right] = std::minmax(letter.begins, letter.ends);
    list.AddRectFilled({at.x + left, composing_.empty() ? at.y : at.y + height - stroke},
                       {at.x + right, at.y + height}, ink::faded(ink::red, composing_.empty() ? 0.3F : 1));
  }
  fonts.draw_edited(list, at, shown_.text, ink::black);
  const float x = std::round(at.x + caret);
  if (std::fmod(ImGui::GetTime() - last_edit_, 1.2) < 0.8)
    list.AddRectFilled({x, at.y}, {x + stroke, at.y + height}, ink::black);
  // Where an input method puts its candidates.
  const glm::ivec2 corner(x, at.y);
  const SDL_Rect place{corner.x, corner.y, 1, static_cast<int>(height)};
  if (std::exchange(caret_corner_, corner) != corner) SDL_SetTextInputRect(&place);
}

}  // namespace sheaf::client
