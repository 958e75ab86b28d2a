#include "instance-server/instance_bot.h"

#include <algorithm>

#include "system/crypto.h"
#include "system/log.h"

namespace sheaf {
namespace {

const std::string not_here = "the keeper does not have you in this instance";

}  // namespace

InstanceBot::InstanceBot(HostServices& host, const OpenInstance& order, std::shared_ptr<LoadedAge> age,
                         Record saved, const Keeper::Passing& passing)
    : host_(host),
      instance_(order.instance),
      epoch_(order.epoch),
      jid_(host.host.with_resource(order.instance.text)),
      room_(order.room),
      is_public_(order.is_public),
      age_(std::move(age)),
      keeper_(*this, age_->rules, std::move(saved), random_name(6), Loop::now()),
      stage_(
          host.relay, jid_,
          [this](AvatarId avatar, const Sighting& sighting) { return keeper_.place_of(avatar, sighting); }),
      alarm_(host.loop) {
  keeper_.take_over(passing);
}

const Jid* InstanceBot::jid_of(AvatarId avatar) const {
  const auto found = members_.find(avatar);
  return found != members_.end() ? &found->second.admission.jid : nullptr;
}

const InstanceBot::Member* InstanceBot::member_at(const Jid& jid) const {
  for (const auto& [avatar, member] : members_) {
    if (member.admission.jid == jid && member.arrived) return &member;
  }
  return nullptr;
}

Census::Instance InstanceBot::census() const {
  Census::Instance entry{instance_, release().uri, room_};
  for (const auto& [avatar, member] : members_) {
    entry.players.push_back({member.admission.name, member.admission.jid.local()});
  }
  return entry;
}

OpenInstance InstanceBot::order() const {
  return {instance_, epoch_, room_, is_public_, release()};
}

void InstanceBot::open(const OpenInstance& order, const Exchange::Reply<OpenInstance>& reply) {
  std::vector<Element> queries;
  if (const auto& admission = order.admission) {
    if (const auto allowed = attempt([&] { keeper_.check(*admission); }); !allowed) {
      set_alarm();
      return reply(refusal(allowed.error()));
    }
    expected_.insert_or_assign(admission->avatar, *admission);
    // An avatar that is played in words has another JID, and a room lets only one reserve a nick.
    const Jid holder = std::exchange(nick_holders_[admission->avatar], admission->jid.bare());
    if (!holder.empty() && holder != admission->jid.bare())
      queries.push_back(set_affiliation(holder, "member", random_name(16)));
    queries.push_back(set_affiliation(admission->jid, "member", admission->name));
  }
  if (!std::exchange(holds_room_, true)) {
    host_.exchange.send(join_room(jid_, room_, keeper_nick));
    queries.insert(queries.begin(), {configure_room(is_public_, is_public_ ? release().name : "Sheaf"),
                                     set_affiliation(jid_, "owner", keeper_nick)});
  }
  set_alarm();
  if (queries.empty()) return reply(Ok{});

  // The room answers in order, so the last answer can speak for them all.
  const auto fault = std::make_shared<std::string>();
  for (Element& query : queries) {
    const bool last = &query == &queries.back();
    host_.exchange.ask_with(jid_, room_, std::move(query),
                            [this, alive = std::weak_ptr(alive_), fault, last, reply](auto answer) {
                              if (!answer && fault->empty())
                                *fault = "the room could not be set up: " + answer.error().cause;
                              if (!answer && !alive.expired()) lose_room();
                              if (last) fault->empty() ? reply(Ok{}) : reply(not_now(*fault));
                            });
  }
}

void InstanceBot::close() {
  lose_room();
  host_.exchange.send(leave_room(jid_, room_, keeper_nick));
}

void InstanceBot::lose_room() {
  holds_room_ = false;
  while (!members_.empty()) dismiss(members_.begin()->first, "");
}

void InstanceBot::dismiss(AvatarId avatar, const std::string& cause) {
  const Admission admission = members_.at(avatar).admission;
  host_.exchange.tell(jid_, admission.jid, Dismissed{cause});
  if (!cause.empty()) host_.exchange.ask_with(jid_, room_, kick(admission.name, cause), [](const auto&) {});
  remove(avatar, cause.empty());
}

void InstanceBot::give_up(AvatarId avatar, std::function<void()> then) {
  if (members_.contains(avatar)) dismiss(avatar, taken_over);
  keeper_.depart(avatar, Loop::now());
  keeper_.when_settled(Loop::now(), std::move(then));
  set_alarm();
}

void InstanceBot::receive_presence(const Stanza& stanza) {
  const std::optional<Occupant> occupant = read_occupant(stanza);
  if (!occupant) return;
  const auto is_there = [&](const Admission& who) {
    return occupant->present && who.name == occupant->nick &&
           std::ranges::find(occupant->jids, who.jid) != occupant->jids.end();
  };
  const auto expected =
      std::ranges::find_if(expected_, [&](const auto& each) { return is_there(each.second); });
  if (expected != expected_.end()) return arrive(expected_.extract(expected).mapped());

  const auto member =
      std::ranges::find(members_, occupant->nick, [](auto& each) { return each.second.admission.name; });
  if (member == members_.end()) return;
  const Admission& admission = member->second.admission;
  if (!is_there(admission)) return remove(member->first, false);
  // Whoever joins again has lost track.
  if (const Answer<Snapshot> again = snapshot(admission.jid))
    host_.exchange.tell(jid_, admission.jid, *again);
}

bool InstanceBot::is_member(const Admission& admission) const {
  const Jid* jid = jid_of(admission.avatar);
  return jid != nullptr && *jid == admission.jid;
}

void InstanceBot::arrive(const Admission& admission) {
  unseat(admission.avatar);
  members_.insert_or_assign(admission.avatar, Member{admission});
  const auto load = [this, alive = std::weak_ptr(alive_), admission] {
    host_.saver.load_own(release().uri, admission.avatar,
                         [this, alive, admission](const Result<OwnState>& own) {
                           if (!alive.expired() && is_member(admission)) take_in(admission, own);
                         });
  };
  host_.hand_over(admission.avatar, instance_, [this, alive = std::weak_ptr(alive_), load] {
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

Answer<Pong> InstanceBot::ping(const Jid& from) const {
  if (member_at(from) == nullptr) return not_now(not_here);
  return Pong{keeper_.number()};
}

void InstanceBot::set_alarm() {
  if (is_public_ || !members_.empty() || !keeper_.is_idle()) {
    // A public instance stays in its room, so that friends can always find it.
    return alarm_.at(keeper_.next_timer(), [this] {
      keeper_.advance(Loop::now());
      set_alarm();
    });
  }
  alarm_.after(host_.unload_after, [&host = host_, instance = instance_] { host.idle(instance); });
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
    host_.exchange.tell(jid_, room_, change, "groupchat");
  }
}

void InstanceBot::tell(AvatarId avatar, const Aside& aside) {
  if (const Jid* jid = jid_of(avatar)) host_.exchange.tell(jid_, *jid, aside);
}

void InstanceBot::report(const std::string& fault) {
  log("{}, instance {}: {}", release().uri, instance_, fault);
}

}  // namespace sheaf
