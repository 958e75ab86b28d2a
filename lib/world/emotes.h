#pragma once

#include <array>
#include <string_view>

namespace sheaf {

struct Emote {
  std::string_view name;   ///< Also that of the avatar's animation.
  std::string_view words;  ///< What follows `/me`.
};

inline constexpr auto emotes = std::to_array<Emote>({{"wave", "waves"},
                                                     {"bow", "bows"},
                                                     {"cheer", "cheers"},
                                                     {"clap", "claps"},
                                                     {"laugh", "laughs"},
                                                     {"nod", "nods"},
                                                     {"no", "disagrees"},
                                                     {"shrug", "shrugs"},
                                                     {"point", "points"},
                                                     {"think", "thinks"},
                                                     {"dance", "dances"}});

}  // namespace sheaf
