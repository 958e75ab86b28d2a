#pragma once

#include "client/play/controls.h"
#include "client/play/outlook.h"
#include "player/stay.h"

namespace sheaf::client {

/// The thing that would be used now.
struct Mark {
  std::string thing;  ///< Empty for none.
  bool by_pointer = false;
  bool has_page = false;  ///< One that can be lifted.
};

/// Moves the player and their view as they wish, and works out which thing they mean.
class Steering {
 public:
  struct Outcome {
    const Thing* thing = nullptr;  ///< For the caller to use, at `pace`.
    bool lifts = false;            ///< A page is to be lifted from it instead.
    bool moves = false;            ///< The player is going somewhere else, so has dropped any errand.
  };

  explicit Steering(Outlook& outlook) : outlook_(outlook) {}

  /// Once a frame, before the view moves, so that a click means what the player saw. It carries out `click`,
  /// `use`, `lift`, `next_thing`, `previous_thing`, `view` and `jumping`. While the world `is_covered` by a
  /// page, nothing is marked or used.
  Outcome advance(const Wishes& wishes, Stay* stay, Situation& situation, bool is_covered, Seconds elapsed);

  /// Marks who is seated, once the situation has this frame's poses.
  void show_seated(const Stay& stay, Situation& situation);

  const Mark& mark() const { return mark_; }
  Stay::Pace pace() const;

 private:
  void choose(const Wishes& wishes, const Stay& stay, const std::string& pointed);
  void cycle(const Stay& stay, int way);
  std::string nearest(const Stay& stay) const;
  bool is_in_sight(const Stay& stay, const Thing& thing) const;
  /// Radians to the right of the view.
  double bearing_of(const Stay& stay, const Thing& thing) const;
  void move(const Wishes& wishes, Stay& stay, Seconds elapsed);

  Outlook& outlook_;
  Mark mark_;
  std::string chosen_;          ///< By `next_thing` or `previous_thing`.
  bool pointer_leads_ = true;   ///< Whether it was used more lately than those.
  bool pace_switched_ = false;  ///< From the usual one.
};

}  // namespace sheaf::client
