#include "client/scripting/menu_script.h"

#include "world/fields.h"

namespace sheaf::client {

MenuScript::MenuScript(std::function<void(const std::string&)> stopped)
    : thread_([this, stopped = std::move(stopped)](const std::string& cause) {
        close_page();
        reader_.reset();
        said_ = {};
        is_stale_ = false;
        stopped(cause);
      }) {}

void MenuScript::start(std::shared_ptr<const Files> files) {
  thread_.stop();
  close_page();
  reader_.reset();
  is_stale_ = true;
  thread_.ask([files] { return menu_loading(read_named(*files, menu_script_path)); },
              [this, files](const Value& /*result*/) {
                return [this, files] { reader_ = std::make_shared<PanelReader>(files); };
              });
}

void MenuScript::advance(const MenuSetting& setting) {
  thread_.poll();
  is_stale_ = is_stale_ || (reader_ && setting != told_);
  if (!reader_ || thread_.is_busy() || !is_stale_) return;
  told_ = setting;
  Value gesture;
  if (!gestures_.empty()) {
    gesture = to_value(gestures_.front());
    gestures_.pop_front();
  }
  is_stale_ = !gestures_.empty();
  thread_.ask(
      [request = menu_turn(setting, opened_, gesture)] { return request; },
      [this, reader = reader_, opening = opening_, has_gesture = !gesture.is_null()](const Value& result) {
        const auto said = std::make_shared<Said>(
            at_place(menu_script_path, [&] { return read(result, *reader, has_gesture); }));
        return [this, said, opening] { take(std::move(*said), opening); };
      });
}

MenuScript::Said MenuScript::read(const Value& result, PanelReader& reader, bool has_gesture) {
  Said said{.menu = read_menu(result["menu"]), .closes = result["closes"].truthy()};
  for (const MenuOutline::Entry& each : said.menu.entries) {
    if (!each.picture.empty()) said.pictures[each.picture] = reader.picture(each.picture);
  }
  if (!result["page"].is_null()) said.page = reader.read(result["page"]);
  if (result["opens"].is_null()) return said;
  said.opens = result["opens"].text();
  if (!has_gesture || !is_screen(said.opens))
    fail("it may open only a built-in screen, from a control of a page");
  return said;
}

void MenuScript::take(Said said, std::uint64_t opening) {
  // The page that it was answering for may have been closed meanwhile.
  if (opening != opening_) said = {std::move(said.menu), std::move(said.pictures)};
  if (opening == opening_ && has_page_open() && (said.closes || !said.page)) close_page();
  if (!has_page_open()) said.page.reset();
  said_ = std::move(said);
}

std::shared_ptr<const Pixels> MenuScript::picture_of(const MenuOutline::Entry& entry) const {
  const auto found = said_.pictures.find(entry.picture);
  return found == said_.pictures.end() ? nullptr : found->second;
}

void MenuScript::open_page(const std::string& page) {
  ++opening_;
  // While a script loads, the menu is its forerunner's.
  opened_ = reader_ ? page : "";
  said_.page.reset();
  gestures_.clear();
  is_stale_ = is_stale_ || has_page_open();
}

void MenuScript::work(const Gesture& gesture) {
  if (!said_.page) return;
  gestures_.push_back(gesture);
  is_stale_ = true;
}

}  // namespace sheaf::client
