#include "client/ui/paper.h"

#include <cmath>

#include <SDL2/SDL_hints.h>
#include <backends/imgui_impl_opengl3.h>
#include <backends/imgui_impl_sdl.h>
#include <imgui_internal.h>

#include <glm/gtc/constants.hpp>

#include "package/ui_package.h"

namespace sheaf::client {
namespace {

constexpr ImGuiWindowFlags bare =
    ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground;

constexpr float tile_points = 384;

ImGuiStyle ink_style(float scale) {
  ImGuiStyle style;
  style.FramePadding = {8, 4};
  style.ItemSpacing = {8, 6};
  style.ScrollbarSize = 9;
  style.WindowBorderSize = 0;
  style.ScaleAllSizes(scale);
  style.WindowMinSize = {1, 1};
  const auto paint = [&](std::initializer_list<ImGuiCol> parts, ImU32 colour, float opacity) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImColor(ink::faded(colour, opacity));
  };
  paint({ImGuiCol_Text}, ink::black, 1);
  paint({ImGuiCol_FrameBg}, ink::faint, 0.1F);
  paint({ImGuiCol_TextSelectedBg}, ink::red, 0.3F);
  paint({ImGuiCol_ScrollbarBg, ImGuiCol_NavHighlight}, ink::faint, 0);
  paint({ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive}, ink::faint,
        0.5F);
  return style;
}

ImDrawList& backdrop() {
  return *ImGui::GetBackgroundDrawList();
}

}  // namespace

ImU32 ink::faded(ImU32 colour, float opacity) {
  return (colour & ~IM_COL32_A_MASK) | static_cast<ImU32>(255 * glm::clamp(opacity, 0.0F, 1.0F))
                                           << IM_COL32_A_SHIFT;
}

Paper::Paper(const Window& window) : window_(window) {
  SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
  ImGui_ImplSDL2_InitForOpenGL(window.handle(), window.context());
  ImGui_ImplOpenGL3_Init("#version 330 core");
  ImGui_ImplOpenGL3_NewFrame();
  dress(read_look(over_standard_ui({})));
}

Paper::~Paper() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

void Paper::hear(const SDL_Event& event) {
  if (event.type == SDL_KEYDOWN || event.type == SDL_CONTROLLERBUTTONDOWN) by_keyboard_ = true;
  if (event.type == SDL_MOUSEMOTION || event.type == SDL_MOUSEBUTTONDOWN) by_keyboard_ = false;
  if (event.type == SDL_MOUSEMOTION) pointer_ = {event.motion.x, event.motion.y};
  if (event.type == SDL_MOUSEBUTTONDOWN) pointer_ = {event.button.x, event.button.y};
  if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE) pointer_.reset();
  fields_.hear(event);
  ImGui_ImplSDL2_ProcessEvent(&event);
  if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) return;
  // ImGui asks what is held now, and a quick hand has let go by then.
  ImGui::GetIO().KeyCtrl = (event.key.keysym.mod & KMOD_CTRL) != 0;
  ImGui::GetIO().KeyShift = (event.key.keysym.mod & KMOD_SHIFT) != 0;
}

void Paper::set_ui_scale(float scale) {
  ui_scale_ = glm::clamp(scale, least_ui_scale, most_ui_scale);
}

void Paper::wear(const Look& look) {
  for (const auto& [name, colour] : {std::pair("ink", &ink::black),
                                     {"faint", &ink::faint},
                                     {"accent", &ink::red},
                                     {"names", &ink::blue},
                                     {"paper", &ink::paper},
                                     {"shade", &ink::night},
                                     {"leather", &ink::leather},
                                     {"gilt", &ink::gilt}}) {
    const Look::Colour given = look.colours.at(name);
    *colour = IM_COL32(given.r, given.g, given.b, 255);
  }
  art_.clear();
  for (const auto& [name, pixels] : look.images) art_.try_emplace(name, pixels);
  ImGui::GetStyle() = ink_style(scale_);
}

const Picture* Paper::art(const std::string& name) const {
  const auto found = art_.find(name);
  return found == art_.end() ? nullptr : &found->second;
}

bool Paper::tile(ImDrawList& list, const std::string& name, ImVec2 low, ImVec2 high, ImU32 colour) const {
  const Picture* picture = art(name);
  if (picture == nullptr) return false;
  const glm::vec2 repeats = glm::vec2(high.x - low.x, high.y - low.y) / (tile_points * scale_);
  list.AddImage(picture->texture(), low, high, {0, 0}, {repeats.x, repeats.y}, colour);
  return true;
}

void Paper::begin_frame() {
  if (const auto look = std::exchange(next_look_, std::nullopt)) wear(*look);
  size_ = window_.size();
  // In steps, so that dragging the window's corner does not rebuild the fonts on every frame.
  const glm::vec2 fit = glm::vec2(size_) / glm::vec2(960, 720);
  scale_ = glm::clamp(std::floor(std::min(fit.x, fit.y) * 8) / 8, 0.5F, 6.0F) * ui_scale_;
  if (fonts_.begin_frame(scale_)) {
    ImGui::GetStyle() = ink_style(scale_);
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
  }
  ImGui_ImplSDL2_NewFrame();
  // ImGui reckons it from the window's place on the desktop, which SDL may not have been told.
  const glm::vec2 pointer = pointer_.value_or(glm::vec2(-FLT_MAX));
  ImGui::GetIO().MousePos = {pointer.x, pointer.y};
  ImGui::NewFrame();
  // Outside a field, ImGui's Tab goes back to the first control.
  ImGuiContext& context = *ImGui::GetCurrentContext();
  if (context.NavTabbingDir == 0 && context.NavId != 0) context.NavTabbingDir = 1;
  if (context.NavMoveSubmitted && context.NavMoveDir != ImGuiDir_None) by_keyboard_ = true;
}

void Paper::end_frame() {
  fields_.end_frame();
  fonts_.end_frame();
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

glm::vec2 Paper::screen() const {
  return glm::vec2(size_) / scale_;
}

ImVec2 Paper::pixels(glm::vec2 points) const {
  return {std::round(points.x * scale_), std::round(points.y * scale_)};
}

void Paper::sheet(ImDrawList& list, ImVec2 low, ImVec2 high, float opacity) const {
  for (const float spread : {1.0F, 2.5F, 4.0F}) {
    const float by = spread * scale_;
    list.AddRect({low.x - by / 2, low.y}, {high.x + by / 2, high.y + by},
                 ink::faded(ink::night, 0.1F * opacity), by, 0, 2 * by);
  }
  const ImU32 colour = ink::faded(ink::paper, opacity);
  if (!tile(list, "paper", low, high, colour)) list.AddRectFilled(low, high, colour);
  const auto [from, to] = fonts_.mottle();
  list.AddImage(ImGui::GetIO().Fonts->TexID, low, high, from, to,
                ink::faded(ImAlphaBlendColors(ink::gilt, ink::faded(ink::faint, 0.4F)), 0.4F * opacity));
}

void Paper::ruled_sheet(ImDrawList& list, ImVec2 low, ImVec2 high) const {
  sheet(list, low, high, 1);
  for (const auto& [inset, opacity] : {std::pair(14.0F, 0.75F), std::pair(18.0F, 0.35F)}) {
    const float by = std::round(inset * scale_);
    list.AddRect({low.x + by, low.y + by}, {high.x - by, high.y - by}, ink::faded(ink::faint, opacity), 0, 0,
                 scale_);
  }
  const Picture* corner = art("corner");
  if (corner == nullptr) return;
  for (const auto& [x, across] : {std::pair(low.x, scale_), std::pair(high.x, -scale_)}) {
    for (const auto& [y, down] : {std::pair(low.y, scale_), std::pair(high.y, -scale_)}) {
      list.AddImage(corner->texture(), {x + 20 * across, y + 20 * down}, {x + 68 * across, y + 68 * down},
                    {0, 0}, {1, 1}, ink::faded(ink::faint, 0.7F));
    }
  }
}

void Paper::binding(ImDrawList& list, ImVec2 low, ImVec2 high, ImU32 colour, bool tooled) const {
  if (!tile(list, "leather", low, high, colour)) list.AddRectFilled(low, high, colour);
  list.AddRect(low, high, ink::faded(ink::night, 0.55F), 0, 0, 2 * scale_);
  if (const Picture* cover = art("cover"); cover != nullptr && tooled) {
    list.AddImage(cover->texture(), low, high, {0, 0}, {1, 1}, ink::gilt);
    return;
  }
  const float by = std::round(5 * scale_);
  list.AddRect({low.x + by, low.y + by}, {high.x - by, high.y - by}, ink::faded(ink::gilt, 0.6F), 0, 0,
               scale_);
}

Paper::Touch Paper::control(int id, ImVec2 size) const {
  const ImGuiID own = ImGui::GetCurrentWindow()->GetID(id);
  const ImVec2 low = ImGui::GetCursorScreenPos();
  const ImRect box(low, {low.x + size.x, low.y + size.y});
  ImGui::ItemSize(size);
  // Tab stops only at what ImGui takes for a field.
  if (!ImGui::ItemAdd(box, own, nullptr, ImGuiItemFlags_Inputable)) return {};
  Touch touch;
  touch.pressed = ImGui::ButtonBehavior(box, own, nullptr, nullptr);
  touch.hovered = !by_keyboard_ && ImGui::GetHoveredID() == own;
  if (touch.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (!ImGui::IsItemFocused() || (ImGui::GetItemFlags() & ImGuiItemFlags_NoNav) != 0) return touch;
  touch.focused = by_keyboard_;
  for (const ImGuiKey key : {ImGuiKey_Enter, ImGuiKey_KeyPadEnter}) {
    touch.pressed |= !ImGui::IsWindowAppearing() && ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), false);
  }
  return touch;
}

void Paper::mark_focus() const {
  ImRect ring(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  ring.Expand(-scale_);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRect(ring.Min, ring.Max, ink::red, 0, 0, 2 * scale_);
  const float middle = ring.GetCenter().y;
  const float by = 5 * scale_;
  for (const auto& [x, inward] : {std::pair(ring.Min.x, by), std::pair(ring.Max.x, -by)}) {
    list.AddTriangleFilled({x, middle - inward}, {x + inward, middle}, {x, middle + inward}, ink::red);
  }
}

void Paper::draw(ImDrawList& list, ImVec2 at, const Words& words, float wrap, float opacity) {
  fonts_.draw(list, at, words.text, words.face, wrap * scale_, ink::faded(words.colour, opacity));
}

void Paper::page(const char* id, float width, const std::function<void()>& contents) {
  ImGui::SetNextWindowPos(pixels(screen() / 2.0F), ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize(pixels({width, 0}));
  ImGui::SetNextWindowSizeConstraints({1, 1}, pixels(screen()));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, pixels({52, 38}));
  ImGui::Begin(id, nullptr, bare);
  ImGui::PopStyleVar();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 low = ImGui::GetWindowPos();
  const ImVec2 high(low.x + ImGui::GetWindowWidth(), low.y + ImGui::GetWindowHeight());
  list.PushClipRectFullScreen();
  ruled_sheet(list, low, high);
  list.PopClipRect();
  contents();
  ImGui::End();
}

void Paper::strip(const char* id, glm::vec2 at, float width, const std::function<void()>& contents) {
  ImGui::SetNextWindowPos(pixels(at));
  ImGui::SetNextWindowSize(pixels({width, 0}));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, pixels({8, 6}));
  ImGui::Begin(id, nullptr, bare);
  ImGui::PopStyleVar();
  const ImVec2 low = ImGui::GetWindowPos();
  sheet(backdrop(), low, {low.x + ImGui::GetWindowWidth(), low.y + ImGui::GetWindowHeight()}, 1);
  contents();
  ImGui::End();
}

void Paper::centred(const Words& words) {
  set(words, true);
}

void Paper::paragraph(const Words& words) {
  set(words, false);
}

void Paper::set(const Words& words, bool is_centred) {
  const ImGuiWindow& window = *ImGui::GetCurrentWindow();
  if (window.SkipItems) return;
  const float room = std::max(ImGui::GetContentRegionAvail().x, 1.0F);
  const glm::vec2 size = fonts_.measure(words.text, words.face, room);
  const ImVec2 at(window.DC.CursorPos.x + (is_centred ? std::max(std::floor((room - size.x) / 2), 0.0F) : 0),
                  window.DC.CursorPos.y + window.DC.CurrLineTextBaseOffset);
  ImGui::SetCursorScreenPos({at.x, window.DC.CursorPos.y});
  ImGui::ItemSize({size.x, size.y}, 0);
  if (!ImGui::ItemAdd({at, {at.x + size.x, at.y + size.y}}, 0)) return;
  fonts_.draw(*window.DrawList, at, words.text, words.face, room, ImGui::GetColorU32(words.colour));
}

void Paper::heading(std::string_view text) {
  if (!text.empty()) centred({std::string(text), Face::heading});
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 middle(corner.x + ImGui::GetContentRegionAvail().x / 2, corner.y + 5 * scale_);
  if (const Picture* ornament = art("ornament")) {
    const ImVec2 half = pixels({120, 12});
    list.AddImage(ornament->texture(), {middle.x - half.x, middle.y - half.y},
                  {middle.x + half.x, middle.y + half.y}, {0, 0}, {1, 1}, ink::red);
  } else {
    for (const float side : {-scale_, scale_}) {
      list.AddLine({middle.x + 12 * side, middle.y - 0.5F}, {middle.x + 90 * side, middle.y - 0.5F},
                   ink::faded(ink::faint, 0.7F), scale_);
    }
    list.AddCircleFilled(middle, 4.5F * scale_, ink::red, 4);
  }
  gap(16);
}

void Paper::picture(const Picture& picture, float height) const {
  const float room = ImGui::GetContentRegionAvail().x;
  const glm::vec2 size =
      picture.size() * std::min(room / picture.size().x, height * scale_ / picture.size().y);
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + (room - size.x) / 2);
  ImGui::Image(picture.texture(), {size.x, size.y});
}

void Paper::gap(float height) const {
  ImGui::Dummy(pixels({0, height}));
}

void Paper::scroll(float height, const std::function<void()>& contents) const {
  // ImGui cannot fit a child to its contents, so this goes by how tall they were in the last frame.
  float& needed = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("needed"), 1);
  ImGui::BeginChild("scroll", {0, std::min(needed, height * scale_)}, false, ImGuiWindowFlags_NavFlattened);
  contents();
  const float measured = std::max(ImGui::GetCursorPosY(), 1.0F);
  ImGui::EndChild();
  ImGui::GetStateStorage()->SetFloat(ImGui::GetID("needed"), measured);
}

bool Paper::button(int id, std::string_view label, Button kind) {
  const Words words{std::string(label), kind == Button::boxed ? Face::body : Face::italic};
  const float room = ImGui::GetContentRegionAvail().x;
  const float wrap = room - 24 * scale_;
  const ImVec2 text = pixels(measure(words, wrap / scale_));
  const Touch touch = control(id, {room, text.y + 12 * scale_});
  const bool lit = touch.hovered || touch.focused;
  const ImU32 colour = lit ? ink::red : kind == Button::boxed ? ink::black : ink::faint;
  const ImVec2 low = ImGui::GetItemRectMin();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (lit) list.AddRectFilled(low, ImGui::GetItemRectMax(), ink::faded(ink::red, 0.07F));
  if (kind == Button::boxed) {
    list.AddRect(low, ImGui::GetItemRectMax(), ink::faded(colour, lit ? 0.8F : 0.35F), 0, 0, scale_);
  }
  if (touch.focused) mark_focus();
  draw(list, {low.x + (room - text.x) / 2, low.y + 6 * scale_}, {words.text, words.face, colour},
       wrap / scale_);
  return touch.pressed;
}

bool Paper::field(const char* id, std::string& text, ImGuiInputTextFlags flags) {
  return show_field(id, text, flags, false);
}

bool Paper::show_field(const char* id, std::string& text, ImGuiInputTextFlags flags, bool takes_keyboard) {
  ImGui::PushID(id);
  const bool entered = fields_.show(fonts_, ImGui::GetID("##field"), text, flags, takes_keyboard);
  ImGui::PopID();
  const ImVec2 high = ImGui::GetItemRectMax();
  const bool active = ImGui::IsItemActive();
  ImGui::GetWindowDrawList()->AddRectFilled(
      {ImGui::GetItemRectMin().x, high.y - (active ? 2.0F : 1.0F) * scale_}, high,
      active ? ink::red : ink::faint);
  if (!active && by_keyboard_ && ImGui::IsItemFocused()) mark_focus();
  return entered;
}

bool Paper::focused_field(const char* id, std::string& text, ImGuiInputTextFlags flags) {
  return show_field(id, text, flags, true);
}

glm::vec2 Paper::measure(const Words& words, float wrap) {
  return fonts_.measure(words.text, words.face, wrap * scale_) / scale_;
}

bool Paper::has_measured(const Words& words, float wrap) {
  return fonts_.has_measured(words.text, words.face, wrap * scale_);
}

void Paper::write(glm::vec2 at, const Words& words, float opacity, float wrap) {
  draw(backdrop(), pixels(at), words, wrap, opacity);
}

void Paper::scrap(glm::vec2 at, glm::vec2 size, float opacity) const {
  sheet(backdrop(), pixels(at), pixels(at + size), opacity);
}

void Paper::tag(glm::vec2 at, glm::vec2 anchor, const std::vector<Words>& words, float opacity) {
  if (opacity <= 0) return;
  constexpr glm::vec2 margin(12, 4);
  constexpr float space = 7;
  const float wrap = screen().x * 0.6F;
  glm::vec2 size(-space, 0);
  for (const Words& run : words) {
    const glm::vec2 own = measure(run, wrap);
    size = {size.x + space + own.x, std::max(size.y, own.y)};
  }
  const glm::vec2 whole = size + 2.0F * margin;
  at = glm::max(glm::min(at - anchor * whole, screen() - whole), 0.0F);
  scrap(at, whole, 0.94F * opacity);
  at += margin;
  for (const Words& run : words) {
    const glm::vec2 own = measure(run, wrap);
    write(at + glm::vec2(0, (size.y - own.y) * 0.6F), run, opacity, wrap);
    at.x += own.x + space;
  }
}

void Paper::ring(glm::vec2 centre, glm::vec2 radii, float from, float to, float opacity) const {
  constexpr int steps = 32;
  for (const auto& [colour, width] : {std::pair(ink::faded(ink::night, 0.45F * opacity), 4.5F),
                                      std::pair(ink::faded(ink::paper, opacity), 2.2F)}) {
    for (int step = 0; step <= steps; ++step) {
      const float angle = glm::two_pi<float>() * std::lerp(from, to, static_cast<float>(step) / steps);
      const glm::vec2 point = (centre + radii * glm::vec2(std::cos(angle), std::sin(angle))) * scale_;
      backdrop().PathLineTo({point.x, point.y});
    }
    backdrop().PathStroke(colour, 0, width * scale_);
  }
}

void Paper::veil(float opacity) const {
  backdrop().AddRectFilled({0, 0}, pixels(screen()), ink::faded(ink::night, opacity));
}

}  // namespace sheaf::client
