#include "client/lobby/downloads.h"

#include "client/lobby/form.h"
#include "client/lobby/wording.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

/// A quicker download is over before a page could be read.
constexpr Seconds wait_before_page{0.5};
constexpr Seconds news_time{30};

/// In pixels.
void draw_progress(ImDrawList& list, ImVec2 low, ImVec2 high, Downloaded progress) {
  const float share =
      progress.total > 0 ? static_cast<float>(progress.done) / static_cast<float>(progress.total) : 0;
  list.AddRectFilled(low, high, ink::faded(ink::faint, 0.25F));
  list.AddRectFilled(low, {std::lerp(low.x, high.x, std::min(share, 1.0F)), high.y}, ink::red);
}

}  // namespace

void Downloads::show(Paper& paper, Instant now, Dict& facts) {
  const Ticket* ticket = player_.awaited();
  const auto progress = ticket != nullptr ? cache_.progress(ticket->package.sha256) : std::nullopt;
  waiting_since_ = progress ? std::min(waiting_since_, now) : never;
  has_page_ = progress && now - waiting_since_ >= wait_before_page;
  const Stay* stay = player_.stay();
  std::erase_if(errands_, [&](const auto& errand) {
    return errand->until < now || (ticket != nullptr && errand->package == ticket->package.sha256) ||
           (stay != nullptr && errand->package == stay->ticket().package.sha256);
  });

  glm::vec2 corner(paper.screen().x - 20, 20);
  List said;
  for (const auto& errand : errands_) {
    if (errand->outcome) errand->until = std::min(errand->until, now + news_time);
    said.emplace_back(show_errand(paper, *errand, corner));
  }
  facts["downloads"] = said;
  if (!has_page_) return;
  facts["download"] = List{progress->done, progress->total};
  show_page(paper, *ticket, *progress);
}

void Downloads::show_page(Paper& paper, const Ticket& ticket, Downloaded progress) {
  paper.page("download", 480, [&] {
    paper.heading(one_line(ticket.name));
    paper.centred({"Its pages are on their way to you.", Face::italic, ink::faint});
    paper.gap(4);
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, 5 * paper.scale()});
    draw_progress(*ImGui::GetWindowDrawList(), ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), progress);
    paper.centred({in_words(progress), Face::small, ink::faint});
    paper.gap(6);
    const bool is_pressed = form_button(paper, "Download in background");
    focus_first();
    if (form_button(paper, "Stop", Paper::Button::quiet)) cache_.stop(ticket.package.sha256);
    if (is_pressed) send_to_background();
  });
}

void Downloads::send_to_background() {
  if (player_.awaited() == nullptr) return;
  const Ticket& ticket = *player_.awaited();
  const auto errand = std::make_shared<Errand>(Errand{one_line(ticket.name), ticket.package.sha256});
  errands_.push_back(errand);
  cache_.fetch(ticket.package,
               [errand](const auto& package) { errand->outcome = package.map([](const auto& /*open*/) {}); });
  cache_.put_last(ticket.package.sha256);
  player_.put_off_link();
}

std::string Downloads::show_errand(Paper& paper, const Errand& errand, glm::vec2& corner) const {
  constexpr float width = 280;
  constexpr glm::vec2 margin(14, 8);
  constexpr float wrap = width - 2 * margin.x;
  const Downloaded progress = cache_.progress(errand.package).value_or(Downloaded());
  const Words title{errand.name};
  Words state{in_words(progress), Face::small, ink::faint};
  if (errand.outcome) {
    state = *errand.outcome ? Words{"It is ready: link when you like.", Face::small, ink::blue}
                            : Words{as_sentence(errand.outcome->error()), Face::small, ink::red};
  }
  const float title_height = paper.measure(title, wrap).y;
  const float height =
      title_height + paper.measure(state, wrap).y + 2 * margin.y + (errand.outcome ? 0.0F : 8);
  const glm::vec2 low = corner - glm::vec2(width, 0);
  paper.scrap(low, {width, height}, 0.94F);
  paper.write(low + margin, title, 1, wrap);
  paper.write(low + margin + glm::vec2(0, title_height), state, 1, wrap);
  if (!errand.outcome) {
    const glm::vec2 bar = low + glm::vec2(margin.x, height - margin.y - 4);
    draw_progress(*ImGui::GetBackgroundDrawList(), paper.pixels(bar), paper.pixels(bar + glm::vec2(wrap, 3)),
                  progress);
  }
  corner.y += height + 10;
  return title.text + ": " + state.text;
}

}  // namespace sheaf::client
