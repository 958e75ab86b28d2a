// What an age's client script is told in one turn, and what it may do in answer.
#pragma once

#include "client/scripting/panel.h"
#include "script/client_scripts.h"
#include "world/allowance.h"
#include "world/calendar.h"
#include "world/cues.h"

namespace sheaf::client {

struct Turn {
  std::string event;  ///< `arrive`, `enter`, `leave`, `use` or `gesture`; empty for none.
  std::string target;
  std::optional<Gesture> gesture;
  Seconds time{0};            ///< Since the player arrived.
  std::optional<Dict> state;  ///< None if it is as it was.
  Date date;
  std::string region;
  std::string panel;  ///< The thing whose panel is open.

  static void fields(auto& self, auto& field) {
    field("event", self.event);
    field("target", self.target);
    field("gesture", self.gesture);
    field("time", self.time);
    field("state", self.state);
    field("date", self.date);
    field("region", self.region);
    field("panel", self.panel);
  }
};

struct Response {
  Dict cosmetics;
  std::vector<Cue> cues;  ///< Sounds and animations.
  std::optional<Panel> panel;
  bool closes = false;
  bool uses = false;  ///< The thing whose panel is open.
  std::optional<std::string> input;
  std::optional<Seconds> wake;  ///< The time at which it wants another turn.
};

/// Holds one run of a script to what it has declared, and to the limits.
class ResponseReader {
 public:
  ResponseReader(std::shared_ptr<const Files> files, ClientScript script);

  /// Throws an Error if the untrusted result is not one that the turn allows.
  Response read(const Value& result, const Turn& turn);

 private:
  Cue read_cue(const Value& described, Instant now);

  std::shared_ptr<const Files> files_;
  ClientScript script_;
  PanelReader panels_;
  Allowance cues_{limits::client_cues_a_second, limits::client_cues_at_once};
};

}  // namespace sheaf::client
