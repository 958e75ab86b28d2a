// What of an age a player who has only words is aware of, from where they stand.
#pragma once

#include "player/stay.h"
#include "world/survey.h"

namespace sheaf {

/// A thing or a place, as it lies from the player.
struct Noticed {
  std::string name;
  std::string label;
  Vec3 at{0};
  double metres = 0;             ///< In a straight line.
  std::optional<double> way;     ///< Metres on foot, if a way is open.
  const Thing* thing = nullptr;  ///< Null for a place.
  bool is_seat = false;
  bool is_near = false;  ///< Whether `look` names it.
};

/// Metres to the nearest part of a thing or a sight.
double metres_to(const Stay& stay, const Thing& thing);
/// Whether a change in it would be seen, and it could be examined, without moving.
bool is_in_sight(const Stay& stay, const Thing& thing);

// Each of these gives those that are there now, the nearest first.
std::vector<Noticed> things_about(const Stay& stay, const Survey& survey);
/// Without the spawns that only say where to stand.
std::vector<Noticed> places_about(const Stay& stay, const Survey& survey);
/// The scenery that is near enough to describe. Of the spawns, that is only the nearest, which comes first.
std::vector<const Thing*> sights_about(const Stay& stay);

/// The regions and spawns, which one can go to.
std::vector<std::string> places_of(const Layout& layout);
/// What players see a place called.
std::string label_of_place(const Stay& stay, const std::string& name);
/// A name from the scene, as words.
std::string spoken(std::string name);
/// `north-west`. North is -Z.
std::string compass_point(Vec3 from, Vec3 to);

}  // namespace sheaf
