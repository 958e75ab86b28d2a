#pragma once

#include "client/ui/paper.h"
#include "online/package_cache.h"

namespace sheaf::client {

/// Shows over the game how the download that a link waits for is going, lets the player send it to the
/// background and play on, and says when each of those is done.
class Downloads {
 public:
  Downloads(PackageCache& cache, Player& player) : cache_(cache), player_(player) {}

  /// Once a frame, after the game. `facts` are for the screen log.
  void show(Paper& paper, Instant now, Dict& facts);
  /// While it has, the keys are its own.
  bool has_page() const { return has_page_; }
  /// What the button on the page does.
  void send_to_background();

 private:
  struct Errand {
    std::string name;
    Digest package;
    std::optional<Result<void>> outcome;
    Instant until = never;
  };

  void show_page(Paper& paper, const Ticket& ticket, Downloaded progress);
  /// Gives what it says.
  std::string show_errand(Paper& paper, const Errand& errand, glm::vec2& corner) const;

  PackageCache& cache_;
  Player& player_;
  std::vector<std::shared_ptr<Errand>> errands_;
  Instant waiting_since_ = never;
  bool has_page_ = false;
};

}  // namespace sheaf::client
