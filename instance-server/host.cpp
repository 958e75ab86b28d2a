#include "instance-server/host.h"

#include <set>

#include "system/log.h"

namespace sheaf {
namespace {

const std::string not_loaded = "that instance is not loaded";
constexpr Seconds heartbeat{1};
/// A host that has been cut off for this long may be about to lose its leases.
constexpr Seconds longest_isolation{5};
/// Friends are not told that an avatar has gone if it only links on.
constexpr Seconds between_instances{2};
constexpr Seconds gathering_moves{0.02};

}  // namespace

Host::Host(Loop& loop, const ShardFolder& folder, const std::string& name)
    : exchange_([this](const Stanza& stanza) { connection_.send(stanza); }),
      saver_(loop, folder.journal(name), folder.vault_address(),
             [this](const Record& refused) { lose_lease(refused); }),
      ages_(loop, saver_, folder.settings.calendar()),
      movement_(loop, exchange_, loopback, folder.settings.port(Port::movement)),
      services_{loop,
                exchange_,
                saver_,
                movement_.relay(),
                folder.jid_of(name),
                folder.jid_of("shard"),
                folder.settings.unload_after},
      sharing_(loop),
      reporting_(loop),
      heartbeat_(loop),
      connection_(loop, folder.address(Port::components), folder.component(name),
                  {[this] { reconnected(); }, [this](const Stanza& stanza) { receive(stanza); },
                   [this](const Refusal& why) { exchange_.abandon(why.cause); }}) {
  services_.idle = [this](const InstanceId& instance) { unload(instance); };
  services_.hand_over = std::bind_front(&Host::hand_over, this);
  services_.moved = std::bind_front(&Host::note_move, this);
  services_.shared_changed = std::bind_front(&Host::pass_on_shared, this);
  heartbeat_.every(heartbeat, [this] {
    exchange_.expire(Loop::now());
    keep_in_touch();
    report_moves();
  });
  serve_shard();
  serve_players();
}

void Host::keep_in_touch() {
  const auto note = [this, asked = Loop::now()](const auto& answer) {
    if (answer) last_contact_ = std::max(last_contact_, asked);
  };
  exchange_.ask(services_.host, services_.shard, Heartbeat{}, note);
  if (Loop::now() - last_contact_ < 1.5 * heartbeat || std::exchange(asking_vault_, true)) return;
  saver_.ask([](Vault& vault) { vault.check_up(); },
             [this, note](const Result<void>& answer) {
               asking_vault_ = false;
               note(answer);
             });
}

void Host::note_move(AvatarId avatar) {
  unreported_[avatar] = Loop::now();
  if (!reporting_.is_set()) reporting_.after(gathering_moves, [this] { report_moves(); });
}

void Host::report_moves() {
  Moves moves;
  std::erase_if(unreported_, [&](const auto& each) {
    const InstanceBot* bot = bot_with(each.first);
    if (bot == nullptr && Loop::now() - each.second < between_instances) return false;
    moves.avatars.push_back(bot != nullptr ? bot->whereabouts(each.first) : Whereabouts{each.first});
    return true;
  });
  if (!moves.avatars.empty()) exchange_.tell(services_.host, services_.shard, moves);
}

void Host::evict(const Evict& order) {
  if (const auto bot = bots_.find(order.instance); bot != bots_.end()) bot->second->evict(order);
  // A room can outlast its bot.
  for (const Jid& account : order.accounts) {
    exchange_.ask_with(services_.host.with_resource(order.instance.text), order.room,
                       set_affiliation(account, "none"), [](const auto&) {});
  }
}

void Host::lose_lease(const Record& refused) {
  const auto bot = bots_.find(refused.instance);
  if (bot != bots_.end() && bot->second->order().epoch == refused.epoch) unload(refused.instance);
}

void Host::hand_over(AvatarId avatar, const InstanceId& instance, std::function<void()> then) {
  const auto earlier = bots_.find(std::exchange(last_arrivals_[avatar], instance));
  // An avatar is in one place, even if its client does not leave the last.
  earlier != bots_.end() && earlier->first != instance ? earlier->second->give_up(avatar, std::move(then))
                                                       : then();
}

void Host::pass_on_shared(const AgeUri& age) {
  shared_changed_.insert(age);
  if (sharing_.is_set()) return;
  sharing_.after(limits::shortest_timer, [this] {
    const std::set<AgeUri> changed = std::exchange(shared_changed_, {});
    for (const auto& [instance, bot] : bots_) {
      if (changed.contains(bot->release().uri)) bot->refresh();
    }
  });
}

void Host::serve_shard() {
  const auto from_shard = [this](auto handler) {
    return [this, handler](const Stanza& stanza, auto request, auto reply) {
      if (stanza.from != services_.shard) fail("only the shard-server may ask that");
      handler(std::move(request), std::move(reply));
    };
  };
  exchange_.serve<CheckHealth>(from_shard([](CheckHealth, const auto& reply) { reply(Ok{}); }));
  exchange_.serve<OpenInstance>(
      from_shard([this](const OpenInstance& order, const auto& reply) { open(order, reply); }));
  exchange_.serve<GoLive>(
      from_shard([this](const GoLive& order, const auto& reply) { go_live(order.release, reply); }));
  exchange_.serve<RemoveAge>(from_shard([this](const RemoveAge& order, const auto& reply) {
    for (const OpenInstance& each : loaded_of(order.age)) unload(each.instance);
    reply(Ok{});
  }));
  exchange_.serve<CloseInstance>(from_shard([this](const CloseInstance& order, const auto& reply) {
    if (const auto bot = bots_.find(order.instance); bot != bots_.end()) {
      bot->second->send_everyone_home(order.cause);
      unload(order.instance);
    }
    saver_.when_saved(order.instance, [reply] { reply(Ok{}); });
  }));
  exchange_.hear<Evict>([this](const Stanza& stanza, const Evict& order) {
    if (stanza.from == services_.shard) evict(order);
  });
  exchange_.serve<TakeCensus>(from_shard([this](TakeCensus, const auto& reply) {
    Census census;
    for (const auto& [instance, bot] : bots_) census.instances.push_back(bot->census());
    reply(std::move(census));
  }));
}

void Host::serve_players() {
  const auto to_bot = [this](auto handler) {
    return [this, handler](const Stanza& stanza, auto request, auto reply) {
      InstanceBot* bot = addressee(stanza);
      bot != nullptr ? handler(*bot, stanza.from, std::move(request), std::move(reply))
                     : reply(not_now(not_loaded));
    };
  };
  exchange_.serve<Action>(to_bot([this](InstanceBot& bot, const Jid& from, Action action, auto reply) {
    if (Loop::now() - last_contact_ > longest_isolation)
      return reply(not_now("the instance's server is cut off"));
    bot.act(from, std::move(action), std::move(reply));
  }));
  exchange_.serve<AskSnapshot>(to_bot(
      [](InstanceBot& bot, const Jid& from, AskSnapshot, const auto& reply) { reply(bot.snapshot(from)); }));
  exchange_.serve<Ping>(
      to_bot([](InstanceBot& bot, const Jid& from, Ping, const auto& reply) { reply(bot.ping(from)); }));
  exchange_.serve<Recall>(to_bot(
      [](InstanceBot& bot, const Jid& from, const Recall&, const auto& reply) { reply(bot.recall(from)); }));
  exchange_.hear<Sightings>([this](const Stanza& stanza, const Sightings& seen) {
    InstanceBot* bot = addressee(stanza);
    if (bot != nullptr && !seen.sightings.empty()) bot->sight(stanza.from, seen.sightings[0]);
  });
}

InstanceBot* Host::addressee(const Stanza& stanza) const {
  const auto found = bots_.find({stanza.to.resource()});
  return found != bots_.end() ? found->second.get() : nullptr;
}

InstanceBot* Host::bot_with(AvatarId avatar) const {
  const auto last = last_arrivals_.find(avatar);
  const auto bot = last != last_arrivals_.end() ? bots_.find(last->second) : bots_.end();
  return bot != bots_.end() && bot->second->jid_of(avatar) != nullptr ? bot->second.get() : nullptr;
}

void Host::receive(const Stanza& stanza) {
  InstanceBot* bot = stanza.kind != Stanza::Kind::iq ? addressee(stanza) : nullptr;
  // Whatever payload a line in the room has, it is talk.
  if (bot != nullptr && stanza.from.bare() == bot->room()) return bot->receive_from_room(stanza);
  exchange_.receive(stanza);
}

void Host::reconnected() {
  log("{} is serving", services_.host.text);
  for (const auto& [instance, bot] : bots_) bot->lose_room();
  exchange_.tell(services_.host, services_.shard, HostReady{});
}

void Host::open(const OpenInstance& order, const Exchange::Reply<OpenInstance>& reply) {
  if (closing_) return reply(not_now("the shard is stopping"));
  if (const auto& admission = order.admission) {
    InstanceBot* earlier = bot_with(admission->avatar);
    if (earlier != nullptr && *earlier->jid_of(admission->avatar) != admission->jid) {
      // A new login takes over. An old one that is only finding its way back does not.
      if (admission->resumes || admission->yields) return reply(refusal(taken_over));
      earlier->dismiss(admission->avatar, taken_over);
    }
  }
  const auto found = bots_.find(order.instance);
  if (found == bots_.end()) return load(order, reply);
  if (found->second->release().id >= order.release.id && found->second->order().epoch >= order.epoch)
    return found->second->open(order, reply);
  found->second->order().epoch == order.epoch ? set_down(order.instance) : unload(order.instance);
  load(order, reply);
}

void Host::load(const OpenInstance& order, const Exchange::Reply<OpenInstance>& reply) {
  ages_.load(order.release, [this, order, reply](const Result<std::shared_ptr<LoadedAge>>& age) {
    if (!age) return reply(not_now(age.error()));
    saver_.load(order.instance, [this, order, reply, age = *age](Result<Record> saved) {
      if (!saved) return reply(not_now(saved.error()));
      if (saved->epoch != order.epoch) return reply(not_now("the instance's lease has moved"));
      // Another order may have loaded it meanwhile.
      if (!closing_ && !bots_.contains(order.instance)) {
        const auto passing = passing_.extract(order.instance);
        bots_.emplace(order.instance,
                      std::make_unique<InstanceBot>(services_, order, age, std::move(*saved),
                                                    passing ? passing.mapped() : Keeper::Passing()));
      }
      open(order, reply);
    });
  });
}

void Host::unload(const InstanceId& instance) {
  bots_.at(instance)->close();
  bots_.erase(instance);
}

void Host::set_down(const InstanceId& instance) {
  if (std::optional<Keeper::Passing> passing = bots_.at(instance)->passing())
    passing_[instance] = std::move(*passing);
  unload(instance);
}

std::vector<OpenInstance> Host::loaded_of(const AgeUri& age) const {
  std::vector<OpenInstance> orders;
  for (const auto& [instance, bot] : bots_) {
    if (bot->release().uri == age) orders.push_back(bot->order());
  }
  return orders;
}

void Host::go_live(const Release& release, const Exchange::Reply<GoLive>& reply) {
  // Loaded first, so that the pause is short.
  ages_.load(release, [this, release, reply](const auto& /*age*/) {
    for (OpenInstance& order : loaded_of(release.uri)) {
      if (std::exchange(order.release, release).id >= release.id) continue;
      // Players link back in by themselves, and keep their places.
      const bool stays = bots_.at(order.instance)->stays();
      set_down(order.instance);
      if (stays || passing_.contains(order.instance)) open(order, [](const auto&) {});
    }
    reply(Ok{});
  });
}

void Host::close() {
  closing_ = true;
  while (!bots_.empty()) unload(InstanceId(bots_.begin()->first));
  saver_.checkpoint();
}

}  // namespace sheaf
