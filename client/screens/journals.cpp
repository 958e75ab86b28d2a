#include "client/screens/journals.h"

#include <algorithm>

#include "client/ui/pages.h"
#include "system/crypto.h"
#include "system/places.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

const std::string format_suffix = ".1.json";

/// In bytes. No page holds this much, and measuring more would take time.
constexpr std::size_t most_of_a_page = 4000;

/// Cuts between words or, in a script without spaces, between letters. If nothing fits it gives 0, or the
/// first of those when it `must`.
std::size_t length_that_fits(const std::string& paragraph,
                             const std::function<bool(const std::string&)>& fits, bool must) {
  const std::string start = paragraph.substr(0, most_of_a_page);
  const bool has_spaces = start.substr(0, 200).find(' ') != std::string::npos;
  std::vector<std::size_t> breaks;
  for (std::size_t at = 1; at < start.size(); ++at) {
    if (has_spaces ? start[at] == ' ' || start[at] == '\n' : (start[at] & 0xC0) != 0x80) breaks.push_back(at);
  }
  const auto unfit =
      std::ranges::partition_point(breaks, [&](std::size_t at) { return fits(start.substr(0, at)); });
  if (unfit != breaks.begin()) return *std::prev(unfit);
  return !must ? 0 : breaks.empty() ? start.size() : breaks.front();
}

/// A journal laid out in pages, which are found as they are turned to, so that a long one opens at once.
class Leaves {
 public:
  explicit Leaves(Journal journal) : title_(std::move(journal.title)), rest_(paragraphs_of(journal.text)) {
    std::ranges::reverse(rest_);
  }

  /// False once it is closed.
  bool show(Paper& paper) {
    bool is_open = true;
    int turn = turn_asked();
    const auto side = [&](std::size_t number, const Contents& foot) {
      if (number == 0) paper.heading(title_);
      const float height = room_below(paper) - 44;
      pane(paper, "text", height, [&] {
        if (number == pages_.size() && !rest_.empty()) fill_page(paper, height);
        for (const std::string& paragraph :
             number < pages_.size() ? pages_[number] : std::vector<std::string>()) {
          paper.paragraph({paragraph});
          paper.gap(1);
        }
      });
      foot();
    };
    const auto back = [&] {
      if (left_ > 0 && paper.button(1, "Turn back", Paper::Button::quiet)) turn = -1;
    };
    const auto on = [&] {
      const bool is_pressed = paper.button(0, has_more() ? "Turn over" : "Close", Paper::Button::quiet);
      mark_spot(has_more() ? "Turn over" : "Close");
      focus_first();
      if (is_pressed) has_more() ? void(turn = 1) : void(is_open = false);
    };
    book(paper, "journal", ink::leather, [&] { side(left_, back); }, [&] { side(left_ + 1, on); });
    if (turn > 0 ? has_more() && pages_.size() >= left_ + 2 : left_ > 0)
      left_ += 2 * static_cast<std::ptrdiff_t>(turn);
    return is_open;
  }

 private:
  bool has_more() const { return pages_.size() > left_ + 2 || !rest_.empty(); }

  /// Text in some scripts is measured off the frame, so this may take several calls.
  void fill_page(Paper& paper, float room) {
    constexpr float between_paragraphs = 13;
    const float width = ImGui::GetContentRegionAvail().x / paper.scale();
    bool has_guessed = false;
    const auto height_of = [&](const std::string& text) {
      has_guessed = has_guessed || !paper.has_measured({text}, width);
      return paper.measure({text}, width).y + between_paragraphs;
    };
    std::vector<std::string> page;
    auto next = rest_.rbegin();
    for (; next != rest_.rend() && next->size() <= most_of_a_page && height_of(*next) <= room; ++next) {
      room -= height_of(*next);
      page.push_back(*next);
    }
    const auto fits = [&](const std::string& text) { return height_of(text) <= room; };
    const std::size_t cut = next != rest_.rend() ? length_that_fits(*next, fits, page.empty()) : 0;
    if (has_guessed) return;
    rest_.erase(next.base(), rest_.end());
    if (cut > 0) {
      page.push_back(rest_.back().substr(0, cut));
      rest_.back() = std::string(trimmed(rest_.back().substr(cut)));
      if (rest_.back().empty()) rest_.pop_back();
    }
    pages_.push_back(std::move(page));
  }

  std::string title_;
  std::vector<std::string> rest_;  ///< The paragraphs that are on no page yet, the next last.
  std::vector<std::vector<std::string>> pages_;
  std::size_t left_ = 0;
};

class Reading final : public Screen {
 public:
  Reading(Surroundings around, Journal journal) : Screen(std::move(around)), leaves_(std::move(journal)) {}

 private:
  void lay_out(Paper& paper) override {
    if (!leaves_.show(paper)) close();
  }

  Leaves leaves_;
};

class Journals final : public Screen {
 public:
  Journals(Surroundings around, std::vector<Journal> journals)
      : Screen(std::move(around)), journals_(std::move(journals)) {}

 private:
  void lay_out(Paper& paper) override {
    if (open_ && open_->show(paper)) return;
    open_.reset();
    const auto list = [&] {
      if (journals_.empty()) aside(paper, "What you read in the ages is kept here.");
      for (std::size_t index = 0; index < journals_.size(); ++index) {
        const Journal& journal = journals_[index];
        if (list_entry(paper, std::to_string(index), {one_line(journal.title)}, one_line(journal.age), false))
          open_.emplace(journal);
        focus_first();
      }
    };
    paper.page("journals", 520, [&] {
      pane(paper, "page", book_page_height(paper) - 60, [&] { last_leaf(paper, "Journals", list); });
    });
  }

  std::vector<Journal> journals_;
  std::optional<Leaves> open_;
};

}  // namespace

Readings::Readings(const std::string& shard, const std::string& avatar)
    : folder_(data_folder() / "journals" / sha256(shard + '\n' + avatar).text.substr(0, 32)) {}

void Readings::keep(const Journal& journal) const {
  const Path file = folder_ / (sha256(journal.age + '\n' + journal.title).text.substr(0, 32) + format_suffix);
  const std::string json = write_json(journal);
  if (exists(file) && read_file(file) == json) return;
  create_directories(folder_);
  write_file(file, json);
}

std::vector<Journal> Readings::all() const {
  std::vector<Journal> journals;
  if (!exists(folder_)) return journals;
  for (const Path& file : std::filesystem::directory_iterator(folder_)) {
    if (!file.string().ends_with(format_suffix)) continue;
    journals.push_back(at_place(file.string(), [&] { return read_json<Journal>(read_file(file)); }));
  }
  std::ranges::sort(journals, {}, [](const Journal& each) { return std::tie(each.age, each.title); });
  return journals;
}

std::unique_ptr<Screen> open_journal(Screen::Surroundings around, Journal journal) {
  return std::make_unique<Reading>(std::move(around), std::move(journal));
}

std::unique_ptr<Screen> open_journals(Screen::Surroundings around, std::vector<Journal> journals) {
  return std::make_unique<Journals>(std::move(around), std::move(journals));
}

}  // namespace sheaf::client
