#include "shard-server/shard.h"

#include "system/log.h"

namespace sheaf {
namespace {

constexpr int most_reports = 200;

}  // namespace

Shard::Shard(Loop& loop, const ShardFolder& folder)
    : desk_(loop, folder, [this](const Stanza& stanza) { connection_.send(stanza); }),
      linking_(desk_),
      socialising_(loop, desk_),
      gateway_(desk_),
      front_desk_(desk_),
      expiry_(loop),
      connection_(loop, folder.address(Port::components), folder.component("shard"),
                  {[this] { meet_host(); }, [this](const Stanza& stanza) { receive(stanza); },
                   [this](const Refusal& why) { desk_.exchange.abandon(why.cause); }}) {
  expiry_.every(Seconds(1), [this] { desk_.exchange.expire(Loop::now()); });
  desk_.exchange.hear<HostReady>([this](const Stanza& stanza, HostReady) {
    if (stanza.from == desk_.host) meet_host();
  });
  desk_.exchange.serve<Heartbeat>(
      [](const Stanza& /*stanza*/, Heartbeat, const auto& reply) { reply(Ok{}); });
  serve_admins();
}

void Shard::receive(const Stanza& stanza) {
  if (gateway_.answer(stanza) || desk_.exchange.receive(stanza)) return;
  stanza.to.local().empty() ? front_desk_.receive(stanza) : gateway_.receive(stanza);
}

void Shard::meet_host() {
  linking_.open_standing_instances();
  socialising_.find_everyone();
}

void Shard::serve_admins() {
  Exchange& exchange = desk_.exchange;
  const auto from_admin = [this](auto handler) {
    return [this, handler](const Stanza& stanza, auto request, auto reply) {
      if (stanza.from.bare() != desk_.folder.admin_jid()) fail("only an admin may ask that");
      handler(request, reply);
    };
  };
  const auto pass_to_host = [this](const auto& request, const auto& reply) {
    desk_.exchange.ask(desk_.jid, desk_.host, request, reply);
  };
  exchange.serve<TakeCensus>(from_admin(pass_to_host));
  exchange.serve<CheckHealth>(from_admin([this, pass_to_host](CheckHealth request, const auto& reply) {
    desk_.ask([](Clerk& /*clerk*/) { return Ok{}; }, reply, [=](Ok) { pass_to_host(request, reply); });
  }));
  exchange.serve<ListReports>(from_admin([this](ListReports, const auto& reply) {
    desk_.answer([](Clerk& clerk) { return ReportList{clerk.mail.reports(most_reports)}; }, reply);
  }));
  exchange.serve<ReloadUi>(from_admin([this](ReloadUi, const auto& reply) {
    const auto read = [&folder = desk_.folder](Clerk& clerk) { return read_live_ui(clerk.vault, folder); };
    desk_.ask(read, reply, [this, reply](LiveUi ui) {
      desk_.ui = std::move(ui);
      reply(Ok{});
    });
  }));
  exchange.serve<RemoveAge>(from_admin([this, pass_to_host](const RemoveAge& order, const auto& reply) {
    if (order.age == office_uri) fail("everyone starts in the office, so it can only be replaced");
    const auto remove = [order](Clerk& clerk) {
      clerk.vault.remove_age(order.age);
      return Ok{};
    };
    desk_.ask(remove, reply, [=, this](Ok) {
      desk_.ages.erase(order.age);
      log("{} is removed", order.age);
      pass_to_host(order, [reply](const auto&) { reply(Ok{}); });
    });
  }));
  exchange.serve<GoLive>(from_admin([this, pass_to_host](const GoLive& order, const auto& reply) {
    const auto set_live = [order](Clerk& clerk) {
      clerk.vault.set_live({order.release});
      return Ok{};
    };
    desk_.ask(set_live, reply, [=, this](Ok) {
      const Release& release = order.release;
      desk_.ages.insert_or_assign(release.uri, release);
      log("{} is live: module {}, package {}", release.uri, release.module_version, release.package_version);
      // A host that does not answer has no instances to switch.
      pass_to_host(order, [this, reply](const auto&) {
        linking_.open_standing_instances();
        reply(Ok{});
      });
    });
  }));
}

}  // namespace sheaf
