#include "instance-server/instance_bot.h"

#include <algorithm>

#include "system/crypto.h"
#include "system/log.h"

namespace sheaf {
namespace {

const std::string not_here = "the keeper does not have you in this instance";
constexpr Seconds roll_call_interval{2};
/// A client that is running speaks every few seconds, and one whose network is down for 20 s is back by this.
constexpr Seconds longest_silence{35};

}  // namespace

InstanceBot::InstanceBot(HostServices& host, const OpenInstance& order, std::shared_ptr<LoadedAge> age,
                         Record saved, const Keeper::Passing& passing)
    : host_(host),
      order_(order),
      jid_(host.host.with_resource(order.instance.text)),
      room_(host.exchange, jid_, host.shard, order.room),
      age_(std::move(age)),
      keeper_(*this, age_->rules, std::move(saved), random_name(6), Loop::now()),
      stage_(
          host.relay, jid_,
          [this](AvatarId avatar, const Sighting& sighting) { return keeper_.place_of(avatar, sighting); }),
      alarm_(host.loop) {
  order_.admission.reset();
  keeper_.take_over(passing);
}

const Jid* InstanceBot::jid_of(AvatarId avatar) const {
  const auto found = members_.find(avatar);
  return found != members_.end() ? &found->second.admission.jid : nullptr;
}

const InstanceBot::Member* InstanceBot::member_at(const Jid& jid) {
  for (auto& [avatar, member] : members_) {
    if (member.admission.jid != jid || !member.arrived) continue;
    member.heard = Loop::now();
    return &member;
  }
  return nullptr;
}

const InstanceBot::Member* InstanceBot::member_called(std::string_view nick) const {
  const auto found =
      std::ranges::find_if(members_, [&](const auto& each) { return each.second.admission.nick == nick; });
  return found != members_.end() ? &found->second : nullptr;
}

Whereabouts InstanceBot::whereabouts(AvatarId avatar) const {
  const Admission& admission = members_.at(avatar).admission;
  return {avatar, admission.name, admission.jid, order_.instance, release().uri};
}

Census::Instance InstanceBot::census() const {
  Census::Instance entry{order_.instance, release().uri, room()};
  for (const auto& [avatar, member] : members_) entry.players.push_back(whereabouts(avatar));
  return entry;
}

void InstanceBot::open(const OpenInstance& order, const Exchange::Reply<OpenInstance>& reply) {
  order_.guests = order.guests;
  order_.stays = order.stays;
  set_alarm();
  if (const auto& admission = order.admission) {
    if (const auto allowed = attempt([&] { keeper_.check(*admission); }); !allowed)
      return reply(refusal(allowed.error()));
    expected_.insert_or_assign(admission->avatar, *admission);
  }
  room_.open(order, reply, [this] { lose_room(); });
}

void InstanceBot::close() {
  lose_room();
  room_.leave();
}

void InstanceBot::lose_room() {
  room_.lose();
  while (!members_.empty()) dismiss(members_.begin()->first, "");
}

void InstanceBot::dismiss(AvatarId avatar, const std::string& cause) {
  const Admission admission = members_.at(avatar).admission;
  host_.exchange.tell(jid_, admission.jid, Dismissed{cause});
  if (!cause.empty()) room_.put_out(admission.nick, cause);
  remove(avatar, cause.empty());
}

void InstanceBot::send_home(AvatarId avatar, const std::string& cause) {
  const Admission admission = members_.at(avatar).admission;
  host_.exchange.tell(jid_, admission.jid, Dismissed{cause, true});
  room_.put_out(admission.nick, cause);
  remove(avatar, false);
}

void InstanceBot::send_everyone_home(const std::string& cause) {
  while (!members_.empty()) send_home(members_.begin()->first, cause);
}

void InstanceBot::evict(const Evict& order) {
  expected_.erase(order.avatar);
  if (members_.contains(order.avatar)) send_home(order.avatar, order.cause);
  for (const Jid& account : order.accounts) {
    room_.forget_member(account);
    std::erase(order_.guests, account);
  }
}

void InstanceBot::call_roll() {
  const Instant now = Loop::now();
  // If it is the host that has stood still, nobody has had the chance to be heard.
  const bool was_stalled =
      now - std::exchange(next_roll_call_, now + roll_call_interval) > roll_call_interval;
  std::vector<Admission> gone;
  for (auto& [avatar, member] : members_) {
    member.heard = was_stalled ? now : std::max(member.heard, stage_.last_heard(avatar));
    if (now - member.heard > longest_silence) gone.push_back(member.admission);
  }
  // The Jabber server would keep a lost connection in the room for an hour.
  for (const Admission& admission : gone) {
    room_.put_out(admission.nick, "The connection was lost");
    remove(admission.avatar, false);
  }
  room_.check_nicks();
}

void InstanceBot::give_up(AvatarId avatar, std::function<void()> then) {
  if (members_.contains(avatar)) dismiss(avatar, taken_over);
  keeper_.depart(avatar, Loop::now());
  keeper_.when_settled(Loop::now(), std::move(then));
  set_alarm();
}

void InstanceBot::receive_from_room(const Stanza& stanza) {
  if (const std::optional<Occupant> occupant = read_occupant(stanza)) {
    see(*occupant);
    room_.see(*occupant, member_called(occupant->nick) != nullptr);
    return set_alarm();
  }
  const Member* speaker = member_called(stanza.from.resource());
  room_.hear(stanza, speaker != nullptr ? &speaker->admission : nullptr, unix_time(Loop::now()));
}

void InstanceBot::see(const Occupant& occupant) {
  const auto is_there = [&](const Admission& who) {
    return occupant.present && who.nick == occupant.nick && std::ranges::count(occupant.jids, who.jid) > 0;
  };
  const auto expected =
      std::ranges::find_if(expected_, [&](const auto& each) { return is_there(each.second); });
  if (expected != expected_.end()) return arrive(expected_.extract(expected).mapped());

  const Member* member = member_called(occupant.nick);
  if (member == nullptr) return;
  const Admission& admission = member->admission;
  if (!is_there(admission)) return remove(admission.avatar, false);
  // Whoever joins again has lost track.
  if (const Answer<Snapshot> again = snapshot(admission.jid))
    host_.exchange.tell(jid_, admission.jid, *again);
}

Answer<Transcript> InstanceBot::recall(const Jid& from) {
  Transcript transcript{room_.last_lines()};
  if (from == host_.shard) return transcript;
  if (member_at(from) == nullptr) return not_now(not_here);
  for (Said& line : transcript.lines) line.account.clear();
  return transcript;
}

bool InstanceBot::is_member(const Admission& admission) const {
  const Jid* jid = jid_of(admission.avatar);
  return jid != nullptr && *jid == admission.jid;
}

void InstanceBot::arrive(const Admission& admission) {
  unseat(admission.avatar);
  members_.insert_or_assign(admission.avatar, Member{admission, Loop::now()});
  host_.moved(admission.avatar);
  const auto load = [this, alive = std::weak_ptr(alive_), admission] {
    host_.saver.load_own(release().uri, admission.avatar,
                         [this, alive, admission](const Result<OwnState>& own) {
                           if (!alive.expired() && is_member(admission)) take_in(admission, own);
                         });
  };
  host_.hand_over(admission.avatar, order_.instance, [this, alive = std::weak_ptr(alive_), load] {
    // The avatar may be leaving this very instance.
    if (!alive.expired()) keeper_.when_settled(Loop::now(), load);
  });
  set_alarm();
}

void InstanceBot::take_in(const Admission& admission, const Result<OwnState>& own) {
  if (!own) return dismiss(admission.avatar, "");
  keeper_.arrive(admission, *own, Loop::now(), [this, admission](Result<Snapshot> first) {
    if (!is_member(admission)) return;
    if (!first) return dismiss(admission.avatar, first.error());
    members_.at(admission.avatar).arrived = true;
    stage_.seat(admission.avatar, admission.jid, *first, Loop::now());
    // Whoever comes back after a crash may have walked far from where the keeper last had them.
    stage_.reconsider(admission.avatar, admission.resumes, Loop::now());
    host_.exchange.tell(jid_, admission.jid, *first);
  });
  set_alarm();
}

void InstanceBot::unseat(AvatarId avatar) {
  if (const std::optional<Sighting> last = stage_.unseat(avatar))
    keeper_.last_seen(avatar, *last, Loop::now());
}

void InstanceBot::remove(AvatarId avatar, bool is_coming_back) {
  members_.erase(avatar);
  host_.moved(avatar);
  unseat(avatar);
  is_coming_back ? keeper_.suspend(avatar, Loop::now()) : keeper_.depart(avatar, Loop::now());
  set_alarm();
}

void InstanceBot::act(const Jid& from, Action action, Exchange::Reply<Action> reply) {
  const Member* member = member_at(from);
  if (member == nullptr) return reply(not_now(not_here));
  const AvatarId avatar = member->admission.avatar;
  const bool jumps = action.footing && action.thing.empty();
  keeper_.act(avatar, std::move(action), Loop::now(),
              [this, avatar, jumps, reply = std::move(reply)](Outcome outcome) {
                stage_.reconsider(avatar, jumps && outcome.refusal.empty(), Loop::now());
                reply(std::move(outcome));
              });
  set_alarm();
}

void InstanceBot::sight(const Jid& from, const Sighting& sighting) {
  if (const Member* member = member_at(from)) stage_.sight(member->admission.avatar, sighting, Loop::now());
}

Answer<Snapshot> InstanceBot::snapshot(const Jid& from) {
  const Member* member = member_at(from);
  if (member == nullptr) return not_now(not_here);
  Snapshot snapshot = keeper_.snapshot(member->admission.avatar, Loop::now());
  stage_.seat(member->admission.avatar, from, snapshot, Loop::now());
  return snapshot;
}

Answer<Pong> InstanceBot::ping(const Jid& from) {
  if (member_at(from) == nullptr) return not_now(not_here);
  return Pong{keeper_.number()};
}

void InstanceBot::set_alarm() {
  if (stays() || !members_.empty() || !keeper_.is_idle()) {
    const Instant roll_call = room_.is_occupied() || !members_.empty() ? next_roll_call_ : never;
    return alarm_.at(std::min(keeper_.next_timer(), roll_call), [this] {
      if (next_roll_call_ <= Loop::now()) call_roll();
      if (keeper_.next_timer() <= Loop::now()) keeper_.advance(Loop::now());
      set_alarm();
    });
  }
  alarm_.after(host_.unload_after, [&host = host_, instance = order_.instance] { host.idle(instance); });
}

void InstanceBot::run_script(const ScriptCall& call, std::function<void(Result<ScriptOutcome>)> finished) {
  age_->runner->run(call,
                    [this, alive = std::weak_ptr(alive_), finished = std::move(finished)](auto outcome) {
                      if (alive.expired()) return;
                      finished(std::move(outcome));
                      set_alarm();
                    });
}

void InstanceBot::record(const Record& record) {
  host_.saver.record(record);
  for (const Deed& deed : record.deeds) {
    deed.apply(*age_->shared);
    if (deed.kind == Deed::Kind::page)
      host_.exchange.tell(jid_, host_.shard, PageGiven{deed.avatar, {deed.name}});
  }
  if (!record.deeds.empty()) host_.shared_changed(record.age);
}

UnixTime InstanceBot::unix_time(Instant instant) const {
  return std::chrono::system_clock::now() - (Loop::now() - instant);
}

void InstanceBot::broadcast(const Change& change, std::optional<AvatarId> informed) {
  for (const Placed& placed : change.placed) stage_.place(placed, Loop::now());
  if (stage_.carry(change, informed, Loop::now())) return;
  if (std::ranges::any_of(members_, [&](const auto& member) { return member.first != informed; })) {
    host_.exchange.tell(jid_, room(), change, "groupchat");
  }
}

void InstanceBot::tell(AvatarId avatar, const Aside& aside) {
  if (const Jid* jid = jid_of(avatar)) host_.exchange.tell(jid_, *jid, aside);
}

void InstanceBot::report(const std::string& fault) {
  log("{}, instance {}: {}", release().uri, order_.instance, fault);
}

}  // namespace sheaf
