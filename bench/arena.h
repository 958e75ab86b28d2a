#pragma once

#include <list>

#include "folder/shard_folder.h"
#include "online/online_player.h"
#include "tests/support/private_shard.h"

namespace sheaf {

/// The values of the age that is played. A script flips `vN` when `sN` is used.
inline constexpr int arena_values = 50;
inline constexpr int players_in_room = 30;

/// A new shard, with default settings, and players of this process on it.
class Arena {
 public:
  Arena();

  Loop& loop() { return loop_; }
  AgeUri age() const { return {age_.uri()}; }
  /// Runs the loop until what `start` began is done. Throws an Error if it failed.
  void await(const std::function<void(Done)>& start);
  void run_for(Seconds time);

  /// A new avatar, in its office.
  OnlinePlayer& log_in();
  /// A full instance of the age.
  std::vector<OnlinePlayer*> fill_room();

  /// What all the shard's processes have used: Sheaf's, the workers, Prosody and MariaDB.
  Seconds server_cpu() const;
  double server_kib() const;

 private:
  std::vector<pid_t> servers() const;

  PrivateShard shard_;
  SampleAge age_;
  Loop loop_;
  PackageCache cache_;
  std::list<OnlinePlayer> players_;
};

double median(std::vector<double> samples);

}  // namespace sheaf
