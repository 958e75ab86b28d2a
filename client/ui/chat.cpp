#include "client/ui/chat.h"

#include <fmt/chrono.h>
#include <imgui_internal.h>

#include <algorithm>
#include <utility>

#include "client/ui/widgets.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

using Kind = Chat::Line::Kind;

constexpr std::size_t lines_kept = 200;
constexpr std::size_t most_tabs = 10;
constexpr float margin = 18;
constexpr float width = 500;
constexpr glm::vec2 padding(12, 7);

bool is_acted(const Chat::Line& line) {
  return !line.from.empty() && line.text.starts_with("/me ");
}

/// The mark comes first, in a face of its own, so that no nickname can hide it or pass for it.
std::vector<Words> speaker_of(const Chat::Line& line) {
  if (line.from.empty()) return {};
  std::vector<Words> words;
  if (line.kind == Kind::guest) words.push_back({"guest", Face::italic, ink::red});
  const char* colon = line.manner.empty() && !is_acted(line) ? ":" : "";
  words.push_back({line.from + colon, Face::body, line.kind == Kind::guest ? ink::faint : ink::blue});
  if (!line.manner.empty()) words.push_back({line.manner + ":", Face::italic, ink::red});
  return words;
}

Words speech_of(const Chat::Line& line) {
  if (is_acted(line)) return {one_line(line.text.substr(4)), Face::italic, ink::blue};
  if (!line.from.empty()) return {one_line(line.text)};
  return {line.text, Face::italic, line.kind == Kind::refusal ? ink::red : ink::black};
}

Words stamp_of(const Chat::Line& line) {
  const std::tm then = fmt::localtime(line.time);
  const bool is_today =
      fmt::format("{:%F}", then) == fmt::format("{:%F}", fmt::localtime(std::time(nullptr)));
  return {fmt::format(fmt::runtime(is_today ? "{:%R}" : "{:%e %b %R}"), then), Face::small, ink::faint};
}

/// A longer line stays longer.
float opacity_of(const Chat::Line& line, Instant now) {
  const double stay = 14 + std::min(static_cast<double>(line.text.size()) / 15, 20.0);
  return static_cast<float>(std::clamp((stay - (now - line.arrived).count()) / 2, 0.0, 1.0));
}

bool is_pressed(ImGuiKey key) {
  return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key));
}

}  // namespace

std::size_t Chat::tab_for(const std::string& correspondent) {
  const auto found = std::ranges::find(tabs_.begin() + fixed_tabs, tabs_.end(), correspondent, &Tab::name);
  if (found != tabs_.end()) return found - tabs_.begin();
  if (tabs_.size() >= most_tabs) {
    // The oldest goes, but never the one that is being written in.
    const std::size_t oldest = shown_ == fixed_tabs ? fixed_tabs + 1 : fixed_tabs;
    tabs_.erase(tabs_.begin() + static_cast<std::ptrdiff_t>(oldest));
    if (shown_ > oldest) --shown_;
  }
  tabs_.push_back({correspondent});
  return tabs_.size() - 1;
}

void Chat::add(const Line& line) {
  for (const std::size_t index :
       {std::size_t{0}, line.correspondent.empty() ? 1 : tab_for(line.correspondent)}) {
    Tab& tab = tabs_[index];
    tab.lines.push_back(line);
    if (tab.lines.size() > lines_kept) tab.lines.pop_front();
    if (index >= fixed_tabs && !(typing_ && index == shown_)) ++tab.unread;
    if (index != shown_) continue;
    // What is being read stays where it is.
    if (scrolled_ > 0) scroll(1);
    if (marked_ >= 0) ++marked_;
  }
}

void Chat::open(std::string text) {
  draft_ = std::move(text);
  typing_ = true;
  show_tab(shown_);
}

void Chat::open_with(const std::string& correspondent) {
  shown_ = tab_for(correspondent);
  open("");
}

void Chat::show_tab(std::size_t index) {
  shown_ = index;
  tabs_[index].unread = 0;
  scrolled_ = 0;
  marked_ = -1;
}

void Chat::scroll(int lines) {
  scrolled_ = std::clamp(scrolled_ + lines, 0, std::max(static_cast<int>(tabs_[shown_].lines.size()) - 1, 0));
}

std::optional<std::string> Chat::take_wish_for_history() {
  if (!typing_ || shown_ < fixed_tabs || std::exchange(tabs_[shown_].has_asked, true)) return std::nullopt;
  return tabs_[shown_].name;
}

void Chat::set_history(const std::string& correspondent, std::deque<Line> lines) {
  // What came straight to the account is in no history.
  std::deque<Line>& kept = tabs_[tab_for(correspondent)].lines;
  if (lines.size() >= kept.size()) kept = std::move(lines);
}

void Chat::copy(const Line& line) {
  ImGui::SetClipboardText(line.text.c_str());
  copied_at_ = ImGui::GetTime();
}

void Chat::take_keys() {
  const std::deque<Line>& lines = tabs_[shown_].lines;
  const int up =
      static_cast<int>(is_pressed(ImGuiKey_UpArrow)) - static_cast<int>(is_pressed(ImGuiKey_DownArrow));
  marked_ = std::clamp(marked_ + up, -1, static_cast<int>(lines.size()) - 1);
  if (up != 0) scrolled_ = std::max(marked_ - 3, 0);
  const ImGuiIO& keys = ImGui::GetIO();
  if (marked_ >= 0 && keys.KeyCtrl && is_pressed(ImGuiKey_C)) copy(lines.rbegin()[marked_]);
  if (is_pressed(ImGuiKey_Tab)) show_tab((shown_ + (keys.KeyShift ? tabs_.size() - 1 : 1)) % tabs_.size());
  if (ImGui::IsWindowHovered()) scroll(static_cast<int>(keys.MouseWheel));
}

void Chat::show_tabs(Paper& paper) {
  std::vector<std::string> labels;
  labels.reserve(tabs_.size());
  for (const Tab& tab : tabs_)
    labels.push_back(tab.unread > 0 ? fmt::format("{} ({})", tab.name, tab.unread) : tab.name);
  if (std::size_t chosen = shown_; tabs(paper, labels, chosen)) show_tab(chosen);
  rule(paper);
}

void Chat::show_log(Paper& paper, float top, float foot, Instant now) {
  struct Laid {
    Words words;
    glm::vec2 at;
    float wrap;
    float opacity;
  };
  const float room = width - 2 * padding.x;
  const std::deque<Line>& lines = tabs_[typing_ ? shown_ : 0].lines;
  const glm::vec2 pointer = glm::vec2(ImGui::GetMousePos().x, ImGui::GetMousePos().y) / paper.scale();
  ImDrawList& backdrop = *ImGui::GetBackgroundDrawList();
  backdrop.PushClipRect(paper.pixels({0, typing_ ? top : 0}), paper.pixels(paper.screen()));
  std::vector<Laid> laid;
  float y = foot - padding.y;
  float widest = 0;
  for (int back = typing_ ? scrolled_ : 0; back < std::ssize(lines) && y > top; ++back) {
    const Line& line = lines.rbegin()[back];
    const float opacity = typing_ ? 1 : opacity_of(line, now);
    if (opacity == 0) break;
    const std::size_t first = laid.size();
    glm::vec2 size(0);
    const auto lay = [&](const Words& words, float wrap, float drop) {
      laid.push_back({words, {margin + padding.x + size.x, drop}, wrap, opacity});
      const glm::vec2 own = paper.measure(words, wrap);
      size = {size.x + own.x + 6, std::max(size.y, own.y)};
    };
    if (typing_) lay(stamp_of(line), room, 3);
    for (const Words& words : speaker_of(line)) lay(words, room / 3, 0);
    lay(speech_of(line), std::max(room - size.x, 60.0F), 0);
    y -= size.y + 1;
    widest = std::max(widest, size.x - 6);
    for (std::size_t i = first; i < laid.size(); ++i) laid[i].at.y += y;
    const bool is_pointed = pointer.x > margin && pointer.x < margin + width &&
                            pointer.y >= std::max(y, top) && pointer.y < y + size.y;
    if (!typing_ || !(is_pointed || back == marked_)) continue;
    backdrop.AddRectFilled(paper.pixels({margin + 6, y}), paper.pixels({margin + width - 6, y + size.y}),
                           ink::faded(ink::red, 0.09F));
    if (is_pointed && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) copy(line);
  }
  if (!typing_ && !laid.empty())
    paper.scrap({margin, y - padding.y}, {widest + 2 * padding.x, foot - y + padding.y},
                0.9F * laid.front().opacity);
  for (const Laid& run : laid) paper.write(run.at, run.words, run.opacity, run.wrap);
  backdrop.PopClipRect();
}

std::optional<std::string> Chat::show(Paper& paper, Instant now) {
  const float foot = paper.screen().y - margin;
  if (!typing_) {
    show_log(paper, foot - paper.screen().y * 0.3F, foot, now);
    return std::nullopt;
  }
  const float height = paper.screen().y * 0.55F;
  bool sent = false;
  paper.strip("chat", {margin, foot - height}, width, [&] {
    take_keys();
    // The keyboard stays in the line.
    ImGui::PushItemFlag(ImGuiItemFlags_NoNav | ImGuiItemFlags_NoTabStop, true);
    show_tabs(paper);
    ImGui::PopItemFlag();
    const float top = ImGui::GetCursorScreenPos().y / paper.scale();
    paper.gap(foot - top - 74);
    show_log(paper, top, foot - 66, now);
    sent = paper.focused_field("line", draft_);
    paper.paragraph({ImGui::GetTime() - copied_at_ < 2
                         ? "Copied."
                         : "Tab: next tab    Click a line: copy it    /help: commands",
                     Face::small, ink::faint});
  });
  typing_ = !sent;
  if (!sent || trimmed(draft_).empty()) return std::nullopt;
  return std::string(trimmed(draft_));
}

}  // namespace sheaf::client
