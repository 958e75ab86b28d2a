// What passes between a keeper and an age's server module.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "world/calendar.h"
#include "world/cues.h"
#include "world/state.h"

namespace sheaf {

enum class Event {
  use,
  enter,
  leave,
  arrive,
  depart,
  say,
  create,
  upgrade,
  calendar,
  timer,
  answer,
  tick,
  lapse
};
inline auto names_of(Event /*unused*/) {
  return std::array{"use",     "enter",    "leave", "arrive", "depart", "say",  "create",
                    "upgrade", "calendar", "timer", "answer", "tick",   "lapse"};
}

struct Handler {
  Event event = Event::use;
  std::string target;   ///< The thing, region, calendar event, status or function, if the event has one.
  std::string where;    ///< `server.py:14`.
  std::string pattern;  ///< What the script gave, if that was a pattern which `target` matches.

  static void fields(auto& self, auto& field) {
    field("event", self.event);
    field("target", self.target);
    field("where", self.where);
    field("pattern", self.pattern);
  }
};

/// What a server module declares.
struct Module {
  std::vector<Declaration> values;
  std::vector<Handler> handlers;

  /// Null if there is none.
  const Declaration* value(std::string_view name) const {
    const auto found = std::ranges::find(values, name, &Declaration::name);
    return found != values.end() ? &*found : nullptr;
  }
  const Handler* handler(Event event, std::string_view target = {}) const {
    const auto found = std::ranges::find_if(
        handlers, [&](auto& each) { return each.event == event && each.target == target; });
    return found != handlers.end() ? &*found : nullptr;
  }

  static void fields(auto& self, auto& field) {
    field("values", self.values);
    field("handlers", self.handlers);
  }
};

struct ScriptCall {
  Event event = Event::use;
  std::string target;
  std::optional<std::string> player;  ///< Whom it concerns.
  List arguments;                     ///< What the handler gets after the world and that player.
  Dict state;
  std::vector<std::string> players;
  std::vector<std::string> owners;  ///< Those of them whose instance it is.
  Dict own;                         ///< By player, for those who have any: their values.
  Dict statuses;                    ///< The same: the seconds that each status has left, or null.
  Dict regions;                     ///< The same: the sticky region that they stand in.
  Dict timers;                      ///< By key, the seconds left.
  Date date;
  PlayTime play_time{0};
  std::string seed;

  static void fields(auto& self, auto& field) {
    field("event", self.event);
    field("target", self.target);
    field("player", self.player);
    field("arguments", self.arguments);
    field("state", self.state);
    field("players", self.players);
    field("owners", self.owners);
    field("own", self.own);
    field("statuses", self.statuses);
    field("regions", self.regions);
    field("timers", self.timers);
    field("date", self.date);
    field("play_time", self.play_time);
    field("seed", self.seed);
  }
};

/// One thing that a handler did. Each kind uses the fields that its comment names.
struct Effect {
  enum class Kind {
    set,     ///< name, value; and player, for one of their own values
    add,     ///< name, value
    cue,     ///< cue; and player, unless it is for all
    ask,     ///< player, question, handler, arguments
    move,    ///< player, name of a spawn, value: how
    link,    ///< player, name: an age's URI with an optional `#spawn`
    page,    ///< player, name: an age's URI
    timer,   ///< handler, arguments, seconds, every, name: its key
    cancel,  ///< name: a key
    status,  ///< player, name, seconds, every
    cure,    ///< player, name
  };

  Kind kind = Kind::set;
  std::string where;
  std::optional<std::string> player;
  std::string name;
  Value value;
  Cue cue;
  Question question;
  std::string handler;
  List arguments;
  std::optional<Seconds> seconds;
  std::optional<Seconds> every;

  static void fields(auto& self, auto& field) {
    field("kind", self.kind);
    field("where", self.where);
    field("player", self.player);
    field("name", self.name);
    field("value", self.value);
    field("cue", self.cue);
    field("question", self.question);
    field("handler", self.handler);
    field("arguments", self.arguments);
    field("seconds", self.seconds);
    field("every", self.every);
  }
};

inline auto names_of(Effect::Kind /*unused*/) {
  return std::array{"set", "add", "cue", "ask", "move", "link", "page", "timer", "cancel", "status", "cure"};
}

/// What a handler did, in order. It comes from a worker, so it is untrusted.
struct ScriptOutcome {
  std::vector<Effect> effects;

  static void fields(auto& self, auto& field) { field("effects", self.effects); }
};

}  // namespace sheaf
