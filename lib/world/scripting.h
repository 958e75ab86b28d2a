// What passes between a keeper and an age's server module.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "world/clocks.h"
#include "world/state.h"

namespace sheaf {

enum class Event { use, enter, timer };
inline auto names_of(Event /*unused*/) {
  return std::array{"use", "enter", "timer"};
}

struct Handler {
  Event event = Event::use;
  std::string target;  ///< The thing, the region, or the timer's function.
  std::string where;   ///< `server.py:14`.

  static void fields(auto& self, auto& field) {
    field("event", self.event);
    field("target", self.target);
    field("where", self.where);
  }
};

/// What a server module declares.
struct Module {
  std::vector<Declaration> values;
  std::vector<Handler> handlers;

  const Declaration* value(std::string_view name) const {
    const auto found = std::ranges::find(values, name, &Declaration::name);
    return found != values.end() ? &*found : nullptr;
  }
  bool handles(Event event, std::string_view target) const {
    return std::ranges::any_of(handlers,
                               [&](auto& each) { return each.event == event && each.target == target; });
  }

  static void fields(auto& self, auto& field) {
    field("values", self.values);
    field("handlers", self.handlers);
  }
};

struct ScriptCall {
  Event event = Event::use;
  std::string target;
  Dict state;
  std::optional<std::string> player;  ///< Who caused it.
  std::vector<std::string> players;   ///< All who are there.
  Value input;

  static void fields(auto& self, auto& field) {
    field("event", self.event);
    field("target", self.target);
    field("state", self.state);
    field("player", self.player);
    field("players", self.players);
    field("input", self.input);
  }
};

/// What a handler did. It comes from a worker, so it is untrusted.
struct ScriptOutcome {
  struct Tell {
    std::string player;
    std::string text;

    static void fields(auto& self, auto& field) {
      field("player", self.player);
      field("text", self.text);
    }
  };

  struct Move {
    std::string player;
    std::string spawn;
    std::string how;
    std::string where;

    static void fields(auto& self, auto& field) {
      field("player", self.player);
      field("spawn", self.spawn);
      field("how", self.how);
      field("where", self.where);
    }
  };

  struct After {
    Seconds delay{0};
    std::string handler;

    static void fields(auto& self, auto& field) {
      field("delay", self.delay);
      field("handler", self.handler);
    }
  };

  Dict changes;
  std::vector<Tell> tells;
  std::vector<Move> moves;
  std::vector<After> timers;

  static void fields(auto& self, auto& field) {
    field("changes", self.changes);
    field("tells", self.tells);
    field("moves", self.moves);
    field("timers", self.timers);
  }
};

}  // namespace sheaf
