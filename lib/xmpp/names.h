// Names, and the forms in which Jabber takes them.
#pragma once

#include "protocol/stanza.h"

namespace sheaf {

/// An account's name or a bare JID as a Jabber server would have it, or nothing if none would take it.
std::string prepared_account(const std::string& name);
Jid prepared_jid(const std::string& text);
/// The name that a new account would have. Throws an Error if it is unfit.
std::string new_account_name(std::string_view typed, const std::string& domain);

/// Whether it has something to see, and otherwise only single spaces and what joins letters or emoji.
bool is_visible_name(std::string_view name);
/// The same for names that look alike (Unicode's UTS 39), such as "Ann" with a Latin or a Cyrillic A.
std::string likeness(std::string_view name);

/// Comes before the number that sets apart a name which Jabber cannot hold whole, as one with an emoji.
inline constexpr char number_mark = '~';

/// The name itself, if a room takes it as a nick. Otherwise what it takes of it, and the number.
std::string nick_for(const std::string& name, std::int64_t number);
/// The same for the part of a JID before its `@`: in lower case, with `_` for a space and `%` for an `@`.
/// It is `numbered` if the plain one is someone else's.
std::string address_for(const std::string& name, std::int64_t number, bool numbered);

}  // namespace sheaf
