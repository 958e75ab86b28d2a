#include "client/ui/chat.h"

#include "world/text.h"

namespace sheaf::client {
namespace {

using Kind = Chat::Line::Kind;

constexpr std::size_t lines_kept = 200;
constexpr float margin = 18;
constexpr float width = 470;
constexpr glm::vec2 padding(12, 7);

/// The mark comes first, in a face of its own, so that no nickname can hide it or pass for it.
std::vector<Words> speaker_of(const Chat::Line& line) {
  if (line.kind == Kind::player) return {{line.from + ":", Face::body, ink::blue}};
  if (line.kind != Kind::guest) return {};
  return {{"guest", Face::italic, ink::red}, {line.from + ":", Face::body, ink::faint}};
}

Words speech_of(const Chat::Line& line) {
  if (line.kind == Kind::player || line.kind == Kind::guest) return {one_line(line.text)};
  return {line.text, Face::italic, line.kind == Kind::refusal ? ink::red : ink::black};
}

/// A longer line stays longer.
float opacity_of(const Chat::Line& line, Instant now) {
  const double stay = 14 + std::min(static_cast<double>(line.text.size()) / 15, 20.0);
  return static_cast<float>(std::clamp((stay - (now - line.arrived).count()) / 2, 0.0, 1.0));
}

}  // namespace

void Chat::add(Line line) {
  lines_.push_back(std::move(line));
  if (lines_.size() > lines_kept) lines_.pop_front();
}

void Chat::open(std::string text) {
  draft_ = std::move(text);
  typing_ = true;
  scrolled_ = 0;
}

void Chat::scroll(int lines) {
  scrolled_ = std::clamp(scrolled_ + lines, 0, std::max(static_cast<int>(lines_.size()) - 1, 0));
}

void Chat::show_log(Paper& paper, float foot, Instant now) const {
  struct Laid {
    Words words;
    glm::vec2 at;
    float wrap;
    float opacity;
  };
  const float top = foot - paper.screen().y * (typing_ ? 0.6F : 0.3F);
  const float room = width - 2 * padding.x;
  std::vector<Laid> laid;
  float y = foot - padding.y;
  float widest = 0;
  for (auto line = lines_.rbegin() + (typing_ ? scrolled_ : 0); line != lines_.rend() && y > top; ++line) {
    const float opacity = typing_ ? 1 : opacity_of(*line, now);
    if (opacity == 0) break;
    const std::size_t first = laid.size();
    glm::vec2 size(0);
    const auto lay = [&](const Words& words, float wrap) {
      laid.push_back({words, {margin + padding.x + size.x, 0}, wrap, opacity});
      const glm::vec2 own = paper.measure(words, wrap);
      size = {size.x + own.x + 6, std::max(size.y, own.y)};
    };
    for (const Words& words : speaker_of(*line)) lay(words, room / 2);
    lay(speech_of(*line), room - size.x);
    y -= size.y + 1;
    widest = std::max(widest, size.x - 6);
    for (std::size_t i = first; i < laid.size(); ++i) laid[i].at.y = y;
  }
  if (laid.empty()) return;
  y -= padding.y;
  paper.scrap({margin, y}, {typing_ ? width : widest + 2 * padding.x, foot - y}, 0.9F * laid.front().opacity);
  for (const Laid& run : laid) paper.write(run.at, run.words, run.opacity, run.wrap);
}

std::optional<std::string> Chat::show(Paper& paper, Instant now) {
  const float line_top = paper.screen().y - margin - 43;
  show_log(paper, typing_ ? line_top - 8 : paper.screen().y - margin, now);
  if (!typing_) return std::nullopt;
  bool sent = false;
  paper.strip("chat", {margin, line_top}, width, [&] { sent = paper.focused_field("line", draft_); });
  typing_ = !sent;
  if (!sent || trimmed(draft_).empty()) return std::nullopt;
  return std::string(trimmed(draft_));
}

}  // namespace sheaf::client
