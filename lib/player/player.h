#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>

#include "player/circle.h"
#include "player/stay.h"

namespace sheaf {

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
  const Jid& shard() const { return shard_; }
  /// Ever, by this avatar.
  Seconds time_played() const { return now_ - played_since_; }
  /// Where the player is. Null until they first arrive, and for a moment in each link.
  /// Keep the pointer only until the Player next receives something or advances.
  Stay* stay() const { return stay_ && stay_->placement() != 0 ? stay_.get() : nullptr; }
  /// The same, but throws an Error that says why there is none, or why it is over.
  Stay& here() const;
  Circle& circle() { return circle_; }
  bool is_linking() const { return journey_ && journey_->done; }
  /// The ticket of a link that is waiting for its package, or null.
  const Ticket* awaited() const { return is_linking() && journey_->awaited ? &*journey_->awaited : nullptr; }
  /// Gives up such a link, and stays where the player is. The download goes on.
  void put_off_link();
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
  /// `group` is for its instance of the age.
  void link(const AgeUri& age, Done done, const std::string& group = {});
  void link_home(Done done) { link(office_uri, std::move(done)); }
  /// Goes back to the last age other than the office, to the spot where the avatar left it.
  void go_back(Done done) { travel({.back = true}, std::move(done)); }
  /// Goes to where that avatar last invited this one: to that age, if there is one.
  void visit(const std::string& avatar, const AgeUri& age, Done done);
  /// Lets an avatar, or someone at a Jabber address, into this instance.
  void invite(const std::string& guest, Done done);
  void list_ages(std::function<void(Result<std::vector<Release>>)> done);
  /// Changes those parts of the avatar's looks, if any.
  void dress(Dict looks, Got<Wardrobe> done);
  void say(const std::string& text, Done done);
  void emote(const std::string& name, Done done);
  /// To an avatar or a guest in the room.
  void whisper(const std::string& name, const std::string& text, Done done);
  /// The last letters with a person or a group or, with no name, the last lines in the room.
  void recall(const std::string& with, Got<std::vector<Line>> done);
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
  /// While the connection is paused, what is sent waits for it and nothing is given up on.
  void set_paused(bool paused, Instant now);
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
    bool is_forced = false;  ///< The keeper has sent the player home.
    std::optional<Ticket> awaited;
  };

  struct Saying {
    Done done;
    Instant give_up;
  };

  void listen_to_keeper();
  void take_dismissal(const Dismissed& dismissed);
  /// The time, less all pauses of the connection.
  Instant patient_time() const { return paused_at_.value_or(now_) - time_paused_; }

  void hear(Line line);
  void receive_from_room(const Stanza& stanza);
  void hear_from_room(const Stanza& message);
  void check_can_say(const std::string& text) const;
  void speak(Stanza message, Done done);
  void give_up_on_sayings();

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
  Circle circle_;
  Instant now_;
  std::optional<Instant> paused_at_;
  Seconds time_paused_{0};
  bool connected_ = false;
  bool takes_new_art_ = false;
  std::string avatar_;
  std::string nick_;
  Instant played_since_;
  std::unique_ptr<Stay> stay_;
  std::shared_ptr<Journey> journey_;
  std::optional<AgeUri> sent_to_;
  std::deque<std::pair<Instant, std::function<void()>>> waiting_for_touch_;
  std::deque<Line> lines_;
  std::map<std::string, Saying> sayings_;
  std::uint64_t last_saying_ = 0;
};

}  // namespace sheaf
