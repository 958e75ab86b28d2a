#include "shard-server/gateway.h"

#include "protocol/jabber.h"

namespace sheaf {
namespace {

const std::string disco_info = "http://jabber.org/protocol/disco#info";
const std::string disco_items = "http://jabber.org/protocol/disco#items";
const std::string receipts = "urn:xmpp:receipts";

Stanza reply_to(const Stanza& stanza, const char* type, std::vector<Element> children) {
  return {stanza.kind, type, stanza.id, stanza.to, stanza.from, std::move(children)};
}

/// What a query of that namespace gives about someone of that name.
Element describe(std::string_view xmlns, const std::string& name, bool is_shard, const Jid& rooms) {
  if (xmlns == "vcard-temp") {
    return {"vCard",
            {{"xmlns", "vcard-temp"}},
            {{.name = "FN", .text = name}, {.name = "NICKNAME", .text = name}}};
  }
  Element query{"query", {{"xmlns", std::string(xmlns)}}};
  if (xmlns == disco_items) {
    if (is_shard) query.children.push_back({"item", {{"jid", rooms.text}, {"name", "Ages"}}});
    return query;
  }
  query.children.push_back(
      {"identity", {{"category", "client"}, {"type", is_shard ? "bot" : "game"}, {"name", name}}});
  for (const std::string& feature :
       {disco_info, disco_items, std::string("urn:xmpp:ping"), std::string("vcard-temp"),
        is_shard ? std::string(sheaf_xmlns) : receipts}) {
    query.children.push_back({"feature", {{"var", feature}}});
  }
  return query;
}

}  // namespace

bool Gateway::answer(const Stanza& query) {
  if (query.kind != Stanza::Kind::iq || query.type != "get" || query.children.empty()) return false;
  const std::string xmlns(query.children[0]["xmlns"]);
  const auto send = [this, query, xmlns](const Answer<std::string>& name) {
    if (!name) return desk_.exchange.send(reply_to(query, "error", {error_for(name.error())}));
    desk_.exchange.send(reply_to(
        query, "result", {describe(xmlns, *name, query.to.local().empty(), desk_.folder.jid_of("rooms"))}));
  };
  if (xmlns == "urn:xmpp:ping") {
    desk_.exchange.send(reply_to(query, "result", {}));
  } else if (xmlns != disco_info && xmlns != disco_items && xmlns != "vcard-temp") {
    return false;
  } else if (query.to.local().empty()) {
    send("Sheaf");
  } else {
    desk_.answer([to = query.to](Clerk& clerk) { return clerk.at(to).name; }, send);
  }
  return true;
}

void Gateway::receive(const Stanza& stanza) {
  const Jid account = desk_.folder.account_of(stanza.from);
  if (account.empty()) return;
  if (stanza.kind == Stanza::Kind::presence) return take_presence(account, stanza);
  if (is_personal(stanza)) return take_message(account, stanza);
  // An avatar has its letter whatever becomes of the copy, and the error could name the account.
  if (stanza.type == "error" && stanza.id.starts_with(outside_letter) &&
      attempt([&] { desk_.pace(account); }))
    desk_.tell([account, to = stanza.to](Clerk& clerk) { clerk.report_undelivered(account, clerk.at(to)); });
}

void Gateway::take_message(const Jid& account, const Stanza& message) {
  const std::string text = body_of(message);
  if (text.empty()) return;
  const auto refuse = [this, message](const tl::unexpected<Refusal>& why) {
    desk_.exchange.send(reply_to(message, "error", {error_for(why.value())}));
  };
  if (const auto paced = attempt([&] { desk_.pace(account); }); !paced) return refuse(not_now(paced.error()));
  const auto write = [account, text, to = message.to](Clerk& clerk) {
    const Person reader = clerk.at(to);
    return clerk.write(clerk.speaker_for(account, reader), reader, text);
  };
  desk_.ask(write, refuse, [this, message](const Said& /*written*/) {
    if (is_encrypted(message)) {
      desk_.exchange.send(chat_message(message.to.bare(), message.from, cannot_decrypt));
    } else if (message.child("request", receipts) != nullptr) {
      desk_.exchange.send(
          reply_to(message, "chat", {{"received", {{"xmlns", receipts}, {"id", message.id}}}}));
    }
  });
}

void Gateway::take_presence(const Jid& account, const Stanza& presence) {
  if (presence.type.empty() || presence.type == "unavailable") {
    if (!desk_.who.set_on_jabber(presence.from, presence.type.empty())) return;
    return desk_.tell([account](Clerk& clerk) {
      if (const auto outsider = clerk.people.named(account.text)) clerk.show_to_friends(outsider->id);
    });
  }
  // Only a request reaches someone who has not asked for it.
  const auto paced = attempt([&] {
    if (presence.type == "subscribe") desk_.pace(account);
  });
  if (presence.type == "error" || !paced) return;
  const auto take = [account, to = presence.to, type = presence.type](Clerk& clerk) {
    clerk.take_subscription(account, clerk.at(to), type);
    return Ok{};
  };
  desk_.answer(take, [this, presence](const Answer<Ok>& taken) {
    if (!taken && presence.type == "subscribe")
      desk_.exchange.send(reply_to(presence, "error", {error_for(taken.error())}));
  });
}

}  // namespace sheaf
