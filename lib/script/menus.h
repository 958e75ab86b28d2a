// What a UI package's menu.py is told, and the menu that it describes. See docs/ui-packages.md.
#pragma once

#include "world/value.h"

namespace sheaf {

inline const std::string menu_script_path = "menu.py";

/// All that the script learns of the player.
struct MenuSetting {
  std::string avatar;
  std::string age;  ///< Its name.
  int hour = 12;

  bool operator==(const MenuSetting&) const = default;
  static void fields(auto& self, auto& field) {
    field("avatar", self.avatar);
    field("age", self.age);
    field("hour", self.hour);
  }
};

struct MenuOutline {
  struct Entry {
    std::string label;
    std::string screen;   ///< A built-in one. Empty for a page of the script's own.
    std::string page;     ///< What the script calls that page.
    std::string picture;  ///< A file of the package, if any.

    static void fields(auto& self, auto& field) {
      field("label", self.label);
      field("screen", self.screen);
      field("page", self.page);
      field("picture", self.picture);
    }
  };

  std::string title;
  std::vector<Entry> entries;

  static void fields(auto& self, auto& field) {
    field("title", self.title);
    field("entries", self.entries);
  }
};

/// Every built-in screen, for when no script has answered.
MenuOutline plain_menu();
/// Throws an Error unless the untrusted value is a menu within the limits. It always has the settings, the
/// cache and quitting.
MenuOutline read_menu(const Value& described);
bool is_screen(std::string_view name);

// Requests for a worker.
Dict menu_loading(const std::string& source);
/// `page` is the one that is open, if any.
Dict menu_turn(const MenuSetting& setting, const std::string& page, const Value& gesture);

/// Has a worker of its own describe the menu and each page once, and gives the files that they show.
std::vector<std::string> try_menu_script(const std::string& source);

}  // namespace sheaf
