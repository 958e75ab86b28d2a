#pragma once

#include "client/play/close_up.h"
#include "client/play/controls.h"
#include "client/play/cues.h"
#include "client/play/menus.h"
#include "client/play/screen_log.h"
#include "client/play/soundtrack.h"
#include "client/ui/pages.h"
#include "player/player.h"

namespace sheaf::client {

/// Passes the player's wishes to a Player, and shows what comes of them. It has no rules of its own.
/// The Player's callbacks refer to it, so the Player must not be driven once it is gone.
class Game {
 public:
  using Obey = Talk::Obey;

  Game(Player& player, Obey obey, Outlook& outlook, Soundtrack& soundtrack, Paper& paper);

  Controls::Mode mode() const;
  Talk& talk() { return talk_; }
  Menus& menus() { return menus_; }
  void frame(const Wishes& wishes, Instant now, Seconds elapsed);
  void describe(ScreenLog& log, glm::ivec2 window, Dict facts) const;

 private:
  void observe();
  void present(const Line& line);
  void lose_script(const std::string& cause, const std::string& panel);
  void ask(const Question& question);
  void steer(const Wishes& wishes, Seconds elapsed);
  void carry_out(Wishes::Command command);
  void handle(Stay& stay, const Thing& thing);
  void ask_for_input(const Thing& thing);
  void use(const std::string& name, std::optional<std::string> input);
  void open_book(Stay& stay, const Thing& book);
  /// Whether a page, a book or a panel lies over the world.
  bool is_covered() const { return page_ || !menus_.name().empty() || close_up_.is_open(); }
  void uncover();
  /// Opens that menu, unless something is open already, which is closed.
  void switch_menu(const std::string& name) { is_covered() ? uncover() : menus_.open(name); }
  /// Notes a refusal, unless the player has since set about something else.
  Done new_errand();

  Player& player_;
  Outlook& outlook_;
  Soundtrack& soundtrack_;
  Paper& paper_;
  AgeScript script_;
  CloseUp close_up_{script_};
  Talk talk_;
  Menus menus_{player_, talk_, paper_};
  Cues cues_;
  std::optional<Page> page_;
  std::optional<Question> asked_;
  Steering steering_{outlook_};
  Situation situation_;
  std::shared_ptr<const Package> package_;  ///< With `instance_`, what the outlook was last sent to.
  InstanceId instance_;
  std::uint64_t errand_ = 0;
  Instant now_;
};

}  // namespace sheaf::client
