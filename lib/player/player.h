#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>

#include "player/stay.h"

namespace sheaf {

/// Something said in the room, or told, shown or played to the player.
struct Line : Cue {
  std::optional<std::string> from;  ///< None for a script or the shard.
  bool guest = false;  ///< From someone in the room whom the keeper has not confirmed as an avatar.
};

/// A whole player without a screen, a socket or a clock.
class Player {
 public:
  using Fetched = std::function<void(Result<std::shared_ptr<const Package>>)>;

  /// Towards a login that is playing the avatar already. One that yields fails with `taken_over`.
  enum class Manner { takes_over, yields };

  struct Surroundings {
    std::function<void(const Stanza&)> send;
    std::function<void(std::uint16_t port, std::string_view bytes)> send_datagram;  ///< Empty for no UDP.
    std::function<void(const PackageAddress&, Fetched)> fetch;
  };

  Player(Surroundings surroundings, const std::string& domain, Instant now);
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;
  ~Player() = default;

  const std::string& avatar() const { return avatar_; }
  /// Where the player is. Null until they first arrive, and for a moment in each link.
  /// Keep the pointer only until the Player next receives something or advances.
  Stay* stay() const { return stay_ && stay_->placement() != 0 ? stay_.get() : nullptr; }
  bool is_linking() const { return journey_ && journey_->done; }
  /// Why the player is out of touch with their instance, which mends itself unless they were dismissed.
  /// Empty while all is well.
  std::string trouble() const;
  /// All that was said or told since the last call.
  std::vector<Line> take_lines();

  /// For a writer. Anyone else keeps the art that they have until their next link.
  void take_new_art_at_once() { takes_new_art_ = true; }

  /// Plays as that avatar of the account, which is created if need be, and links to its office.
  void sign_in(const std::string& avatar, Done done, Manner manner = Manner::takes_over);
  /// Leaves the room, for a player whose connection is to stay open.
  void leave();
  void link(const AgeUri& age, Done done);
  void link_home(Done done) { link(office_uri, std::move(done)); }
  /// Goes back to the last age other than the office, to the spot where the avatar left it.
  void go_back(Done done) { travel({.back = true}, std::move(done)); }
  void visit(const std::string& avatar, Done done);
  void invite(const std::string& avatar, Done done);
  void list_ages(std::function<void(Result<std::vector<Release>>)> done);
  void say(const std::string& text, Done done);
  /// Uses a thing, running to it first if need be. A journal gives its text.
  void use(const std::string& thing, std::optional<std::string> input,
           std::function<void(Result<std::optional<std::string>>)> done);
  /// A book or a script sends the player elsewhere as soon as the command that caused it is done.
  /// Called from that command's callback, this says how the link went. With no link, it is done at once.
  void follow_link(Done done);
  /// Calls back at once or, if the player is finding their way back in, when they have or after a few
  /// seconds.
  void when_in_touch(std::function<void()> then);

  // What drives it.
  void set_connected(bool connected, Instant now);
  void receive(const Stanza& stanza, Instant now);
  void receive_datagram(std::string_view sealed, Instant now);
  /// Call it 20 times a second, or more.
  void advance(Instant now);

 private:
  /// A link under way. One without `done` is the player getting back to where they were.
  struct Journey {
    Link request;
    Done done;
    Instant give_up;
    Instant retry = never;
    bool joined = false;
  };

  struct Saying {
    Done done;
    Instant give_up;
  };

  void listen_to_keeper();
  void receive_from_room(const Stanza& stanza);
  void hear(const Cue& cue, std::optional<std::string> from = {}, bool guest = false);
  void settle();
  void go_on_with_journey();
  void release_waiters();

  void travel(Link request, Done done);
  void ask_for_ticket();
  void enter(Ticket ticket, std::shared_ptr<const Package> package);
  void set_back(const Refusal& why);
  void finish_journey(Result<void> result);

  Surroundings surroundings_;
  Exchange exchange_;
  Jid shard_;
  Instant now_;
  bool connected_ = false;
  bool takes_new_art_ = false;
  std::string avatar_;
  std::string nick_;  ///< In the room of `stay_`.
  std::unique_ptr<Stay> stay_;
  std::shared_ptr<Journey> journey_;
  std::optional<AgeUri> sent_to_;
  std::deque<std::pair<Instant, std::function<void()>>> waiting_for_touch_;
  std::deque<Line> lines_;
  std::map<std::string, Saying> sayings_;
  std::uint64_t last_saying_ = 0;
};

}  // namespace sheaf
