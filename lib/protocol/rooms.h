// The parts of Multi-User Chat (XEP-0045) that keepers and players use.
#pragma once

#include <optional>

#include "protocol/stanza.h"

namespace sheaf {

inline constexpr std::string_view keeper_nick = "Keeper";

Stanza join_room(const Jid& from, const Jid& room, std::string_view nick);
Stanza leave_room(const Jid& from, const Jid& room, std::string_view nick);
Stanza say_in_room(const Jid& room, const std::string& text);

Stanza whisper_in_room(const Jid& from, const Jid& room, std::string_view nick, const std::string& text);
/// Asks someone's Jabber client to join (XEP-0249).
Stanza invitation_to_room(const Jid& from, const Jid& to, const Jid& room, const std::string& reason);

/// Queries for an IQ to the room.
/// With no title, it is hidden.
Element configure_room(bool is_public, const std::string& title);
/// Also reserves the nick, if there is one, and removes anyone else who has it.
Element set_affiliation(const Jid& account, const std::string& affiliation, std::string_view nick = {});
Element kick(const std::string& nick, const std::string& reason);

/// For an IQ of type `get`, and to read its answer.
Element list_members();
std::vector<Jid> read_members(const Stanza& answer);

/// What a presence from a room says of one nick.
struct Occupant {
  std::string nick;
  bool present = false;
  bool is_self = false;
  bool made_room = false;
  std::vector<Jid> jids;  ///< Only the keeper is told these.
};

std::optional<Occupant> read_occupant(const Stanza& stanza);
/// Whether a room has marked it as its own, as it does a whisper.
bool is_from_room(const Stanza& stanza);

}  // namespace sheaf
