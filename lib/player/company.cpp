#include "player/company.h"

#include <algorithm>

#include "world/text.h"

namespace sheaf {

const std::string* Company::avatar_called(const std::string& nick) const {
  const auto found = avatars_.find(nick);
  return found != avatars_.end() ? &found->second : nullptr;
}

std::vector<std::string> Company::guests() const {
  std::vector<std::string> nicks;
  std::ranges::copy_if(occupants_, std::back_inserter(nicks),
                       [this](const std::string& nick) { return !avatars_.contains(nick); });
  return nicks;
}

std::string Company::nick_of(const std::string& name) const {
  std::vector<std::string> names = guests();
  for (const auto& [nick, avatar] : avatars_) {
    if (folded(avatar) == folded(name)) return nick;
    names.push_back(avatar);
  }
  std::string guest = match_name(name, names);
  if (guest.empty()) fail("\"{}\" is not here.{}", name, suggestion(name, names));
  return guest;
}

void Company::confirm(const Placed& placed) {
  avatars_.insert_or_assign(placed.nick.empty() ? placed.name : placed.nick, one_line(placed.name));
}

void Company::see(const Occupant& occupant) {
  if (occupant.present && occupant.nick != keeper_nick) return void(occupants_.insert(occupant.nick));
  occupants_.erase(occupant.nick);
  avatars_.erase(occupant.nick);
}

}  // namespace sheaf
