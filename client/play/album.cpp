#include "client/play/album.h"

#include <fmt/chrono.h>

#include "client/ui/widgets.h"
#include "system/places.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

constexpr std::size_t most_leaves = 300;
/// Between the age and the date, in a file's name.
constexpr std::string_view name_joint = " - ";

/// An age's name is its writer's, so may hold anything.
std::string fit_for_file(const std::string& age) {
  constexpr std::size_t most_bytes = 100;
  std::string name = one_line(age);
  std::ranges::replace_if(
      name, [](char each) { return std::string_view("/\\:*?\"<>|.").find(each) != std::string_view::npos; },
      ' ');
  std::size_t end = std::min(name.size(), most_bytes);
  // Never within a character.
  while (end > 0 && (static_cast<unsigned char>(name[end]) & 0xC0U) == 0x80U) --end;
  name = std::string(trimmed(std::string_view(name).substr(0, end)));
  return name.empty() ? "Somewhere" : name;
}

Path save_photograph(const Pixels& picture, const Path& folder, const std::string& name) {
  const std::string png = encode_png(picture);
  create_directories(folder);
  static std::mutex naming;
  const std::scoped_lock lock(naming);
  Path path = folder / (name + ".png");
  for (int copy = 2; exists(path); ++copy) path = folder / fmt::format("{} ({}).png", name, copy);
  write_file(path, png);
  return path;
}

bool has_come(const auto& future) {
  return future.valid() && future.wait_for(Seconds(0)) == std::future_status::ready;
}

}  // namespace

Path Album::usual_folder() {
  const Path home = environment("HOME");
  const Path config = environment("XDG_CONFIG_HOME");
  const std::string folders =
      attempt([&] {
        return read_file((config.is_absolute() ? config : home / ".config") / "user-dirs.dirs");
      }).value_or("");
  Path pictures = home / "Pictures";
  for (std::string_view line : lines_of(folders)) {
    constexpr std::string_view lead = "XDG_PICTURES_DIR=\"";
    constexpr std::string_view under_home = "$HOME/";
    if (!line.starts_with(lead)) continue;
    line.remove_prefix(lead.size());
    line = line.substr(0, line.rfind('"'));
    pictures = home / line.substr(line.starts_with(under_home) ? under_home.size() : 0);
  }
  return pictures / "Sheaf";
}

void Album::add(Pixels picture, const std::string& age, std::chrono::system_clock::time_point now) {
  const std::string name = fmt::format("{}{}{:%Y-%m-%d %H.%M.%S}", fit_for_file(age), name_joint,
                                       fmt::localtime(std::chrono::system_clock::to_time_t(now)));
  saving_.push_back(std::async(std::launch::async, [picture = std::move(picture), folder = folder_, name] {
    return attempt([&] { return save_photograph(picture, folder, name); });
  }));
}

std::vector<Result<Path>> Album::take_saved() {
  std::vector<Result<Path>> saved;
  for (auto& each : saving_) {
    if (has_come(each)) saved.push_back(each.get());
  }
  std::erase_if(saving_, [](const auto& each) { return !each.valid(); });
  if (!saved.empty()) shown_in_frame_ = -2;
  return saved;
}

void Album::list_leaves() {
  std::vector<std::pair<std::filesystem::file_time_type, Path>> files;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, ignored)) {
    if (entry.is_regular_file(ignored) && entry.path().extension() == ".png")
      files.emplace_back(entry.last_write_time(ignored), entry.path());
  }
  std::ranges::sort(files, std::greater());
  files.resize(std::min(files.size(), most_leaves));
  leaves_.clear();
  chosen_ = 0;
  for (const auto& [time, path] : files) {
    const std::string name = one_line(path.stem().string());
    const std::size_t joint = name.rfind(name_joint);
    std::string date = joint == std::string::npos ? "" : name.substr(joint + name_joint.size());
    std::ranges::replace(date, '.', ':');
    leaves_.push_back({path, name.substr(0, joint), date.substr(0, date.rfind(':'))});
  }
}

bool Album::show(Paper& paper) {
  if (std::exchange(shown_in_frame_, ImGui::GetFrameCount()) != ImGui::GetFrameCount() - 1) list_leaves();
  bool closes = false;
  const auto contents = [&] {
    paper.heading("Album");
    if (!leaves_.empty()) {
      pane(paper, "leaves", book_page_height(paper) - 130, [&] {
        for (std::size_t index = 0; index < leaves_.size(); ++index) {
          const Leaf& leaf = leaves_[index];
          if (list_entry(paper, leaf.path.string(), {leaf.age}, leaf.date, index == chosen_) ||
              ImGui::IsItemFocused())
            chosen_ = index;
          if (index == 0) focus_first();
        }
      });
    }
    closes = list_entry(paper, "close", {"Close", Face::italic, ink::blue}, "", false);
    if (leaves_.empty()) focus_first();
  };
  book(paper, "album", ink::leather, contents, [&] { show_chosen(paper); });
  return !closes;
}

void Album::show_chosen(Paper& paper) {
  paper.gap(book_page_height(paper) / 6);
  if (leaves_.empty()) return paper.centred({"There are no photographs yet.", Face::italic, ink::faint});
  const Leaf& leaf = leaves_[chosen_];
  if (has_come(developing_)) {
    const Result<Pixels> pixels = developing_.get();
    trouble_ = pixels ? "" : "This one cannot be shown: " + one_line(pixels.error());
    picture_.reset();
    if (pixels) picture_.emplace(*pixels);
  }
  if (!developing_.valid() && std::exchange(developed_, leaf.path) != leaf.path) {
    developing_ = std::async(std::launch::async, [path = leaf.path] {
      return attempt([&] { return decode_image(read_file(path)); });
    });
  }
  if (picture_) paper.picture(*picture_, book_page_height(paper) / 2);
  if (!trouble_.empty()) paper.paragraph({trouble_, Face::italic, ink::red});
  paper.centred({leaf.age, Face::italic});
  paper.centred({leaf.date, Face::small, ink::faint});
  paper.gap(20);
  paper.centred({"Kept in " + one_line(folder_.string()), Face::small, ink::faint});
}

}  // namespace sheaf::client
