#include "client/screens/screen.h"

#include "world/text.h"

namespace sheaf::client {

void Screen::write_to(const std::string& name) {
  close();
  around_.write_to(name);
}

Done Screen::leaving() {
  close();
  return around_.noting_refusal;
}

void Screen::leaf(Paper& paper, const std::string& title, const Contents& body, float foot_height,
                  const Contents& foot) {
  if (!title.empty()) paper.heading(one_line(title));
  pane(paper, "body", std::max(room_below(paper) - foot_height, 40.0F), body);
  if (foot) foot();
}

void Screen::last_leaf(Paper& paper, const std::string& title, const Contents& body) {
  leaf(paper, title, body, remark_.text.empty() ? 44 : 100, [&] {
    if (!remark_.text.empty()) pane(paper, "remark", 50, [&] { paper.centred(remark_); });
    if (paper.button(0, "Close", Paper::Button::quiet)) close();
  });
}

std::optional<std::string> Screen::entered(Paper& paper, const char* label, std::string& draft) {
  paper.paragraph({label, Face::small, ink::faint});
  const bool is_entered = paper.field(label, draft);
  mark_spot(label);
  if (!is_entered || trimmed(draft).empty()) return std::nullopt;
  return std::string(trimmed(std::exchange(draft, {})));
}

void Screen::aside(Paper& paper, const std::string& text) {
  paper.centred({clean_text(text), Face::italic, ink::faint});
  paper.gap(2);
}

}  // namespace sheaf::client
