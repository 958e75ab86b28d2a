#pragma once

#include "client/scripting/ui_in_force.h"
#include "client/ui/panel_sheet.h"

namespace sheaf::client {

/// The UI package in force, on the screen: it dresses the paper, and has the main menu. When it goes, the
/// paper has the standard look again.
class UiPackage {
 public:
  struct Entry {
    std::string label;
    std::string screen;                      ///< A built-in one. Empty for a page of the script's own.
    std::string page;                        ///< For `open_page`.
    std::shared_ptr<const Picture> picture;  ///< White where it is to take the ink's colour. It may be null.
  };

  explicit UiPackage(Paper& paper);
  UiPackage(const UiPackage&) = delete;
  UiPackage& operator=(const UiPackage&) = delete;
  ~UiPackage();

  /// The shard's answer to FindUi, which is to be asked at each arrival.
  void offer(const UiAddress& address) { in_force_.offer(address); }
  /// Once a frame, before any of its pictures is drawn.
  void advance(const MenuSetting& setting);
  bool is_behind() const { return in_force_.is_behind(); }

  const std::string& title() const { return title_; }
  /// They always include the settings, the cache and quitting.
  const std::vector<Entry>& entries() const { return entries_; }

  void open_page(const std::string& page);
  void close_page() { in_force_.script().close_page(); }
  /// Shows the page that is open, and is false if there is none, or no longer.
  bool show_page();
  /// The built-in screen that the page has closed itself for. Empty for none.
  std::string take_screen() { return in_force_.script().take_screen(); }
  /// For the screen log.
  Value describe_page() const { return sheet_.describe(); }

  /// What a new Crowd is to read, if the avatar model has changed since the last call.
  std::optional<FileReader> take_new_avatar();
  /// For when the renderer has refused that model.
  void fall_back(const std::string& cause) { in_force_.fall_back(cause); }
  const Outfits& outfits() const { return in_force_.outfits(); }
  /// A sentence for the player, once for each package that has failed.
  std::optional<std::string> take_notice() { return in_force_.take_notice(); }

 private:
  void copy_menu();

  Paper& paper_;
  UiInForce in_force_;
  Look standard_look_;
  std::uint64_t edition_ = 0;
  std::string title_;
  std::vector<Entry> entries_;
  std::map<std::shared_ptr<const Pixels>, std::shared_ptr<const Picture>> pictures_;
  PanelSheet sheet_;
};

}  // namespace sheaf::client
