#include "shard-server/front_desk.h"

#include "protocol/jabber.h"

namespace sheaf {
namespace {

/// No longer than `most` bytes, and cut between lines if it can be, or else between characters.
std::vector<std::string_view> pieces_of(std::string_view text, std::size_t most) {
  std::vector<std::string_view> pieces;
  while (text.size() > most) {
    std::size_t end = text.rfind('\n', most);
    if (end == 0 || end == std::string_view::npos) {
      for (end = most; end > most - 3 && (text[end] & 0xC0) == 0x80;) --end;
    }
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end);
  }
  pieces.push_back(text);
  return pieces;
}

}  // namespace

FrontDesk::FrontDesk(Desk& desk) : desk_(desk), text_(desk.folder.jid_of(text_component)) {
  desk_.exchange.hear<Prose>([this](const Stanza& stanza, const Prose& prose) {
    if (stanza.from == text_) write(prose.to, prose.text);
  });
}

void FrontDesk::receive(const Stanza& stanza) {
  const Jid from = stanza.from;
  if (desk_.folder.account_of(from) != from.bare()) return;
  if (stanza.kind == Stanza::Kind::presence) return answer_presence(stanza);
  if (!is_personal(stanza)) return;
  if (is_encrypted(stanza)) return write(from, cannot_decrypt);
  const Element* body = stanza.child("body");
  if (body == nullptr || body->text.empty()) return;
  if (!desk_.folder.may_play(from.bare())) {
    // Two bots could answer one another for ever.
    if (!attempt([&] { desk_.pace(from.bare()); })) return;
    return write(
        from, fmt::format("Only accounts of {} can play here. You can write to a player at NAME@{}, and "
                          "join the rooms at {}.",
                          desk_.folder.settings.domain, desk_.jid.text, desk_.folder.jid_of("rooms").text));
  }
  desk_.exchange.ask(desk_.jid, text_, Typed{from, body->text}, [this, from](const Answer<Ok>& taken) {
    if (!taken) write(from, "Play in words has paused. Try again in a moment.");
  });
}

void FrontDesk::answer_presence(const Stanza& stanza) {
  if (stanza.type != "subscribe" && stanza.type != "probe") return;
  const Jid account = stanza.from.bare();
  if (stanza.type == "subscribe") desk_.exchange.send(presence_stanza(desk_.jid, account, "subscribed"));
  desk_.exchange.send(presence_stanza(desk_.jid, account, "", "Write to me to play"));
}

void FrontDesk::write(const Jid& to, const std::string& text) {
  // An ordinary client cannot join a stanza that is sent in parts.
  for (const std::string_view piece : pieces_of(text, limits::stanza_bytes / 8))
    desk_.exchange.send(chat_message(desk_.jid, to, std::string(piece)));
}

}  // namespace sheaf
