#pragma once

#include <list>
#include <map>
#include <memory>
#include <set>

#include "instance/surroundings.h"
#include "world/allowance.h"
#include "world/limits.h"

namespace sheaf {

/// The rules of one instance. It takes commands one at a time, and each is all or nothing:
/// first the record, then the reply, then the broadcast.
class Keeper {
 public:
  using Arrived = std::function<void(Result<Snapshot>)>;
  using Replied = std::function<void(Outcome)>;

  /// How long an avatar that is away through no choice of its own keeps its place and what it carries.
  static constexpr Seconds grace{30};

  /// `run` tells this keeper's broadcasts from those of the instance's earlier keepers.
  /// Whoever was here when the last of those ended is now away.
  Keeper(KeeperSurroundings& surroundings, std::shared_ptr<const Rules> rules, Record saved, std::string run,
         Instant now);

  /// What an upgrade hands from one keeper to the next, for the sake of the transient values.
  struct Passing {
    Dict values;
    std::map<AvatarId, Dict> own;
  };
  Passing passing() const;
  /// Before any command.
  void take_over(const Passing& passing);

  /// Whether it has nothing to do until someone arrives.
  bool is_idle() const { return present_.empty() && !busy_; }
  std::int64_t number() const { return number_; }
  /// A value by name, even a secret or one of that player's own. Null if there is none.
  Value value(const std::string& name, std::string_view player) const;
  /// Whether the admission could be taken up now. Throws an Error that says why not.
  void check(const Admission& admission) const;
  /// For an avatar who is here. It lacks the stream, and has each avatar where the keeper last knew it.
  Snapshot snapshot(AvatarId avatar, Instant now) const;
  /// When `advance` next has something to do.
  Instant next_timer() const;
  /// Where in the world an untrusted sighting is, if it is on the floor of the avatar's zone.
  std::optional<Vec3> place_of(AvatarId avatar, const Sighting& sighting) const;

  /// `own` is as the last instance that the avatar was in has left it.
  void arrive(Admission admission, OwnState own, Instant now, Arrived arrived);
  /// Where an avatar that is about to go was last drawn, so that it can come back there.
  void last_seen(AvatarId avatar, const Sighting& sighting, Instant now);
  void depart(AvatarId avatar, Instant now);
  /// The avatar is away. If it resumes within the grace, no script hears that it was.
  void suspend(AvatarId avatar, Instant now);
  void act(AvatarId avatar, Action action, Instant now, Replied reply);
  void advance(Instant now);
  /// Sets values of the instance's, as a writer may in a preview. Throws an Error if one does not fit.
  void set_values(Dict values, Instant now);
  /// Passes on what has happened outside: to the shared values, or to the calendar.
  void refresh(Instant now);
  /// Calls back once every earlier command is done.
  void when_settled(Instant now, std::function<void()> then) { enqueue(now, std::move(then)); }

 private:
  /// An avatar from its arrival to its departure.
  struct Presence {
    std::string name;
    Slot slot = 0;
    OwnState own;
    std::optional<Instant> away_until;  ///< While it is set, others do not see the avatar.
    Allowance allowance{limits::actions_a_second, 3 * limits::actions_a_second};
    std::string nick;
    Dict looks;
    bool owns = false;
  };

  /// What a command will change, if it is committed.
  struct Draft {
    Dict values;
    std::optional<std::vector<Timer>> timers;
    std::optional<Origin> origin;  ///< With it, each of `values` is saved even if it is unchanged.
    std::optional<Dict> calendar;
    std::map<AvatarId, Progress> progress;
    std::map<AvatarId, OwnState> own;
    std::vector<Deed> deeds;
    std::map<AvatarId, std::string> moves;  ///< How each went.
    std::map<AvatarId, int> entries;        ///< How many regions each has entered.
    std::set<AvatarId> failed_entries;
    std::optional<AvatarId> appears;
    std::optional<AvatarId> vanishes;
    std::vector<Cue> cues;
    std::map<AvatarId, Aside> asides;
    bool must_save = false;  ///< Even if it changes nothing that is saved.
  };

  using Drafted = std::function<void(Result<Draft>)>;
  using Then = std::function<void(Result<void>)>;

  // keeper.cpp: the queue, and what players are shown.
  void enqueue(Instant now, std::function<void()> command);
  void work();
  bool is_here(AvatarId avatar) const;
  bool is_occupied() const;
  std::optional<AvatarId> avatar_named(std::string_view name) const;
  Placed placed(AvatarId avatar) const;
  Own own_of(AvatarId avatar) const;
  /// The values that the scene's conditions name, as they would be for that avatar.
  Dict view_of(AvatarId avatar, const Draft& draft) const;

  // keeper_arrivals.cpp
  /// Creates or upgrades the instance, if it needs that.
  void prepare(Then then);
  void admit(const Admission& admission, const OwnState& own, const Arrived& arrived);
  void enter(const Admission& admission, OwnState own, const Arrived& arrived);
  void place_arrival(const Admission& admission, Draft& draft) const;
  void leave(AvatarId avatar, std::function<void(Result<OwnState>)> then);
  void vanish(AvatarId avatar, Draft draft, const std::function<void(Result<OwnState>)>& then);
  void set_away(AvatarId avatar, Instant until);

  // keeper_clocks.cpp
  void count_play_time(Instant now);
  void do_what_is_due();
  void fire_timer(std::size_t index);
  void fire_status(AvatarId avatar, std::size_t index);
  void keep_calendar(UnixTime time, std::function<void()> then);

  // keeper_actions.cpp
  void repeat_answer(AvatarId avatar, const Action& action, const Replied& reply);
  void use(AvatarId avatar, const Action& action, const Replied& reply);
  void lift_page(AvatarId avatar, const Action& action, const Thing& book, const Replied& reply);
  void choose(AvatarId avatar, const Action& action, const Replied& reply);
  void pass_item(AvatarId avatar, const Action& action, const Replied& reply);
  void handle(AvatarId avatar, const Action& action, ScriptCall call, Draft draft, const Replied& reply);
  void conclude(AvatarId avatar, const Action& action, Draft draft, std::string refusal,
                const Replied& reply);

  // keeper_places.cpp
  /// The floor as it would be for that avatar, whose own values may open parts of it.
  LiveFloor floor_for(AvatarId avatar, const Draft& draft) const;
  ZoneId zone_of(Footing footing) const;
  /// The footing is untrusted.
  bool is_in_zone(AvatarId avatar, Footing footing) const;
  void move(Draft& draft, AvatarId avatar, Footing footing, double heading, std::string how) const;
  void turn_back(AvatarId avatar, const Action& action, Footing footing, std::string why,
                 const Replied& reply);
  void land(AvatarId avatar, const Action& action, const Replied& reply);
  void cross(AvatarId avatar, const Action& action, const Replied& reply);
  void rescue_stranded(Draft& draft) const;
  /// An avatar that is not in the region that scripts know it to be in, and the region that it is in.
  std::optional<std::pair<AvatarId, std::string>> first_unsettled(const Draft& draft) const;
  /// Adds to the draft whatever follows from where it leaves everyone: rescues, and enter and leave handlers.
  void settle(Draft draft, std::function<void(Draft)> done);
  /// Makes that a command of its own, ahead of all that wait.
  void settle_soon();

  // keeper_handlers.cpp
  /// Gives the draft with what the handler did, or as it is if there is no such handler.
  void call_handler(ScriptCall call, Draft draft, Drafted done);
  /// The same, and then settles it.
  void run_handler(ScriptCall call, Draft draft, Drafted done);
  /// Commits the draft, with what the handler did unless that failed.
  void run_regardless(ScriptCall call, Draft draft, Then then);
  void describe(ScriptCall& call, const Draft& draft);

  // keeper_effects.cpp
  void take_outcome(const ScriptOutcome& outcome, Draft& draft) const;
  void take_effect(const Effect& effect, Draft& draft) const;
  void cue_all(const Cue& cue, Draft& draft) const;
  void take_value(const Effect& effect, std::optional<AvatarId> avatar, Draft& draft) const;
  void take_timer(const Effect& effect, Draft& draft) const;
  void take_status(const Effect& effect, AvatarId avatar, Draft& draft) const;

  // keeper_drafts.cpp
  const Progress& progress_of(AvatarId avatar, const Draft& draft) const;
  Progress& progress_in(Draft& draft, AvatarId avatar) const;
  OwnState& own_in(Draft& draft, AvatarId avatar) const;
  std::vector<Timer>& timers_in(Draft& draft) const;
  void add_shared(Draft& draft) const;
  void save(const Draft& draft);
  /// Throws an Error, and changes nothing, if the journal cannot be written.
  Change commit(Draft& draft);
  void open_book(AvatarId avatar, const std::string& link);
  void announce(const Change& change, const Draft& draft, std::optional<AvatarId> informed);
  /// Commits and announces what no player is waiting for.
  Result<void> finish(Draft& draft);

  KeeperSurroundings& surroundings_;
  std::shared_ptr<const Rules> rules_;
  InstanceId instance_;
  std::int64_t epoch_;
  std::int64_t sequence_;
  std::string seed_;
  std::int64_t calls_ = 0;  ///< Of handlers, since the last record.
  std::string run_;
  std::int64_t number_ = 0;

  Dict state_;  ///< The instance's values, and the shared and calendar values as players last had them.
  LiveFloor floor_;
  std::optional<Record> unprepared_;  ///< What was loaded, until it has been brought up to this module.
  std::vector<Timer> timers_;
  Dict calendar_;
  std::map<AvatarId, Progress> progress_;
  std::map<AvatarId, Presence> present_;

  Instant now_;
  PlayTime play_time_;  ///< At `now_`.
  Instant calendar_due_ = never;
  Instant stalled_until_ = Instant::min();  ///< After the journal has failed, clocks wait until then.
  std::list<std::function<void()>> commands_;
  bool busy_ = false;  ///< Waiting for a script.
  bool working_ = false;
};

/// A player learns nothing of why, since an exception's text may hold a secret.
inline const std::string handler_failed = "that did not work: the age's script failed";

}  // namespace sheaf
