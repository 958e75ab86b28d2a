#include "client/ui/pages.h"

#include "client/ui/widgets.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

constexpr int close_button = -1;
constexpr int answer_button = -2;

}  // namespace

std::vector<std::string> paragraphs_of(std::string_view text) {
  constexpr std::size_t shortest_wrapped_line = 50;
  std::vector<std::string> paragraphs(1);
  bool runs_on = false;
  for (const std::string_view whole : lines_of(text)) {
    const std::string_view line = trimmed(whole);
    std::string& last = paragraphs.back();
    if (line.empty()) {
      if (!last.empty()) paragraphs.emplace_back();
      continue;
    }
    if (!last.empty()) last += runs_on ? ' ' : '\n';
    last += line;
    runs_on = line.size() >= shortest_wrapped_line;
  }
  if (paragraphs.back().empty()) paragraphs.pop_back();
  return paragraphs;
}

bool Page::show(Paper& paper) {
  ++frames;
  const bool asks = answer || !choices.empty();
  std::function<void()> outcome;
  paper.veil(0.35F);
  paper.page("page", asks ? 480 : 640, [&] {
    if (!title.empty()) paper.heading(title);
    paper.scroll(paper.screen().y - (answer ? 380.0F : 280.0F), [&] {
      if (picture) paper.picture(*picture, paper.screen().y - (text.empty() ? 290.0F : 400.0F));
      for (const std::string& paragraph : paragraphs_of(text)) {
        asks ? paper.centred({paragraph, Face::italic}) : paper.paragraph({paragraph});
        paper.gap(1);
      }
      for (int i = 0; i < std::ssize(choices); ++i) {
        if (paper.button(i, choices[i].label)) outcome = choices[i].take;
        mark_spot(choices[i].label);
        focus_first();
      }
    });
    if (answer) {
      const bool entered =
          paper.focused_field("answer", draft, wants_number ? ImGuiInputTextFlags_CharsDecimal : 0);
      if ((paper.button(answer_button, "Done") || entered) && !draft.empty())
        outcome = [this] { answer(draft); };
    }
    if (paper.button(close_button, "Close", Paper::Button::quiet)) outcome = [] {};
    if (!asks) focus_first();
  });
  if (outcome) outcome();
  return !outcome;
}

}  // namespace sheaf::client
