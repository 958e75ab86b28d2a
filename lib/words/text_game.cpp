#include "words/text_game.h"

#include <algorithm>

#include "words/describing.h"
#include "world/text.h"

namespace sheaf {
namespace {

/// Each of `all` that `others` lacks.
template <class Range>
std::vector<std::ranges::range_value_t<Range>> only_in(const Range& all, const Range& others) {
  std::vector<std::ranges::range_value_t<Range>> found;
  std::ranges::copy_if(all, std::back_inserter(found),
                       [&](const auto& each) { return std::ranges::count(others, each) == 0; });
  return found;
}

}  // namespace

TextGame::TextGame(Player& player, Vocabulary::Wait wait, std::function<void(const std::string&)> write)
    : player_(player), narrator_(player, std::move(wait)), write_(std::move(write)) {}

void TextGame::type(std::string_view text) {
  for (const std::string_view line : lines_of(text)) {
    if (typed_.size() >= limits::typed_lines || count_characters(line) > limits::line_characters) {
      return write_(
          fmt::format("That is too much at once: the limit is {} lines waiting, of {} characters each.",
                      limits::typed_lines, limits::line_characters));
    }
    if (!Vocabulary::is_empty(line)) typed_.emplace_back(line);
  }
}

TextGame::Known TextGame::know(const Stay& stay) {
  Known known{stay.ticket().instance, stay.placement()};
  for (const auto& [slot, other] : stay.others()) known.company.insert(other.name());
  known.statuses = stay.own().statuses;
  for (const Item& item : stay.inventory()) known.carried.push_back(item.label);
  known.question = stay.own().question;
  if (stay.phase() == Stay::Phase::dismissed) known.dismissal = stay.trouble();
  return known;
}

void TextGame::tell_surroundings(const Stay& stay) {
  const bool is_new = stay.ticket().instance != known_.instance;
  if (is_new) watcher_ = {};
  unwritten_.push_back(is_new ? narrator_.look_afresh(stay) : narrator_.look_round(stay));
  narrator_.take_look();
  watcher_.take_in(stay);
}

void TextGame::tell_differences(const Stay& stay, const Known& now) {
  const auto tell = [this](const std::vector<std::string>& names, const char* before, const char* after) {
    if (!names.empty()) unwritten_.push_back(before + listed(names) + after);
  };
  if (now.placement != known_.placement) {
    unwritten_.push_back("You find yourself " + describe_place(stay) + ".");
    tell_surroundings(stay);
  }
  // What is passed on the way is not worth a line each.
  const bool is_on_the_way = stay.has_errand() || (!stay.is_answered() && !stay.is_waiting());
  if (!is_on_the_way) std::ranges::move(watcher_.news(stay), std::back_inserter(unwritten_));
  tell(only_in(now.company, known_.company), "", " linked in.");
  tell(only_in(known_.company, now.company), "", " left.");
  tell(only_in(now.carried, known_.carried), "You now carry: ", ".");
  tell(only_in(now.statuses, known_.statuses), "You are now: ", ".");
  tell(only_in(known_.statuses, now.statuses), "You are no longer: ", ".");
}

void TextGame::advance() {
  if (!running_ && !typed_.empty() && !known_.instance.empty()) {
    running_ = true;
    const std::string line = std::move(typed_.front());
    typed_.pop_front();
    narrator_.run(line, [this](const Result<std::string>& answer) {
      if (const Stay* stay = player_.stay(); narrator_.take_look() && stay != nullptr) {
        watcher_.take_in(*stay);
      } else if (stay != nullptr && stay->placement() == known_.placement) {
        std::ranges::move(watcher_.approached(*stay), std::back_inserter(unwritten_));
      }
      unwritten_.push_back(answer ? *answer : as_sentence(answer.error()));
      running_ = false;
    });
    if (player_.stay() != nullptr && player_.stay()->layout().thing(narrator_.last_object()) != nullptr)
      watcher_.take_in(narrator_.last_object());
  }
  // A link's own answer goes before the description of where it led.
  const Stay* stay = player_.is_linking() ? nullptr : player_.stay();
  const std::optional<Known> now = stay != nullptr ? std::optional(know(*stay)) : std::nullopt;
  if (now && now->instance != known_.instance) tell_surroundings(*stay);
  // Letters that have waited come after the first description.
  for (const Line& line : now || !known_.instance.empty() ? player_.take_lines() : std::vector<Line>())
    unwritten_.push_back(describe_line(line, player_.avatar(), stay != nullptr ? stay->time() : line.time));
  if (now) {
    if (now->instance == known_.instance) tell_differences(*stay, *now);
    if (now->question && now->question != known_.question)
      unwritten_.push_back(describe_question(*now->question));
    if (now->dismissal != known_.dismissal) unwritten_.push_back(as_sentence(now->dismissal));
    known_ = *now;
  }
  std::erase(unwritten_, "");
  if (!unwritten_.empty()) write_(clean_text(fmt::to_string(fmt::join(std::exchange(unwritten_, {}), "\n"))));
}

}  // namespace sheaf
