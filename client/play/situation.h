#pragma once

#include "client/play/crowd.h"

namespace sheaf {
class Stay;
}

namespace sheaf::client {

/// What the world is like in one frame, as far as the screen needs to know.
struct Situation {
  struct Usable {
    std::string name;
    std::string verb;
    std::string label;
    Vec3 centre{0};
  };

  Dict state;                           ///< With the cosmetic values of the age's script.
  double hour = 12;                     ///< Of the age's own day, from 0 to 24.
  double day = 0;                       ///< Since the calendar began.
  std::map<std::size_t, double> decks;  ///< The progress of each node that bears floor.
  Crowd::Member self;
  std::array<std::string, 2> regions;  ///< The cosmetic and the sticky one that the player is in, or empty.
  std::vector<Crowd::Member> others;
  std::vector<Usable> things;       ///< Those that are there now.
  std::optional<Vec3> attention;    ///< The thing that the player is going to, or using.
  std::optional<Vec3> destination;  ///< The place that they are going to.
  std::vector<std::string> carried;
  std::vector<std::string> statuses;
  bool linking = false;
  bool awaiting_answer = false;
  std::string trouble;        ///< Why the player is out of touch with the instance, if they are.
  bool reconnecting = false;  ///< Whether that is being mended.
  bool admires = false;       ///< The player is looking at their own avatar.

  /// Takes all that a stay can tell.
  void observe(const Stay& stay, const std::string& avatar, Instant now);
};

}  // namespace sheaf::client
