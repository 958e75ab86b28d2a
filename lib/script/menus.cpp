#include "script/menus.h"

#include <algorithm>

#include "script/client_scripts.h"
#include "script/replies.h"
#include "script/workers.h"
#include "world/text.h"

namespace sheaf {
namespace {

constexpr std::size_t most_entries = 20;
constexpr std::size_t longest_label = 30;

std::string read_label(const std::string& text) {
  std::string label(trimmed(one_line(text)));
  if (label.empty() || count_characters(label) > longest_label) {
    fail("a title or a label must have from 1 to {} characters", longest_label);
  }
  return label;
}

Dict turn_of(const MenuSetting& setting, const std::string& page, const Value& gesture, bool every_page) {
  return {{"setting", to_value(setting)}, {"page", page}, {"gesture", gesture}, {"every_page", every_page}};
}

}  // namespace

MenuOutline plain_menu() {
  return {"Sheaf",
          {{"Bookshelf", "bookshelf"},
           {"Journals", "journals"},
           {"Photographs", "photographs"},
           {"Wardrobe", "wardrobe"},
           {"Friends", "friends"},
           {"Groups", "groups"},
           {"Recent people", "recent"},
           {"Invitations", "invitations"},
           {"Link home", "home"},
           {"Avatars", "avatars"},
           {"Settings", "settings"},
           {"Cache", "cache"},
           {"Quit", "quit"}}};
}

bool is_screen(std::string_view name) {
  return std::ranges::count(plain_menu().entries, name, &MenuOutline::Entry::screen) > 0;
}

MenuOutline read_menu(const Value& described) {
  auto menu = from_value<MenuOutline>(described);
  if (menu.entries.size() > most_entries) fail("a menu may have at most {} entries", most_entries);
  menu.title = read_label(menu.title);
  std::set<std::string> labels;
  for (MenuOutline::Entry& each : menu.entries) {
    each.label = read_label(each.label);
    if (!labels.insert(each.label).second) fail("two entries have the label \"{}\"", each.label);
    if (each.page.empty() ? !is_screen(each.screen) : !each.screen.empty()) {
      fail("\"{}\" must open either a built-in screen or a page", each.label);
    }
  }
  for (const MenuOutline::Entry& plain : plain_menu().entries) {
    if (plain.screen != "settings" && plain.screen != "cache" && plain.screen != "quit") continue;
    // A label of letters that draw nothing would hide the entry.
    const auto shows = [&](const MenuOutline::Entry& each) {
      return each.screen == plain.screen && is_plain_name(each.label);
    };
    if (std::ranges::none_of(menu.entries, shows)) menu.entries.push_back(plain);
  }
  return menu;
}

Dict menu_loading(const std::string& source) {
  if (source.size() > limits::client_script_bytes) {
    fail("{} is over the limit of {} MiB", menu_script_path, limits::client_script_bytes / limits::mib);
  }
  if (!is_utf8(source)) fail("{} is not UTF-8: save it in that encoding", menu_script_path);
  return {{"menu", Dict{{menu_script_path, source}}}, {"cpu", limits::client_load_cpu.count()}};
}

Dict menu_turn(const MenuSetting& setting, const std::string& page, const Value& gesture) {
  return {{"turn", turn_of(setting, page, gesture, false)}, {"cpu", limits::client_turn_cpu.count()}};
}

std::vector<std::string> try_menu_script(const std::string& source) {
  Dict request = menu_loading(source);
  request.emplace("turn", turn_of({"Ann", "The Office"}, "", {}, true));
  const Reply reply = read_reply(at_place(menu_script_path, [&] {
    return ask_once(Nursery::Purpose::clients, request, limits::client_turn_time);
  }));
  if (!reply.error.empty()) fail("{}", reply.error);
  return at_place(menu_script_path, [&] {
    std::vector<std::string> files;
    for (const MenuOutline::Entry& each : read_menu(reply.result["menu"]).entries) {
      if (!each.picture.empty()) files.push_back(each.picture);
    }
    for (const Value& page : reply.result["pages"].list()) {
      for (const Value& row : page["rows"].list()) {
        for (const Value& part : row.list()) {
          if (!part["file"].is_null()) files.push_back(part["file"].text());
        }
      }
    }
    return files;
  });
}

}  // namespace sheaf
