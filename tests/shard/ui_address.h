#pragma once

#include "folder/shard_folder.h"
#include "protocol/exchange.h"
#include "protocol/ui_messages.h"
#include "tests/support/private_shard.h"
#include "xmpp/connection.h"

namespace sheaf {

/// What the shard tells that account, which must have been added.
inline UiAddress ui_address_of(const PrivateShard& shard, const std::string& account) {
  Loop loop;
  std::optional<Connection> connection;
  Exchange exchange([&](const Stanza& stanza) { connection->send(stanza); });
  std::optional<Answer<UiAddress>> answer;
  const auto ask = [&] {
    exchange.ask({}, shard_jid("localhost"), FindUi{account},
                 [&](Answer<UiAddress> given) { answer = std::move(given); });
  };
  connection.emplace(loop, ShardFolder(shard.dir()).address(),
                     Connection::Credentials{.name = account, .password = PrivateShard::password},
                     Connection::Events{ask, [&](const Stanza& stanza) { exchange.receive(stanza); },
                                        [](const Refusal&) {}});
  loop.run_until([&] { return answer.has_value(); }, Seconds(60));
  if (!answer || !*answer) fail("the shard did not say where its UI package is");
  return **answer;
}

}  // namespace sheaf
