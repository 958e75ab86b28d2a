#pragma once

#include "client/play/outlook.h"
#include "client/play/talk.h"
#include "client/screens/journals.h"
#include "client/ui/ui_package.h"

namespace sheaf::client {

/// Whichever book of the game is open, under a line that gives the hour, the date and the days played.
class Menus {
 public:
  /// Draws a screen, and gives false once that is done with.
  using Shown = std::function<bool(Paper&)>;

  Menus(Player& player, Talk& talk, Paper& paper);

  /// Adds a screen that is not about the shard, as the settings are. `open` may act at once, and give
  /// nothing.
  void offer(const std::string& name, std::function<Shown()> open);
  /// Empty while none is open.
  const std::string& name() const { return name_; }
  void open(const std::string& name);
  void open_book(BookInHand book);
  void read(const Journal& journal);
  void close();
  /// Null unless the player is at the wardrobe.
  const Dict* tried_on() const { return name_ == "wardrobe" ? &tried_on_ : nullptr; }
  /// Once a frame. It keeps the shard's UI package in force.
  void advance(Outlook& outlook);
  void show();

 private:
  static Shown shown(std::unique_ptr<Screen> screen);
  void put_up(const std::string& name, Shown screen);
  void show_main_menu();
  void show_date() const;
  Screen::Surroundings around();
  Readings readings() const { return {player_.shard().text, player_.avatar()}; }

  Player& player_;
  Talk& talk_;
  Paper& paper_;
  UiPackage package_{paper_};
  InstanceId asked_in_;  ///< Where the shard was last asked for its UI package.
  Vignettes vignettes_;
  Dict tried_on_;
  std::map<std::string, std::function<Shown()>> openers_;
  std::string name_;
  std::shared_ptr<Shown> current_;
};

}  // namespace sheaf::client
