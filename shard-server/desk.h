#pragma once

#include <map>

#include "shard-server/clerk.h"
#include "shard-server/live_ui.h"
#include "shard-server/whereabouts.h"
#include "system/background.h"
#include "world/allowance.h"

namespace sheaf {

/// What the shard's parts share: the way out, the way to the vault, and what is known without asking it.
class Desk {
 public:
  Desk(Loop& loop, const ShardFolder& folder, std::function<void(const Stanza&)> send);

  /// Runs `query` with a Clerk on the vault's thread, and then `then` with what it gave. A refusal goes to
  /// `reply`, and so does an Error that `then` throws. What the Clerk has to post goes after `then`.
  template <class Query, class Reply, class Then>
  void ask(Query query, Reply reply, Then then) {
    using Found = std::invoke_result_t<Query, Clerk&>;
    const auto found = std::make_shared<std::optional<Found>>();
    run([found, query = std::move(query)](Clerk& clerk) { found->emplace(query(clerk)); },
        [found, then = std::move(then)] { then(std::move(**found)); },
        [reply = std::move(reply)](const Refusal& why) { reply(tl::unexpected(why)); });
  }

  /// The same, for a query that gives the answer itself.
  template <class Query, class Reply>
  void answer(Query query, Reply reply) {
    ask(std::move(query), reply, reply);
  }

  /// The same, for work that nobody waits for.
  void tell(std::function<void(Clerk&)> work) {
    run(std::move(work), [] {}, [](const Refusal&) {});
  }

  /// Serves a request that only players may make. `handler` also gets the sender's account.
  template <class Request>
  void serve(std::function<void(const Jid& from, const Jid& account, const Request&,
                                const Exchange::Reply<Request>&)>
                 handler) {
    exchange.serve<Request>([this, handler = std::move(handler)](const Stanza& stanza, const Request& request,
                                                                 const Exchange::Reply<Request>& reply) {
      handler(stanza.from, player_at(stanza.from), request, reply);
    });
  }

  /// Throws an Error if the account has been too quick with what reaches other people.
  void pace(const Jid& account);
  /// Throws an Error if the shard does not have it.
  const Release& age(const AgeUri& uri) const;
  /// What friends are told: `In The Courtyard`. Empty for someone who is away.
  std::string place_of(const Person& person) const;

  const ShardFolder& folder;
  const Jid jid;
  const Jid host;
  Exchange exchange;
  std::map<AgeUri, Release> ages;
  LiveUi ui;
  WhoIsWhere who;

 private:
  void run(std::function<void(Clerk&)> query, std::function<void()> then,
           std::function<void(const Refusal&)> refused);
  void send(const Post& post);
  Jid player_at(const Jid& from) const;

  std::map<Jid, Allowance> allowances_;
  Alarm forgetting_;
  Vault vault_;
  Background background_;
};

/// For an answer that nobody wants.
inline constexpr auto unheeded = [](const auto&...) {};

}  // namespace sheaf
