#pragma once

#include <map>
#include <set>

#include "protocol/keeper_messages.h"
#include "protocol/rooms.h"

namespace sheaf {

/// Who is behind each nick in a room. A nick is an avatar's from when the keeper says so until it leaves the
/// room, and anyone else is a guest.
class Company {
 public:
  /// Null for a guest.
  const std::string* avatar_called(const std::string& nick) const;
  /// Their nicks.
  std::vector<std::string> guests() const;
  /// The nick of an avatar or, failing that, of a guest. Throws an Error if nobody here has that name.
  std::string nick_of(const std::string& name) const;

  void confirm(const Placed& placed);
  void see(const Occupant& occupant);
  /// Each is about to be told afresh: by the room on joining, and by the keeper in a snapshot.
  void forget_occupants() { occupants_.clear(); }
  void forget_avatars() { avatars_.clear(); }

 private:
  std::map<std::string, std::string> avatars_;  ///< Names, by nick.
  std::set<std::string> occupants_;
};

}  // namespace sheaf
