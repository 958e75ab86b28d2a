#include "text-server/parlour.h"

namespace sheaf {

Parlour::Parlour(Loop& loop, const ShardFolder& folder)
    : folder_(folder),
      jid_(folder.jid_of(text_component)),
      exchange_([this](const Stanza& stanza) { connection_.send(stanza); }),
      tick_(loop),
      connection_(loop, folder.address(Port::components), folder.component(text_component),
                  {[this] { set_connected(true); }, [this](const Stanza& stanza) { receive(stanza); },
                   [this](const Refusal& /*why*/) { set_connected(false); }}) {
  exchange_.serve<Typed>([this](const Stanza& stanza, const Typed& typed, const auto& reply) {
    if (stanza.from != folder_.jid_of("shard")) fail("only the shard-server may ask that");
    take(typed);
    reply(Ok{});
  });
}

void Parlour::receive(const Stanza& stanza) {
  if (stanza.to.local().empty()) {
    exchange_.receive(stanza);
  } else if (const auto found = players_.find(stanza.to.local()); found != players_.end()) {
    found->second.receive(stanza, Loop::now());
  } else if (stanza.type == "groupchat") {
    // A room still has someone from before this process started.
    connection_.send(
        {.kind = Stanza::Kind::presence, .type = "unavailable", .from = stanza.to, .to = stanza.from.bare()});
  }
}

void Parlour::take(const Typed& typed) {
  const Jid jid = folder_.in_words(typed.from).with_resource("words");
  const std::string account = jid.local();
  if (!players_.contains(account)) {
    Player::Surroundings surroundings;
    surroundings.send = [this, jid](Stanza stanza) {
      // Presence is for the account's own server and contacts, which are its Jabber client's to deal with.
      if (stanza.kind == Stanza::Kind::presence && stanza.to.resource().empty()) return;
      stanza.from = jid;
      connection_.send(stanza);
    };
    surroundings.fetch = [this](const PackageAddress& address, const Player::Fetched& done) {
      done(attempt([&] { return open(address.sha256); }));
    };
    const auto write = [this](const Jid& to, const std::string& text) {
      exchange_.tell(jid_, folder_.jid_of("shard"), Prose{to, text});
    };
    players_.try_emplace(account, std::move(surroundings), folder_.settings.domain, write);
  }
  players_.at(account).type(typed.from, typed.text, Loop::now());
  if (!tick_.is_set()) tick_.every(movement_tick, [this] { tick(); });
}

void Parlour::set_connected(bool connected) {
  for (auto& [account, player] : players_) player.set_connected(connected, Loop::now());
}

void Parlour::close() {
  for (auto& [account, player] : players_) player.stop("");
}

void Parlour::tick() {
  for (auto& [account, player] : players_) player.advance(Loop::now());
  std::erase_if(players_, [](const auto& each) { return each.second.is_over(); });
  if (players_.empty()) tick_.cancel();
}

std::shared_ptr<const Package> Parlour::open(const Digest& digest) {
  std::shared_ptr<const Package> package = packages_[digest].lock();
  if (package) return package;
  const PackageStore store(folder_.packages());
  package = std::make_shared<const Package>(store.path_of(digest),
                                            [&](const SharedPin& pin) { return store.path_of(pin.sha256); });
  packages_[digest] = package;
  return package;
}

}  // namespace sheaf
