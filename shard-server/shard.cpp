#include "shard-server/shard.h"

#include <set>

#include "shard-server/package_server.h"
#include "system/log.h"

namespace sheaf {

Shard::Shard(Loop& loop, const ShardFolder& folder)
    : folder_(folder),
      jid_(folder.jid_of("shard")),
      host_(folder.jid_of(first_host)),
      exchange_([this](const Stanza& stanza) { connection_.send(stanza); }),
      front_desk_(exchange_, folder),
      vault_(folder.vault_address()),
      expiry_(loop),
      background_(loop),
      connection_(loop, folder.address(Port::components), folder.component("shard"),
                  {[this] { open_public_instances(); },
                   [this](const Stanza& stanza) {
                     if (!exchange_.receive(stanza)) front_desk_.receive(stanza);
                   },
                   [this](const Refusal& why) { exchange_.abandon(why.cause); }}) {
  for (const InstalledAge& age : vault_.ages()) {
    if (!age.removed) ages_.emplace(age.release.uri, age.release);
  }
  expiry_.every(Seconds(1), [this] { exchange_.expire(Loop::now()); });
  serve_players();
  serve_admins();
  listen_to_host();
}

template <class Query, class Reply, class Then>
void Shard::ask_vault(Query query, Reply reply, Then then) {
  background_.run([this, query] { return query(vault_); },
                  [reply, then](auto found) {
                    if (!found) {
                      log("{}", found.error());
                      return reply(not_now("the shard's vault is not answering"));
                    }
                    if (!*found) return reply(tl::unexpected(found->error()));
                    const Result<void> done = attempt([&] { then(**found); });
                    if (!done) reply(refusal(done.error()));
                  });
}

void Shard::serve_players() {
  const auto from_account = [this](auto handler) {
    return [this, handler](const Stanza& stanza, auto request, auto reply) {
      const Jid account = front_desk_.account_of(stanza.from);
      if (account.empty()) fail("only accounts of {} can play here", folder_.settings.domain);
      handler(stanza.from, account, request, reply);
    };
  };
  exchange_.serve<SignIn>(
      from_account([this](const Jid& /*from*/, const Jid& account, const SignIn& request, const auto& reply) {
        ask_vault([=](Vault& vault) { return sign_in(vault, account, request.avatar); }, reply,
                  [=](const Avatar& avatar) {
                    log("{} signs in as {}", account.text, avatar.name);
                    reply(Welcome{avatar.name});
                  });
      }));
  exchange_.serve<Link>(from_account([this](const Jid& from, const Jid& account, const Link& request,
                                            const auto& reply) { link(from, account, request, reply); }));
  exchange_.serve<Invite>(from_account([this](const Jid& /*from*/, const Jid& account, const Invite& request,
                                              const auto& reply) {
    ask_vault([=](Vault& vault) { return invite(vault, account, request); }, reply,
              [this, reply](const Invitation& made) {
                const Invited invited{made.guest.name, made.inviter.name,
                                      order_for(made.instance).release.name};
                for (const Jid& to : {Jid{made.guest.account}, front_desk_.in_words({made.guest.account})})
                  exchange_.tell(jid_, to, invited);
                reply(Ok{});
              });
  }));
  exchange_.serve<ListAges>(from_account(
      [this](const Jid& /*from*/, const Jid& account, const ListAges& request, const auto& reply) {
        ask_vault([=](Vault& vault) { return pages_of(vault, account, request.avatar); }, reply,
                  [this, account, reply](const std::set<AgeUri>& pages) {
                    AgeList list;
                    for (const auto& [uri, release] : ages_) {
                      if (release.listed || pages.contains(uri) || account == folder_.admin_jid())
                        list.ages.push_back(release);
                    }
                    reply(std::move(list));
                  });
      }));
}

void Shard::link(const Jid& from, const Jid& account, const Link& request,
                 const Exchange::Reply<Link>& reply) {
  const auto installed = ages_.find(request.age);
  const auto age = installed != ages_.end() ? std::optional(installed->second) : std::nullopt;
  const auto last = books_.find(request.avatar);
  const bool by_book = request.by_book && last != books_.end() && last->second.age == request.age;
  const auto book = by_book ? std::optional(last->second) : std::nullopt;
  const auto find = [=](Vault& vault) {
    return find_destination(vault, account, request, age, book ? std::optional(book->avatar) : std::nullopt);
  };
  ask_vault(find, reply, [this, from, request, reply, book](const Destination& destination) {
    const Avatar& avatar = destination.avatar;
    OpenInstance order = order_for(destination.instance);
    order.admission = {
        avatar.id,     avatar.name, from, book ? book->spawn : "", !request.resume.empty() || request.back,
        request.yields};
    const Release& release = order.release;
    const Ticket ticket{order.instance,
                        release.uri,
                        release.name,
                        order.room,
                        host_.with_resource(order.instance.text),
                        {folder_.http_url() + PackageServer::path_of(release.package), release.package,
                         release.mirror, release.layout}};
    exchange_.ask(jid_, host_, order, [this, reply, ticket, id = avatar.id](const Answer<Ok>& opened) {
      opened ? reply(ticket) : reply(tl::unexpected(opened.error()));
      if (!opened || ticket.age == office_uri) return;
      const auto ignore = [](const auto&...) {};
      const auto note = [=](Vault& vault) {
        vault.set_last_instance(id, ticket.instance);
        return Answer<Ok>(Ok{});
      };
      ask_vault(note, ignore, ignore);
    });
  });
}

OpenInstance Shard::order_for(const InstanceEntry& instance) const {
  const auto age = ages_.find(instance.age);
  if (age == ages_.end()) fail("this shard no longer has {}", instance.age);
  return {instance.id,
          instance.epoch,
          {instance.room + "@" + folder_.jid_of("rooms").text},
          !instance.owner,
          age->second};
}

void Shard::open_public_instances() {
  const auto ignore = [](const auto&...) {};
  ask_vault([](Vault& vault) { return Answer<std::vector<InstanceEntry>>(vault.public_instances()); }, ignore,
            [this, ignore](const std::vector<InstanceEntry>& instances) {
              for (const InstanceEntry& instance : instances)
                exchange_.ask(jid_, host_, order_for(instance), ignore);
            });
}

void Shard::listen_to_host() {
  exchange_.hear<HostReady>([this](const Stanza& stanza, HostReady) {
    if (stanza.from == host_) open_public_instances();
  });
  exchange_.serve<Heartbeat>([](const Stanza& /*stanza*/, Heartbeat, const auto& reply) { reply(Ok{}); });
  exchange_.hear<PageGiven>([this](const Stanza& stanza, const PageGiven& page) {
    if (stanza.from.bare() != host_) return;
    background_.run([this, page] { vault_.give_page(page.avatar, page.age); }, [](const auto&) {});
  });
  exchange_.hear<BookUsed>([this](const Stanza& stanza, const BookUsed& book) {
    if (stanza.from.bare() == host_) books_.insert_or_assign(book.name, book);
  });
}

void Shard::serve_admins() {
  const auto from_admin = [this](auto handler) {
    return [this, handler](const Stanza& stanza, auto request, auto reply) {
      if (stanza.from.bare() != folder_.admin_jid()) fail("only an admin may ask that");
      handler(request, reply);
    };
  };
  const auto pass_to_host = [this](const auto& request, const auto& reply) {
    exchange_.ask(jid_, host_, request, reply);
  };
  exchange_.serve<TakeCensus>(from_admin(pass_to_host));
  exchange_.serve<CheckHealth>(from_admin([this, pass_to_host](CheckHealth request, const auto& reply) {
    const auto check = [](Vault& vault) {
      vault.check_up();
      return Answer<Ok>();
    };
    ask_vault(check, reply, [=](Ok) { pass_to_host(request, reply); });
  }));
  exchange_.serve<RemoveAge>(from_admin([this](const RemoveAge& order, const auto& reply) {
    if (order.age == office_uri) fail("everyone starts in the office, so it can only be replaced");
    const auto remove = [order](Vault& vault) {
      vault.remove_age(order.age);
      return Answer<Ok>();
    };
    ask_vault(remove, reply, [this, order, reply](Ok) {
      ages_.erase(order.age);
      log("{} is removed", order.age);
      exchange_.ask(jid_, host_, order, [reply](const auto&) { reply(Ok{}); });
    });
  }));
  exchange_.serve<GoLive>(from_admin([this](const GoLive& order, const auto& reply) {
    const auto set_live = [order](Vault& vault) {
      vault.set_live({order.release});
      return Answer<Ok>();
    };
    ask_vault(set_live, reply, [this, order, reply](Ok) {
      const Release& release = order.release;
      ages_.insert_or_assign(release.uri, release);
      log("{} is live: module {}, package {}", release.uri, release.module_version, release.package_version);
      // A host that does not answer has no instances to switch.
      exchange_.ask(jid_, host_, order, [reply](const auto&) { reply(Ok{}); });
    });
  }));
}

}  // namespace sheaf
