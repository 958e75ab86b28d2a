#pragma once

#include "client/lobby/cache_page.h"
#include "client/lobby/form.h"
#include "client/lobby/lobby_frame.h"
#include "client/lobby/way_in.h"

namespace sheaf::client {

/// The book that is open before play: the shard on its left page, and the next step on its right.
/// It is built in, so nothing of a shard's ever sees a password.
class Lobby {
 public:
  explicit Lobby(WayIn& way) : way_(way) {}

  void show(const LobbyFrame& frame);

 private:
  std::optional<ListedShard> shown_shard() const;
  void show_shard(Paper& paper);
  void show_step(Paper& paper);
  void show_shards(Paper& paper);
  void show_adding(Paper& paper);
  void show_list(Paper& paper);
  void show_trust(Paper& paper);
  void show_change(Paper& paper);
  void show_login(Paper& paper);
  void show_sign_up(Paper& paper);
  void show_keeping(Paper& paper);
  void show_avatars(Paper& paper);
  void show_new_avatar(Paper& paper);
  /// The way back, and another that the step may offer. True if that one is taken.
  bool show_ways(Paper& paper, const char* other = nullptr);
  /// What is being waited for, or what went wrong.
  Words notice() const;

  WayIn& way_;
  Form form_;
  std::optional<CachePage> cache_;
  std::optional<Directory::Entry> pointed_;
  std::pair<WayIn::Step, std::string> last_seen_;
  bool was_waiting_ = false;
};

}  // namespace sheaf::client
