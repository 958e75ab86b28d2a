#include "client/lobby/cache_page.h"

#include <fmt/chrono.h>
#include <imgui_internal.h>

#include "client/lobby/form.h"
#include "client/lobby/wording.h"
#include "world/error.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

/// A package does not hold its age's name, so this is the end of its URI.
std::string title_of(const Cache::Entry& entry) {
  if (entry.uri.empty()) return entry.whole ? "Damaged" : "Unfinished download";
  std::string uri = one_line(entry.uri.text);
  uri.erase(uri.find_last_not_of("/:") + 1);
  std::string title = uri.substr(uri.find_last_of("/:") + 1);
  std::ranges::replace_if(title, [](char letter) { return letter == '-' || letter == '_'; }, ' ');
  if (!title.empty()) title[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(title[0])));
  return title + " " + entry.version;
}

std::string last_use_of(const Cache::Entry& entry) {
  const auto used = std::chrono::system_clock::to_time_t(std::chrono::file_clock::to_sys(entry.last_used));
  return fmt::format("{:%F %R}", fmt::localtime(used));
}

}  // namespace

CachePage::CachePage() {
  survey([](const Cache& /*unchanged*/) {});
}

void CachePage::survey(std::function<void(const Cache&)> change) {
  if (coming_.valid()) return;
  failure_.clear();
  coming_ = std::async(std::launch::async, [change = std::move(change)] {
    const Cache cache(Cache::default_folder(), Cache::default_size());
    change(cache);
    return cache.list();
  });
}

bool CachePage::show(Paper& paper) {
  if (coming_.valid() && coming_.wait_for(Seconds(0)) == std::future_status::ready) {
    const auto listed = attempt([this] { entries_ = coming_.get(); });
    failure_ = listed ? "" : as_sentence(listed.error());
    chosen_.reset();
    // What had the keyboard may be gone.
    ImGui::GetCurrentContext()->NavId = 0;
  }
  bool stays_open = true;
  paper.page("cache", 640, [&] {
    paper.heading("The cache");
    pane(paper, "packages", std::min(paper.screen().y - 380, 280.0F), [&] { show_entries(paper); });
    rule(paper);
    show_chosen(paper);
    if (action(paper, "Close")) stays_open = false;
    focus_first();
    if (chosen_ && action(paper, "Remove this one")) {
      survey([entry = *chosen_](const Cache& cache) {
        if (!cache.discard(entry)) fail("that one is still being downloaded");
      });
    }
    if (entries_ && !entries_->empty() && action(paper, "Remove them all"))
      survey([](const Cache& cache) { cache.clear(); });
    end_line();
  });
  return stays_open;
}

void CachePage::show_entries(Paper& paper) {
  if (!entries_) return;
  if (entries_->empty()) paper.centred({"Nothing has been downloaded.", Face::italic, ink::faint});
  for (const Cache::Entry& entry : *entries_) {
    const std::string note = fmt::format("{}  ·  used {}", size_in_words(entry.bytes), last_use_of(entry));
    const bool is_chosen = chosen_ && chosen_->sha256 == entry.sha256;
    if (list_entry(paper, entry.sha256.text, {title_of(entry)}, note, is_chosen)) chosen_ = entry;
  }
}

void CachePage::show_chosen(Paper& paper) {
  if (!failure_.empty()) return paper.paragraph({failure_, Face::small, ink::red});
  if (chosen_) return paper.paragraph({one_line(chosen_->uri.text), Face::small, ink::faint});
  std::uint64_t bytes = 0;
  if (entries_) {
    for (const Cache::Entry& entry : *entries_) bytes += entry.bytes;
  }
  paper.paragraph(
      {size_in_words(bytes) + " in all. An age that you remove is downloaded again when you link to it.",
       Face::small, ink::faint});
}

}  // namespace sheaf::client
