#pragma once

#include <map>
#include <memory>
#include <set>

#include "protocol/exchange.h"
#include "protocol/host_messages.h"
#include "protocol/rooms.h"
#include "world/society.h"

namespace sheaf {

/// An instance's Jabber room, as its keeper holds it: who may enter, who is in it, and what they last said.
class Room {
 public:
  Room(Exchange& exchange, Jid keeper, Jid shard, Jid room);

  const Jid& jid() const { return jid_; }
  /// Whether anyone is in it, avatar or not.
  bool is_occupied() const { return !occupants_.empty(); }

  /// Makes sure of the room, and lets in whoever the order names.
  void open(const OpenInstance& order, const Exchange::Reply<OpenInstance>& reply,
            const std::function<void()>& failed);
  /// The room may have dropped the keeper, or everyone.
  void lose();
  void leave();
  void put_out(const std::string& nick, const std::string& reason);
  /// The host has taken that account's membership away.
  void forget_member(const Jid& account);

  /// Whoever is no avatar has their nick checked, and is put out if it could pass for another's.
  void see(const Occupant& occupant, bool is_avatar);
  /// Tries again where the shard did not answer.
  void check_nicks();
  /// `speaker` is null for a guest.
  void hear(const Stanza& message, const Admission* speaker, UnixTime now);
  /// With the speakers' JIDs.
  const std::vector<Said>& last_lines() const { return lines_; }

 private:
  enum class Check { due, asked, passed };

  struct Visitor {
    Jid account;
    Check check = Check::due;
  };

  void admit(const Admission& admission, std::vector<Element>& queries);
  void drop_stale_members();
  void check_nick(const std::string& nick, Visitor& visitor);

  Exchange& exchange_;
  Jid keeper_;
  Jid shard_;
  Jid jid_;
  bool is_public_ = false;
  bool is_held_ = false;
  bool is_swept_ = false;
  std::set<Jid> members_;
  std::map<std::string, Jid> reservations_;   ///< By nick.
  std::map<std::string, Visitor> occupants_;  ///< By nick.
  std::vector<Said> lines_;
  std::shared_ptr<bool> alive_ = std::make_shared<bool>();
};

}  // namespace sheaf
