#include "local/local_instance.h"

#include <algorithm>

#include "package/plugin.h"
#include "protocol/datagrams.h"
#include "protocol/rooms.h"

namespace sheaf {

LocalAge load_local_age(const Path& plugin_file, const Path& package_file) {
  const Plugin plugin = read_plugin(plugin_file);
  auto package = std::make_shared<const Package>(package_file,
                                                 std::bind_front(find_shared_in, package_file.parent_path()));
  Module module = join_module(describe_module(plugin.sources), package->layout());
  return {package, release_of(plugin.manifest, package->facts()), std::move(module), plugin.sources};
}

LocalInstance::LocalInstance(LocalServices& services, const LocalAge& age, InstanceId id, Instant now)
    : services_(services),
      jid_{"host.local/" + id.text},
      room_{id.text + "@rooms.local"},
      exchange_(services.send),
      now_(now),
      saved_{.instance = id, .epoch = 1, .seed = id.text} {
  reload(age, now);
  serve_players();
}

void LocalInstance::reload(const LocalAge& age, Instant now) {
  for (const auto& [avatar, member] : std::exchange(members_, {}))
    exchange_.tell(jid_, member.jid, Dismissed{});
  age_ = age;
  rules_ = std::make_shared<const Rules>(Rules{age.package->layout(),
                                               age.package->layout_digest(),
                                               age.module,
                                               age.release.uri,
                                               age.release.module_version,
                                               {.day = age.release.day}});
  runner_.reset();
  running_scripts_ = 0;
  // Through JSON, as on a real shard.
  Record loaded = read_json<Record>(write_json(saved_));
  loaded.seed = saved_.seed;
  keeper_.emplace(static_cast<KeeperSurroundings&>(*this), rules_, std::move(loaded), std::to_string(++runs_),
                  now);
}

Ticket LocalInstance::admit(const Admission& admission) {
  keeper_->check(admission);
  expected_.insert_or_assign(admission.jid, admission);
  return {saved_.instance, age_.release.uri, age_.release.name, room_, jid_, {age_.release.uri.text}};
}

std::optional<AvatarId> LocalInstance::member_at(const Jid& jid) const {
  const auto found = std::ranges::find(members_, jid, [](const auto& each) { return each.second.jid; });
  return found != members_.end() ? std::optional(found->first) : std::nullopt;
}

void LocalInstance::serve_players() {
  const auto from_member = [this](auto handler) {
    return [this, handler](const Stanza& stanza, auto request, auto reply) {
      const std::optional<AvatarId> avatar = member_at(stanza.from);
      avatar ? handler(*avatar, std::move(request), reply) : reply(not_now("you are not in this instance"));
    };
  };
  exchange_.serve<Action>(from_member([this](AvatarId avatar, Action action, const auto& reply) {
    keeper_->act(avatar, std::move(action), now_, reply);
  }));
  exchange_.serve<Ping>(
      from_member([this](AvatarId, Ping, const auto& reply) { reply(Pong{keeper_->number()}); }));
  exchange_.serve<AskSnapshot>(from_member([this](AvatarId avatar, AskSnapshot, const auto& reply) {
    Snapshot snapshot = keeper_->snapshot(avatar, now_);
    snapshot.stream = new_stream(0);
    reply(std::move(snapshot));
  }));
  exchange_.hear<Sightings>([this](const Stanza& stanza, const Sightings& seen) {
    const std::optional<AvatarId> sender = member_at(stanza.from);
    if (!sender || seen.sightings.size() != 1 || !keeper_->place_of(*sender, seen.sightings[0])) return;
    keeper_->last_seen(*sender, seen.sightings[0], now_);
    for (const auto& [avatar, member] : members_) {
      if (member.jid != stanza.from) exchange_.tell(jid_, member.jid, seen);
    }
  });
}

void LocalInstance::receive(const Stanza& stanza, Instant now) {
  now_ = now;
  const std::optional<AvatarId> sender = member_at(stanza.from);
  if (stanza.to == jid_) {
    exchange_.receive(stanza);
  } else if (stanza.kind == Stanza::Kind::message && sender) {
    const Jid nick = room_.with_resource(members_.at(*sender).name);
    for (const auto& [avatar, member] : members_) {
      if (stanza.to != room_ && stanza.to.resource() != member.name) continue;
      services_.send({stanza.kind, stanza.type, stanza.id, nick, member.jid, stanza.children});
    }
  } else if (stanza.type == "unavailable" && sender) {
    members_.erase(*sender);
    keeper_->depart(*sender, now);
  } else if (stanza.type.empty() && expected_.contains(stanza.from)) {
    join(expected_.extract(stanza.from).mapped());
  }
  advance(now);
}

void LocalInstance::join(const Admission& admission) {
  const auto own = std::ranges::find(saved_.own, admission.avatar, &OwnState::avatar);
  keeper_->arrive(admission, own != saved_.own.end() ? *own : OwnState{admission.avatar}, now_,
                  [this, admission](Result<Snapshot> first) {
                    if (!first) return exchange_.tell(jid_, admission.jid, Dismissed{first.error()});
                    members_.insert_or_assign(admission.avatar, admission);
                    send_snapshot(admission.jid, std::move(*first));
                  });
}

void LocalInstance::send_snapshot(const Jid& to, Snapshot snapshot) {
  snapshot.stream = new_stream(0);
  exchange_.tell(jid_, to, snapshot);
}

void LocalInstance::advance(Instant now) {
  now_ = now;
  while (true) {
    services_.loop.run_until([this] { return running_scripts_ == 0; });
    if (keeper_->next_timer() > now) return;
    keeper_->advance(now);
  }
}

void LocalInstance::resynchronise(Instant now) {
  keeper_->refresh(now);
  advance(now);
  // What the calendar's handlers told is in their changes, which go first.
  for (const auto& [avatar, member] : members_) send_snapshot(member.jid, keeper_->snapshot(avatar, now));
}

void LocalInstance::run_script(const ScriptCall& call, std::function<void(Result<ScriptOutcome>)> finished) {
  if (!services_.nursery) services_.nursery.emplace(Nursery::Purpose::modules);
  if (!runner_) runner_.emplace(services_.loop, *services_.nursery, age_.sources, services_.report);
  ++running_scripts_;
  runner_->run(call, [this, finished = std::move(finished)](Result<ScriptOutcome> outcome) {
    --running_scripts_;
    finished(std::move(outcome));
  });
}

void LocalInstance::record(const Record& record) {
  if (disk_is_full) fail("the disk is full");
  saved_.merge(record);
  for (const Deed& deed : std::exchange(saved_.deeds, {})) {
    deed.apply(shared_);
    if (deed.kind == Deed::Kind::page) services_.pages[deed.avatar].insert({deed.name});
  }
}

UnixTime LocalInstance::unix_time(Instant instant) const {
  return UnixTime(instant.time_since_epoch() + services_.unix_offset);
}

void LocalInstance::broadcast(const Change& change, std::optional<AvatarId> /*informed*/) {
  for (const auto& [avatar, member] : members_) {
    exchange_.tell(room_.with_resource(keeper_nick), member.jid, change, "groupchat");
  }
}

void LocalInstance::report(const std::string& fault) {
  if (first_fault.empty()) first_fault = fault;
  services_.report(fault);
}

void LocalInstance::tell(AvatarId avatar, const Aside& aside) {
  if (members_.contains(avatar)) exchange_.tell(jid_, members_.at(avatar).jid, aside);
}

}  // namespace sheaf
