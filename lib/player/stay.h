#pragma once

#include <functional>
#include <memory>
#include <span>

#include "package/package.h"
#include "player/action_queue.h"
#include "player/company.h"
#include "player/pose_stream.h"
#include "player/replica.h"
#include "player/walker.h"
#include "protocol/shard_messages.h"

namespace sheaf {

/// Called once, when a command has finished and the server has answered all that it caused.
using Done = std::function<void(Result<void>)>;

inline constexpr std::string_view way_closed = "the way closed";
inline constexpr std::string_view moved_on_the_way = "you were moved on the way";

/// A player's time in one instance: what they see there, and what they do. It outlasts a broken connection.
class Stay {
 public:
  enum class Phase { joining, present, lost, dismissed };
  /// A jump takes the same way as a run, and makes the same crossings, but at once.
  enum class Pace { run, jump };

  struct Surroundings {
    Exchange& exchange;
    std::function<void(std::uint16_t port, std::string_view bytes)> send_datagram;
    std::function<void(const Cue&)> cue;
    std::function<void(const AgeUri&)> sent_to;
  };

  Stay(Surroundings surroundings, std::shared_ptr<const Package> package, std::string avatar,
       std::string nick);
  Stay(const Stay&) = delete;
  Stay& operator=(const Stay&) = delete;
  ~Stay() = default;

  Phase phase() const { return phase_; }
  /// Why it is lost or dismissed.
  const std::string& trouble() const { return trouble_; }
  const Ticket& ticket() const { return ticket_; }
  const std::shared_ptr<const Package>& package() const { return package_; }
  const Layout& layout() const { return package_->layout(); }
  /// All that the scene may depend on: the instance's values, the player's own, and the calendar's.
  const Dict& state() const { return state_; }
  const Own& own() const { return own_; }
  /// What the player is carrying.
  std::vector<Item> inventory() const;
  const Calendar& calendar() const { return calendar_; }
  /// By the server's clock.
  UnixTime time() const { return snapshot_time_ + (now_ - snapshot_at_); }
  bool script_listens() const { return listens_; }
  /// Whether the keeper has answered every action.
  bool is_answered() const { return actions_.empty(); }
  const std::map<Slot, Figure>& others() const { return replica_.others(); }
  /// Throws an Error if no avatar here has that name.
  const Figure& other(const std::string& name) const;
  const Company& company() const { return company_; }
  const Dict& looks() const { return looks_; }
  const Footing& footing() const { return walker_.footing(); }
  const LiveFloor& floor() const { return floor_; }
  /// A sticky or cosmetic one.
  bool is_in(std::string_view region) const {
    return layout().floor.zone_at(footing()).region == region || cosmetic_region_ == region;
  }
  /// Empty for none. While the player is frozen it stays as it was, since they may yet be put elsewhere.
  std::string_view cosmetic_region() const { return cosmetic_region_; }
  /// Whether a crossing is unanswered. The player can move meanwhile, but uses and triggers nothing.
  bool is_frozen() const { return unanswered_crossings_ > 0; }
  /// In the world.
  Pose pose() const { return in_world(floor_, walker_.pose()); }
  /// The same, but on their seat, or part of the way there just after a scripted fall or jump.
  Pose drawn_pose() const;
  /// Null unless the player is sitting. Their `pose` and `footing` are then in front of it.
  const Thing* seat() const { return seat_; }
  /// Of whoever else is on it, if anyone is.
  std::optional<Slot> sitter_on(const Thing& seat) const;
  /// Rises each time that the keeper puts the player somewhere, and is 0 before they first arrive.
  std::int64_t placement() const { return placement_; }
  /// Whether the player is running somewhere by `go`, `walk_to` or `use`.
  bool has_errand() const { return walker_.has_errand(); }
  /// Whether a use is unanswered. The player cannot move meanwhile.
  bool is_waiting() const { return waiting_; }
  bool hears_udp() const { return stream_.hears_udp(now_); }
  /// Above 1 while the host is too busy for a pose every tick.
  int slowness() const { return stream_.slowness(); }

  /// Metres a second over the ground, until changed. Anything but zero ends an errand.
  void steer(Vec2 velocity);
  void face(double heading) { walker_.face(heading); }
  /// Runs straight towards a point, until there or stopped by an edge.
  void walk_to(Vec2 point, Done done);
  /// Runs to a thing, a spawn or a region.
  void go(const std::string& name, Done done, Pace pace = Pace::run);
  /// Runs to the floor nearest to a point.
  void go(Vec3 point, Done done, Pace pace = Pace::run);
  /// Runs to a thing unless it is in reach, and uses it. Player::use also reads a journal.
  void use(const Thing& thing, std::optional<std::string> input, Done done);
  /// The same for a linking book, but takes a page from it.
  void lift(const Thing& book, Done done) { reach(book, {.lifts = true}, std::move(done)); }
  /// Keeps near another avatar, until it goes or the player does anything else. Throws an Error if it is not
  /// here.
  void follow(const std::string& name);
  void unfollow();
  /// Answers the script's question, counting from 1.
  void choose(std::size_t number, Done done);
  /// Hands something carried to another player or, with no receiver, lets it go back to its place.
  void pass_item(const std::string& item, const std::string& receiver, Done done);
  /// Lets the script hear what the player has said.
  void speak_to_script(const std::string& text, Done done) { act({.said = text}, std::move(done)); }
  /// The thing of that name, which is there now. Throws an Error otherwise.
  const Thing& thing(const std::string& name) const;

  // The rest is for Player.
  const std::string& nick() const { return nick_; }
  Company& company() { return company_; }
  void join(Ticket ticket, Instant now);
  /// Fails whatever is unfinished.
  void end(const std::string& cause);
  void lose(std::string cause);
  void dismiss(const std::string& cause);
  void receive(const Snapshot& snapshot);
  void receive(const Aside& aside);
  void receive(Change change) { replica_.receive(std::move(change), now_); }
  void receive(const Sightings& seen, Instant now);
  /// What is received next came at that moment.
  void keep_time(Instant now);
  /// True if it carried a change.
  bool receive_datagram(std::string_view sealed, Instant now);
  void advance(Instant now);
  /// Sends what is ready to go, and finishes what is done.
  void settle(Instant now);

 private:
  void receive(std::span<const Sighting> sightings, Instant now);
  void state_changed();
  void applied(const Change& change);
  void answered(Answer<Outcome> answer);
  void place(const Placed& placed);
  void act(Action action, Done done);
  void start_errand(Done done);
  void finish_errand(Result<void> result);
  void go(const Goal& goal, const std::string& place, Done done, Pace pace = Pace::run);
  /// Runs to a thing unless it is in reach, and does that to it.
  void reach(const Thing& thing, Action action, Done done);
  void sit(const Thing& seat, Done done);
  /// Stands the player up if the seat has gone, or is another's.
  void keep_seat();
  /// As others are to see it. A rider's is relative to their carrier.
  Pose shown_pose() const;
  void keep_up();
  void walk(Seconds time);
  void watch_keeper();
  template <class Request>
  void ask_keeper(const Request& request, std::function<void(typename Request::Answer)> done);

  Surroundings surroundings_;
  std::shared_ptr<const Package> package_;
  std::string avatar_;
  std::string nick_;
  Dict looks_;
  Company company_;
  std::string leader_;
  Instant next_thought_;
  Ticket ticket_;
  Phase phase_ = Phase::joining;
  std::string trouble_;
  Instant now_;
  Instant walked_until_;
  Instant next_check_;
  std::int64_t keepers_number_ = 0;  ///< The latest change that the keeper has spoken of.
  Slot slot_ = 0;
  std::int64_t placement_ = 0;
  Dict state_;
  Own own_;
  std::vector<Item> items_;
  bool listens_ = false;
  Calendar calendar_;
  UnixTime snapshot_time_;
  Instant snapshot_at_;
  LiveFloor floor_;
  Flight flight_;
  int unanswered_crossings_ = 0;
  std::string_view cosmetic_region_;
  Replica replica_;
  Walker walker_;
  ActionQueue actions_;
  PoseStream stream_;
  Done errand_;
  const Thing* seat_ = nullptr;
  bool waiting_ = false;
  std::shared_ptr<bool> asking_;  ///< Held while the keeper is being asked how things stand.
};

}  // namespace sheaf
