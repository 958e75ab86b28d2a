#pragma once

#include <deque>

#include "client/scripting/panel.h"
#include "client/scripting/script_thread.h"
#include "script/menus.h"

namespace sheaf::client {

/// A UI package's menu.py. Nothing here waits for it, and it has a turn only when something has changed.
class MenuScript {
 public:
  /// `stopped` is called from `advance`, once at most for each `start`. The menu is then the plain one.
  explicit MenuScript(std::function<void(const std::string& cause)> stopped);

  /// Ends the last script. Its menu stays until the new one has answered.
  void start(std::shared_ptr<const Files> files);
  void advance(const MenuSetting& setting);
  /// Whether it has yet to answer something.
  bool is_behind() const { return thread_.is_busy() || is_stale_; }

  const MenuOutline& menu() const { return said_.menu; }
  /// Null for an entry with none.
  std::shared_ptr<const Pixels> picture_of(const MenuOutline::Entry& entry) const;

  void open_page(const std::string& page);
  void close_page() { open_page(""); }
  bool has_page_open() const { return !opened_.empty(); }
  /// Null until the script has described it.
  const Panel* page() const { return said_.page ? &*said_.page : nullptr; }
  void work(const Gesture& gesture);
  /// The built-in screen that a control on the page has asked for, if any.
  std::string take_screen() { return std::exchange(said_.opens, {}); }

 private:
  struct Said {
    MenuOutline menu = plain_menu();
    std::map<std::string, std::shared_ptr<const Pixels>> pictures;
    std::optional<Panel> page;
    bool closes = false;
    std::string opens;
  };

  static Said read(const Value& result, PanelReader& reader, bool has_gesture);
  void take(Said said, std::uint64_t opening);

  Said said_;
  std::shared_ptr<PanelReader> reader_;  ///< For the thread's use. Null unless a script has loaded.
  MenuSetting told_;
  bool is_stale_ = false;
  std::deque<Gesture> gestures_;
  std::string opened_;
  std::uint64_t opening_ = 0;  ///< Rises whenever a page opens or closes.
  ScriptThread thread_;
};

}  // namespace sheaf::client
