#include "protocol/rooms.h"

#include "protocol/jabber.h"

namespace sheaf {
namespace {

const std::string muc = "http://jabber.org/protocol/muc";

Element admin_query(Element item) {
  return {"query", {{"xmlns", muc + "#admin"}}, {std::move(item)}};
}

}  // namespace

Stanza join_room(const Jid& from, const Jid& room, std::string_view nick) {
  const Element no_history{"history", {{"maxstanzas", "0"}}};
  return {.kind = Stanza::Kind::presence,
          .from = from,
          .to = room.with_resource(nick),
          .children = {{"x", {{"xmlns", muc}}, {no_history}}}};
}

Stanza leave_room(const Jid& from, const Jid& room, std::string_view nick) {
  return presence_stanza(from, room.with_resource(nick), "unavailable");
}

Stanza say_in_room(const Jid& room, const std::string& text) {
  return {.type = "groupchat", .to = room, .children = {{.name = "body", .text = text}}};
}

Stanza whisper_in_room(const Jid& from, const Jid& room, std::string_view nick, const std::string& text) {
  Stanza stanza = chat_message(from, room.with_resource(nick), text);
  stanza.children.push_back({"x", {{"xmlns", muc + "#user"}}});
  return stanza;
}

Stanza invitation_to_room(const Jid& from, const Jid& to, const Jid& room, const std::string& reason) {
  return {.from = from,
          .to = to,
          .children = {{"x", {{"xmlns", "jabber:x:conference"}, {"jid", room.text}, {"reason", reason}}},
                       {"store", {{"xmlns", "urn:xmpp:hints"}}}}};
}

Element configure_room(bool is_public, const std::string& title) {
  Element form{"x", {{"xmlns", "jabber:x:data"}, {"type", "submit"}}};
  const auto set = [&](const char* name, const std::string& value) {
    form.children.push_back({"field", {{"var", name}}, {{.name = "value", .text = value}}});
  };
  set("FORM_TYPE", muc + "#roomconfig");
  set("muc#roomconfig_roomname", title.empty() ? "Sheaf" : title);
  set("muc#roomconfig_publicroom", title.empty() ? "0" : "1");
  set("muc#roomconfig_membersonly", is_public ? "0" : "1");
  set("muc#roomconfig_moderatedroom", "0");
  set("muc#roomconfig_whois", "moderators");
  return {"query", {{"xmlns", muc + "#owner"}}, {std::move(form)}};
}

Element set_affiliation(const Jid& account, const std::string& affiliation, std::string_view nick) {
  Element item{"item", {{"affiliation", affiliation}, {"jid", account.bare().text}}};
  if (!nick.empty()) item.attributes.emplace_back("nick", nick);
  return admin_query(std::move(item));
}

Element kick(const std::string& nick, const std::string& reason) {
  return admin_query({"item", {{"role", "none"}, {"nick", nick}}, {{.name = "reason", .text = reason}}});
}

Element list_members() {
  return admin_query({"item", {{"affiliation", "member"}}});
}

std::vector<Jid> read_members(const Stanza& answer) {
  std::vector<Jid> members;
  const Element* query = answer.child("query");
  for (const Element& item : query != nullptr ? query->children : std::vector<Element>())
    members.push_back({std::string(item["jid"])});
  return members;
}

bool is_from_room(const Stanza& stanza) {
  return stanza.child("x", muc + "#user") != nullptr;
}

std::optional<Occupant> read_occupant(const Stanza& stanza) {
  const Element* facts = stanza.child("x", muc + "#user");
  if (stanza.kind != Stanza::Kind::presence || stanza.type == "error" || facts == nullptr)
    return std::nullopt;
  Occupant occupant{stanza.from.resource(), stanza.type.empty()};
  for (const Element& fact : facts->children) {
    if (fact.name == "status" && fact["code"] == "110") occupant.is_self = true;
    if (fact.name == "status" && fact["code"] == "201") occupant.made_room = true;
    if (fact.name == "item" && fact.find("jid") != nullptr) occupant.jids.push_back({*fact.find("jid")});
  }
  return occupant;
}

}  // namespace sheaf
