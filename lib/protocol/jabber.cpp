#include "protocol/jabber.h"

#include <ctime>

#include "world/limits.h"
#include "world/text.h"

namespace sheaf {
namespace {

const std::string nick_xmlns = "http://jabber.org/protocol/nick";

}  // namespace

Stanza chat_message(const Jid& from, const Jid& to, const std::string& text) {
  return {.type = "chat", .from = from, .to = to, .children = {{.name = "body", .text = text}}};
}

Stanza presence_stanza(const Jid& from, const Jid& to, const std::string& type, const std::string& status) {
  Stanza stanza{.kind = Stanza::Kind::presence, .type = type, .from = from, .to = to};
  if (!status.empty()) stanza.children.push_back({.name = "status", .text = status});
  return stanza;
}

Element nickname(const std::string& name) {
  return {"nick", {{"xmlns", nick_xmlns}}, {}, name};
}

std::string nickname_of(const Stanza& stanza) {
  const Element* nick = stanza.child("nick", nick_xmlns);
  return nick != nullptr ? one_line(nick->text) : "";
}

bool is_personal(const Stanza& stanza) {
  return stanza.kind == Stanza::Kind::message &&
         (stanza.type.empty() || stanza.type == "chat" || stanza.type == "normal");
}

bool is_encrypted(const Stanza& message) {
  const Element* body = message.child("body");
  return message.child("encrypted") != nullptr || message.child("encryption", "urn:xmpp:eme:0") != nullptr ||
         message.child("x", "jabber:x:encrypted") != nullptr || message.child("openpgp") != nullptr ||
         (body != nullptr && body->text.starts_with("?OTR"));
}

std::string body_of(const Stanza& message) {
  if (is_encrypted(message)) return "[an end-to-end encrypted message, which Sheaf cannot read]";
  const Element* body = message.child("body");
  return body != nullptr ? clean_text(body->text.substr(0, 4 * limits::line_characters + 1)) : "";
}

std::optional<UnixTime> held_since(const Stanza& message) {
  const Element* delay = message.child("delay", "urn:xmpp:delay");
  if (delay == nullptr ||
      ((*delay)["from"] != message.to.bare().text && (*delay)["from"] != message.to.domain()))
    return std::nullopt;
  std::tm parts{};
  if (strptime(std::string((*delay)["stamp"]).c_str(), "%Y-%m-%dT%T", &parts) == nullptr) return std::nullopt;
  return UnixTime(Seconds(timegm(&parts)));
}

}  // namespace sheaf
