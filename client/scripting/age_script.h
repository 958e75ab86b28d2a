#pragma once

#include <deque>

#include "client/scripting/script_thread.h"
#include "client/scripting/turns.h"

namespace sheaf::client {

/// The client.py of the age that the player is in. Nothing here waits for it, and it gets one turn a frame at
/// most.
class AgeScript {
 public:
  /// Each is called from `advance`.
  struct Effects {
    std::function<void(const Cue&)> play;
    std::function<void(const std::string& thing, std::optional<std::string> input)> use;
    /// Once at most for each `start`. `panel` is the thing whose panel the player has lost, if any.
    std::function<void(const std::string& cause, const std::string& panel)> stopped;
  };

  /// How things stand in one frame.
  struct Standing {
    const Dict& state;
    Date date;
    std::string_view region;  ///< The cosmetic one that the player is in.
    bool is_waiting = false;  ///< For the answer to a use. Gestures wait too, since each may be another.
  };

  explicit AgeScript(Effects effects);

  /// Ends the last script, and starts the one among these files, if there is one.
  void start(std::shared_ptr<const Files> files);
  void advance(const Standing& standing, Instant now);
  /// The shard has allowed the player's use of the thing.
  void hear_of_use(const std::string& thing) { tell("use", thing); }

  /// Whether it has yet to answer something.
  bool is_behind() const { return thread_.is_busy() || !events_.empty(); }
  const Dict& cosmetics() const { return cosmetics_; }

  bool has_panel(const std::string& thing) const { return hears("panel", thing); }
  /// False if the thing has none.
  bool open_panel(const std::string& thing);
  void close_panel();
  /// The thing whose panel is open; empty for none.
  const std::string& opened() const { return opened_; }
  /// Null until the script has described it.
  const Panel* panel() const { return panel_ ? &*panel_ : nullptr; }
  void work(const Gesture& gesture);

 private:
  bool hears(std::string_view event, std::string_view target) const;
  void tell(const std::string& event, const std::string& target);
  void take_turn(Turn turn);
  void carry_out(Response response, std::uint64_t opening);
  void forget();

  Effects effects_;
  ClientScript script_;
  std::shared_ptr<ResponseReader> reader_;  ///< For the thread's use. Null unless a script has loaded.
  std::deque<Turn> events_;
  std::optional<Instant> arrived_;
  std::optional<Seconds> wake_;
  std::optional<Dict> told_state_;
  std::string region_;
  Dict cosmetics_;
  std::string opened_;
  std::uint64_t opening_ = 0;  ///< Rises whenever a panel opens or closes.
  std::optional<Panel> panel_;
  ScriptThread thread_;
};

}  // namespace sheaf::client
