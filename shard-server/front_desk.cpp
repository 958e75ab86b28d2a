#include "shard-server/front_desk.h"

#include "protocol/host_messages.h"
#include "world/limits.h"

namespace sheaf {
namespace {

bool is_encrypted(const Stanza& message) {
  return message.child("encrypted") != nullptr || message.child("encryption", "urn:xmpp:eme:0") != nullptr ||
         message.child("x", "jabber:x:encrypted") != nullptr || message.child("openpgp") != nullptr;
}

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

FrontDesk::FrontDesk(Exchange& exchange, const ShardFolder& folder)
    : exchange_(exchange),
      domain_(folder.settings.domain),
      shard_(folder.jid_of("shard")),
      text_(folder.jid_of(text_component)) {
  exchange_.hear<Prose>([this](const Stanza& stanza, const Prose& prose) {
    if (stanza.from == text_) write(prose.to, prose.text);
  });
}

Jid FrontDesk::account_of(const Jid& jid) const {
  const bool is_ours = !jid.local().empty() && (jid.domain() == domain_ || jid.domain() == text_.text);
  return {is_ours ? jid.local() + "@" + domain_ : ""};
}

void FrontDesk::receive(const Stanza& stanza) {
  if (stanza.to.bare() != shard_ || stanza.from.local().empty() || stanza.from.domain() != domain_) return;
  if (stanza.kind == Stanza::Kind::presence) return answer_presence(stanza);
  if (stanza.type != "chat" && stanza.type != "normal" && !stanza.type.empty()) return;
  const Jid from = stanza.from;
  if (is_encrypted(stanza))
    return write(from, "I cannot read that: turn off end-to-end encryption for this chat.");
  const Element* body = stanza.child("body");
  if (body == nullptr || body->text.empty()) return;
  exchange_.ask(shard_, text_, Typed{from, body->text}, [this, from](const Answer<Ok>& taken) {
    if (!taken) write(from, "Play in words has paused. Try again in a moment.");
  });
}

void FrontDesk::answer_presence(const Stanza& stanza) {
  if (stanza.type != "subscribe" && stanza.type != "probe") return;
  Stanza answer{
      .kind = Stanza::Kind::presence, .type = "subscribed", .from = shard_, .to = stanza.from.bare()};
  if (stanza.type == "subscribe") exchange_.send(answer);
  answer.type.clear();
  answer.children = {{.name = "status", .text = "Write to me to play"}};
  exchange_.send(answer);
}

void FrontDesk::write(const Jid& to, const std::string& text) {
  // An ordinary client cannot join a stanza that is sent in parts.
  for (const std::string_view piece : pieces_of(text, limits::stanza_bytes / 8)) {
    exchange_.send({.type = "chat",
                    .from = shard_,
                    .to = to,
                    .children = {{.name = "body", .text = std::string(piece)}}});
  }
}

}  // namespace sheaf
