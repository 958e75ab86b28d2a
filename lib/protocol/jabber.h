// The messages and presence of ordinary Jabber clients (RFC 6121).
#pragma once

#include <optional>

#include "protocol/stanza.h"
#include "world/clocks.h"

namespace sheaf {

Stanza chat_message(const Jid& from, const Jid& to, const std::string& text);
/// With an empty `type` the sender is available.
Stanza presence_stanza(const Jid& from, const Jid& to, const std::string& type,
                       const std::string& status = {});
/// What the sender likes to be called (XEP-0172).
Element nickname(const std::string& name);
std::string nickname_of(const Stanza& stanza);

/// Whether it is a message from one person to another, and no error, notice or line of a room.
bool is_personal(const Stanza& stanza);
/// By OMEMO, OpenPGP or OTR.
bool is_encrypted(const Stanza& message);
/// Empty for none. In place of an encrypted one, it is a line that says so.
std::string body_of(const Stanza& message);
/// When the receiver's own server took a message that it has held since (XEP-0203).
std::optional<UnixTime> held_since(const Stanza& message);

/// What the sender of an encrypted message is told.
inline const std::string cannot_decrypt =
    "Sheaf cannot read that: turn off end-to-end encryption for this chat, and send it again.";

}  // namespace sheaf
