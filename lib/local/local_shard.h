#pragma once

#include <deque>
#include <map>

#include "local/local_instance.h"
#include "player/player.h"

namespace sheaf {

/// A shard in one process, with no network and no clock of its own, under a real shard's rules.
/// All its players share one instance of one age. Any other age, the office too, is a bare floor.
class LocalShard {
 public:
  /// `report` gets what scripts print, and their faults. It starts at noon on day 1.
  LocalShard(Loop& loop, const LocalAge& age, Instant now, std::function<void(const std::string&)> report);

  /// On first use the player signs in and links to the age. Throws an Error if that fails.
  Player& player(const std::string& name);
  std::vector<std::string> player_names() const;
  LocalInstance& instance() { return *instances_.at(uri_); }
  Instant now() const { return now_; }

  /// Moves everything on to that moment, in one step, and delivers all that is on its way.
  void advance(Instant now);
  /// Moves the calendar forward, while play time stands still.
  void skip_to_hour(double hour);
  void skip_to_day(int day);
  /// Runs another version of the age on what has been saved, as an upgrade or a crash would.
  void reload(const LocalAge& age);

  /// The spawn at which players come in, unless a book names one. Empty for the usual.
  std::string arrival;
  /// If it is set, a stanza for a player is held back while it returns true: for trying out a bad network.
  std::function<bool(const Stanza&)> holds_back;

 private:
  void serve_players();
  LocalInstance& instance_of(const AgeUri& age);
  void deliver(const Stanza& stanza);
  void skip(Seconds time);

  LocalServices services_;
  AgeUri uri_;
  Instant now_;
  std::deque<Stanza> on_the_way_;
  Exchange shard_;
  std::map<AgeUri, std::unique_ptr<LocalInstance>> instances_;
  std::map<Jid, std::unique_ptr<Player>> players_;
  std::map<std::string, AvatarId> avatars_;
};

}  // namespace sheaf
