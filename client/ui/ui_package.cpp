#include "client/ui/ui_package.h"

namespace sheaf::client {

UiPackage::UiPackage(Paper& paper)
    : paper_(paper),
      in_force_({Cache::default_folder(), Cache::default_size()}),
      standard_look_(in_force_.look()) {
  copy_menu();
}

UiPackage::~UiPackage() {
  if (edition_ != 0) paper_.dress(std::move(standard_look_));
}

void UiPackage::advance(const MenuSetting& setting) {
  in_force_.advance(setting);
  if (std::exchange(edition_, in_force_.edition()) != in_force_.edition()) paper_.dress(in_force_.look());
  copy_menu();
}

void UiPackage::copy_menu() {
  const MenuScript& script = in_force_.script();
  title_ = script.menu().title;
  entries_.clear();
  for (const MenuOutline::Entry& each : script.menu().entries) {
    entries_.push_back({each.label, each.screen, each.page});
    const std::shared_ptr<const Pixels> pixels = script.picture_of(each);
    if (!pixels) continue;
    std::shared_ptr<const Picture>& picture = pictures_[pixels];
    if (!picture) picture = std::make_shared<const Picture>(*pixels);
    entries_.back().picture = picture;
  }
  std::erase_if(pictures_, [](const auto& each) { return each.second.use_count() == 1; });
}

void UiPackage::open_page(const std::string& page) {
  sheet_ = {};
  in_force_.script().open_page(page);
}

bool UiPackage::show_page() {
  MenuScript& script = in_force_.script();
  if (const Panel* page = script.page()) {
    const PanelSheet::Worked worked = sheet_.show(paper_, *page);
    for (const Gesture& gesture : worked.gestures) script.work(gesture);
    if (worked.closed) script.close_page();
  }
  return script.has_page_open();
}

std::optional<FileReader> UiPackage::take_new_avatar() {
  return in_force_.take_avatar_change() ? std::optional(in_force_.avatar_files()) : std::nullopt;
}

}  // namespace sheaf::client
