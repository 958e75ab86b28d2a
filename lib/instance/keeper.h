#pragma once

#include <functional>
#include <list>
#include <map>
#include <memory>

#include "protocol/host_messages.h"
#include "protocol/keeper_messages.h"
#include "world/allowance.h"
#include "world/layout.h"
#include "world/limits.h"
#include "world/saving.h"
#include "world/scripting.h"

namespace sheaf {

/// What all instances of a release have in common.
struct Rules {
  Layout layout;
  Digest layout_digest;
  Module module;
};

/// The rules of one instance. It takes commands one at a time, and each is all or nothing:
/// first the record, then the reply, then the broadcast.
class Keeper {
 public:
  /// What a keeper needs done outside itself.
  class Surroundings {
   public:
    virtual ~Surroundings() = default;
    /// Calls back later, and only if the keeper is still there.
    virtual void run_script(const ScriptCall& call, std::function<void(Result<ScriptOutcome>)> finished) = 0;
    /// Throws an Error unless the record will outlast this process.
    virtual void record(const Record& record) = 0;
    /// `informed` has had the change already, in a reply.
    virtual void broadcast(const Change& change, std::optional<AvatarId> informed) = 0;
    virtual void tell(AvatarId avatar, std::vector<std::string> lines) = 0;
    virtual void open_book(const BookUsed& book) = 0;
    /// A fault for the age's writer.
    virtual void report(const std::string& fault) = 0;
  };

  /// `run` tells this keeper's broadcasts from those of the instance's earlier keepers.
  Keeper(Surroundings& surroundings, std::shared_ptr<const Rules> rules, Record saved, std::string run);

  bool is_empty() const { return present_.empty(); }
  bool is_busy() const { return busy_; }
  std::int64_t number() const { return number_; }
  /// Whether the admission could be taken up now. Throws an Error that says why not.
  void check(const Admission& admission) const;
  /// For an avatar who is present. It lacks the stream, and has each avatar where the keeper last knew it.
  Snapshot snapshot(AvatarId avatar) const;
  /// When `advance` next has something to do.
  Instant next_timer() const;

  void arrive(Admission admission, Instant now, std::function<void(Result<void>)> arrived);
  void depart(AvatarId avatar, Instant now);
  void act(AvatarId avatar, Action action, Instant now, std::function<void(Outcome)> reply);
  void advance(Instant now);

 private:
  struct Presence {
    std::string name;
    Slot slot = 0;
    double heading = 0;
    Allowance allowance{limits::actions_a_second, 3 * limits::actions_a_second};
  };

  /// What a command will change, if it is committed.
  struct Draft {
    struct Move {
      double heading = 0;
      std::string how;
    };

    Dict values;
    std::optional<std::vector<Timer>> timers;
    std::map<AvatarId, Progress> progress;
    std::map<AvatarId, Move> moves;
    std::vector<Slot> departed;
    std::map<AvatarId, std::vector<std::string>> lines;
    bool must_save = false;  ///< Even if no saved value or timer changed, and nobody was moved.
  };

  using Drafted = std::function<void(Result<Draft>)>;

  // keeper.cpp: the queue, arrivals and timers.
  void enqueue(Instant now, std::function<void()> command);
  void work();
  PlayTime play_time() const;
  void admit(const Admission& admission, const std::function<void(Result<void>)>& arrived);
  void fire_timer();
  Placed placed(AvatarId avatar) const;

  // keeper_actions.cpp
  void use(AvatarId avatar, const Action& action, const std::function<void(Outcome)>& reply);
  void cross(AvatarId avatar, const Action& action, const std::function<void(Outcome)>& reply);
  void conclude(AvatarId avatar, const Action& action, Draft draft, Outcome outcome,
                const std::function<void(Outcome)>& reply);

  // keeper_drafts.cpp
  Progress& progress_in(Draft& draft, AvatarId avatar) const;
  void move(Draft& draft, AvatarId avatar, Footing footing, double heading, std::string how) const;
  void run_handler(ScriptCall call, Draft draft, Drafted done);
  void take_outcome(const ScriptOutcome& outcome, Draft& draft) const;
  void rescue_stranded(Draft& draft, const OpenZones& open) const;
  Change commit(Draft& draft);
  void announce(const Change& change, const Draft& draft, std::optional<AvatarId> informed);

  Surroundings& surroundings_;
  std::shared_ptr<const Rules> rules_;
  InstanceId instance_;
  std::int64_t epoch_;
  std::int64_t sequence_;
  std::string run_;
  std::int64_t number_ = 0;
  Dict state_;
  OpenZones open_;
  std::vector<Timer> timers_;
  PlayTime banked_;  ///< Play time at `occupied_since_`, or now if nobody is here.
  Instant occupied_since_;
  Instant now_;
  std::map<AvatarId, Progress> progress_;
  std::map<AvatarId, Presence> present_;
  std::list<std::function<void()>> commands_;
  bool busy_ = false;  ///< Waiting for a script.
  bool working_ = false;
};

}  // namespace sheaf
