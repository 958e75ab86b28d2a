#pragma once

#include "client/play/steering.h"
#include "client/ui/paper.h"

namespace sheaf::client {

/// The small signs that lie over the world: names, what a click will do, and that something is taking a
/// while.
class Cues {
 public:
  /// The age's name is shown once it comes into view.
  void announce(std::string age);
  void switch_keys() { all_keys_ = !all_keys_; }

  void show(Paper& paper, const Outlook& outlook, const Situation& situation, const Wishes& wishes,
            const Mark& mark, Seconds elapsed);

 private:
  std::string age_;
  // How long each of these has lasted.
  Seconds playing_{0};
  Seconds in_age_{0};
  Seconds in_dark_{0};
  Seconds awaiting_{0};
  bool all_keys_ = false;
};

}  // namespace sheaf::client
