// What a player would see, in prose.
#pragma once

#include "player/player.h"

namespace sheaf {

/// Empty where the hour is fixed.
std::string describe_time(const Stay& stay);
/// The sights, what can be used and where that is, the ways on, and who is there.
std::string describe_surroundings(const Stay& stay, const std::string& opening);
/// What stands for the text or the number that a thing takes, in an example of what to type.
std::string placeholder_for(const Thing& thing);
std::string describe_company(const Stay& stay);
/// A thing, a sight or another avatar. Throws an Error if the player can neither see it nor go to it.
std::string describe_object(const Stay& stay, const std::string& name);
std::string describe_question(const Question& question);
/// Empty for what cannot be put in words. `self` is the reader's avatar.
std::string describe_line(const Line& line, const std::string& self, UnixTime now);
/// `5 minutes ago`.
std::string time_ago(Seconds time);
/// Where the player stands, by the nearest spawn or the region: `at ravine`.
std::string describe_place(const Stay& stay);

/// `a, b and c`.
std::string listed(const std::vector<std::string>& parts);
/// With a capital and a full stop.
std::string as_sentence(std::string text);

}  // namespace sheaf
