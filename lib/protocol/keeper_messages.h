// What players and an instance's keeper say to one another.
#pragma once

#include "protocol/payload.h"
#include "protocol/poses.h"
#include "world/calendar.h"
#include "world/cues.h"
#include "world/walking.h"

namespace sheaf {

/// The keeper has put an avatar somewhere: on arrival, by a script, or because its floor went away.
struct Placed {
  Slot slot = 0;
  std::string name;
  std::int64_t placement = 0;
  CellId cell = 0;
  Pose pose;
  std::string how;   ///< As a script gave it: `fall`.
  std::string nick;  ///< In the room, if that is not the name.
  Dict looks;

  static void fields(auto& self, auto& field) {
    field("slot", self.slot);
    field("name", self.name);
    field("placement", self.placement);
    field("cell", self.cell);
    field("pose", self.pose);
    field("how", self.how);
    field("nick", self.nick);
    field("looks", self.looks);
  }
};

/// A broadcast to the room. They are numbered from 1 within a run of the keeper.
struct Change {
  static constexpr auto tag = "change";
  std::string run;
  std::int64_t number = 0;
  Dict values;
  std::vector<Slot> departed;
  std::vector<Placed> placed;
  std::vector<Cue> cues;
  std::vector<double> carriers;  ///< The progress of each, if one has just been sent somewhere.

  bool empty() const { return values.empty() && departed.empty() && placed.empty() && cues.empty(); }
  static void fields(auto& self, auto& field) {
    field("run", self.run);
    field("n", self.number);
    field("values", self.values);
    field("departed", self.departed);
    field("placed", self.placed);
    field("cue", self.cues);
    field("carrier", self.carriers);
  }
};

/// All that is one player's own, other than secrets.
struct Own {
  Dict values;
  std::vector<std::string> statuses;
  std::optional<Question> question;

  static void fields(auto& self, auto& field) {
    field("values", self.values);
    field("status", self.statuses);
    field("question", self.question);
  }
};

/// What is for one player alone.
struct Aside {
  static constexpr auto tag = "aside";
  std::optional<Own> own;  ///< If it may have changed.
  std::vector<Cue> cues;
  std::string link;  ///< Where a book or a script sends the player: a URI, with an optional `#spawn`.

  static void fields(auto& self, auto& field) {
    field("own", self.own);
    field("cue", self.cues);
    field("link", self.link);
  }
};

/// Something to carry. The state value of its name is its carrier's name, or is empty.
struct Item {
  std::string name;
  std::string label;

  static void fields(auto& self, auto& field) {
    field("name", self.name);
    field("label", self.label);
  }
};

/// How to reach the movement stream.
struct StreamOffer {
  std::uint16_t port = 0;
  std::uint32_t id = 0;
  std::string key;  ///< 32 bytes, as hex.

  static void fields(auto& self, auto& field) {
    field("port", self.port);
    field("id", self.id);
    field("key", self.key);
  }
};

/// Sent to a player who enters the room or asks for it.
struct Snapshot {
  static constexpr auto tag = "snapshot";
  Change whole;  ///< From nothing to the change that it names.
  Digest layout;
  Slot slot = 0;            ///< The receiver's.
  std::int64_t action = 0;  ///< The number of the receiver's last action here.
  StreamOffer stream;
  Aside aside;
  std::vector<Item> items;
  bool listens = false;  ///< Whether the script wants to hear what players say.
  Calendar calendar;
  double time = 0;  ///< The server's Unix time.

  static void fields(auto& self, auto& field) {
    field("whole", self.whole);
    field("layout", self.layout);
    field("slot", self.slot);
    field("action", self.action);
    field("stream", self.stream);
    field("aside", self.aside);
    field("item", self.items);
    field("listens", self.listens);
    field("calendar", self.calendar);
    field("time", self.time);
  }
};

struct AskSnapshot {
  static constexpr auto tag = "ask-snapshot";
  using Answer = Snapshot;

  static void fields(auto& /*self*/, auto& /*field*/) {}
};

struct Outcome {
  static constexpr auto tag = "outcome";
  std::string refusal;           ///< Why it did not work; empty if it did.
  std::int64_t number = 0;       ///< Of the keeper's last change, once the action was done.
  std::optional<Change> caused;  ///< That change, if this action caused it. The room gets it too.
  std::optional<Aside> aside;

  static void fields(auto& self, auto& field) {
    field("refusal", self.refusal);
    field("n", self.number);
    field("caused", self.caused);
    field("aside", self.aside);
  }
};

/// One of: the use of `thing` from `footing`, a jump to `footing` alone, a crossing, something `said`, a
/// `choice`, or passing an `item`.
struct Action {
  static constexpr auto tag = "act";
  using Answer = Outcome;
  std::int64_t number = 0;     ///< Rises with each action. One that is sent again is not applied again.
  std::int64_t placement = 0;  ///< The action is void if the keeper has moved the avatar since.
  std::string thing;
  std::optional<std::string> input;
  std::optional<Footing> footing;
  std::optional<Crossing> crossing;
  std::optional<std::string> said;
  std::string choice;
  std::string item;
  std::string receiver;  ///< Of the item; empty to drop it.
  bool lifts = false;    ///< Takes a page from the thing, in place of using it.

  static void fields(auto& self, auto& field) {
    field("n", self.number);
    field("placement", self.placement);
    field("use", self.thing);
    field("input", self.input);
    field("footing", self.footing);
    field("cross", self.crossing);
    field("said", self.said);
    field("choose", self.choice);
    field("item", self.item);
    field("to", self.receiver);
    field("lift", self.lifts);
  }
};

struct Pong {
  static constexpr auto tag = "pong";
  std::int64_t number = 0;  ///< Of the keeper's last change.

  static void fields(auto& self, auto& field) { field("n", self.number); }
};

/// Asks whether the keeper still has the sender in the instance.
struct Ping {
  static constexpr auto tag = "ping";
  using Answer = Pong;

  static void fields(auto& /*self*/, auto& /*field*/) {}
};

/// The movement stream over XMPP, in either direction.
struct Sightings {
  static constexpr auto tag = "sightings";
  std::vector<Sighting> sightings;
  int slowness = 0;  ///< As in a Datagram.

  static void fields(auto& self, auto& field) {
    field("of", self.sightings);
    field("slowness", self.slowness);
  }
};

/// Why an avatar's older login is dismissed, and is refused if it tries to resume.
inline const std::string taken_over = "this avatar is now being played from elsewhere";

/// The keeper no longer has the player in the instance.
struct Dismissed {
  static constexpr auto tag = "dismissed";
  std::string cause;  ///< Empty if the player should link back in.
  bool home = false;  ///< Whether the player should link home, and play on.

  static void fields(auto& self, auto& field) {
    field("cause", self.cause);
    field("home", self.home);
  }
};

}  // namespace sheaf
