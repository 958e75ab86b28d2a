#pragma once

#include <optional>

#include "world/clocks.h"
#include "world/cues.h"
#include "world/society.h"

namespace sheaf {

/// Something said to the player or in their hearing, or told, shown or played to them.
struct Line : Cue {
  enum class Channel { room, whisper, letter };

  std::optional<std::string> from;  ///< None for a script or the shard.
  bool guest = false;               ///< From someone whom no keeper has confirmed as an avatar.
  Channel channel = Channel::room;
  std::string to;     ///< Of a whisper or a letter: a person or a group.
  std::string emote;  ///< What the speaker's avatar acts out.
  UnixTime time;
  std::int64_t letter = 0;  ///< The id of one that the shard holds as unread.
};

inline auto names_of(Line::Channel /*unused*/) {
  return std::array{"room", "whisper", "letter"};
}

/// `said` is untrusted.
Line to_line(const Said& said);

}  // namespace sheaf
