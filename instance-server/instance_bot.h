#pragma once

#include <map>
#include <memory>

#include "instance-server/ages.h"
#include "instance-server/room.h"
#include "instance/relay.h"
#include "protocol/social_messages.h"

namespace sheaf {

/// What a host lends to each of its bots.
struct HostServices {
  Loop& loop;
  Exchange& exchange;
  Saver& saver;
  Relay& relay;
  Jid host;
  Jid shard;
  Seconds unload_after;
  /// Calls back once the instance that the avatar was last in has done with it.
  std::function<void(AvatarId, const InstanceId&, std::function<void()>)> hand_over;
  std::function<void(const AgeUri&)> shared_changed;
  std::function<void(AvatarId)> moved;          ///< The avatar has arrived, or has gone.
  std::function<void(const InstanceId&)> idle;  ///< May destroy the bot.
};

/// One instance on the network: its JID, its room, and who in that room is playing.
class InstanceBot final : KeeperSurroundings {
 public:
  InstanceBot(HostServices& host, const OpenInstance& order, std::shared_ptr<LoadedAge> age, Record saved,
              const Keeper::Passing& passing);
  InstanceBot(const InstanceBot&) = delete;
  InstanceBot& operator=(const InstanceBot&) = delete;
  ~InstanceBot() override = default;

  const Jid& room() const { return room_.jid(); }
  const Release& release() const { return age_->release; }
  /// The JID that the avatar is playing from here; null if it is not here.
  const Jid* jid_of(AvatarId avatar) const;
  /// For an avatar that is here.
  Whereabouts whereabouts(AvatarId avatar) const;
  Census::Instance census() const;
  /// What would open this instance again.
  const OpenInstance& order() const { return order_; }
  /// Whether it is wanted even with no avatar in it.
  bool stays() const { return order_.stays || room_.is_occupied(); }

  /// Makes sure of the room, and lets the avatar in, if the order has one.
  void open(const OpenInstance& order, const Exchange::Reply<OpenInstance>& reply);
  /// Sends everyone to link back in, and gives up the room.
  void close();
  /// The room may have dropped the bot, or everyone. They are sent to link back in.
  void lose_room();
  /// With no cause, the avatar is to link back in, and keeps its place meanwhile.
  void dismiss(AvatarId avatar, const std::string& cause);
  void evict(const Evict& order);
  void send_everyone_home(const std::string& cause);
  /// Makes sure that the avatar has gone, and calls back once its own values are recorded.
  void give_up(AvatarId avatar, std::function<void()> then);
  /// Nothing if nobody is here.
  std::optional<Keeper::Passing> passing() const {
    return keeper_.is_idle() ? std::nullopt : std::optional(keeper_.passing());
  }
  void refresh() { keeper_.refresh(Loop::now()); }

  void receive_from_room(const Stanza& stanza);
  /// For an avatar that is here, or for the shard, which also gets the accounts.
  Answer<Transcript> recall(const Jid& from);
  void act(const Jid& from, Action action, Exchange::Reply<Action> reply);
  Answer<Snapshot> snapshot(const Jid& from);
  Answer<Pong> ping(const Jid& from);
  void sight(const Jid& from, const Sighting& sighting);

 private:
  struct Member {
    Admission admission;
    Instant heard;         ///< When a stanza last came from them.
    bool arrived = false;  ///< Whether the keeper has taken them in.
  };

  void run_script(const ScriptCall& call, std::function<void(Result<ScriptOutcome>)> finished) override;
  void record(const Record& record) override;
  const Dict& shared() const override { return *age_->shared; }
  UnixTime unix_time(Instant instant) const override;
  void broadcast(const Change& change, std::optional<AvatarId> informed) override;
  void tell(AvatarId avatar, const Aside& aside) override;
  void open_book(const BookUsed& book) override { host_.exchange.tell(jid_, host_.shard, book); }
  void report(const std::string& fault) override;

  void see(const Occupant& occupant);
  void arrive(const Admission& admission);
  void take_in(const Admission& admission, const Result<OwnState>& own);
  bool is_member(const Admission& admission) const;
  void unseat(AvatarId avatar);
  void remove(AvatarId avatar, bool is_coming_back);
  void send_home(AvatarId avatar, const std::string& cause);
  /// Notes that they have been heard from.
  const Member* member_at(const Jid& jid);
  const Member* member_called(std::string_view nick) const;
  void call_roll();
  void set_alarm();

  HostServices& host_;
  OpenInstance order_;
  Jid jid_;
  Room room_;
  std::shared_ptr<LoadedAge> age_;
  Keeper keeper_;
  Relay::Stage stage_;
  std::map<AvatarId, Admission> expected_;
  std::map<AvatarId, Member> members_;
  Instant next_roll_call_;
  Alarm alarm_;
  std::shared_ptr<bool> alive_ = std::make_shared<bool>();
};

}  // namespace sheaf
