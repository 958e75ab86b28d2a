#include "shard-server/whereabouts.h"

namespace sheaf {
namespace {

/// Anyone can send a presence.
constexpr std::size_t most_devices = 100'000;

}  // namespace

const Whereabouts* WhoIsWhere::find(AvatarId avatar) const {
  const auto found = places_.find(avatar);
  return found != places_.end() ? &found->second : nullptr;
}

const std::set<AvatarId>& WhoIsWhere::in(const InstanceId& instance) const {
  static const std::set<AvatarId> nobody;
  const auto found = company_.find(instance);
  return found != company_.end() ? found->second : nobody;
}

std::vector<AvatarId> WhoIsWhere::all() const {
  std::vector<AvatarId> avatars;
  avatars.reserve(places_.size());
  for (const auto& [avatar, place] : places_) avatars.push_back(avatar);
  return avatars;
}

void WhoIsWhere::move(const Whereabouts& now) {
  if (const auto before = places_.extract(now.avatar)) {
    const auto company = company_.find(before.mapped().instance);
    company->second.erase(now.avatar);
    if (company->second.empty()) company_.erase(company);
  }
  if (now.instance.empty()) return;
  places_.emplace(now.avatar, now);
  company_[now.instance].insert(now.avatar);
}

bool WhoIsWhere::is_on_jabber(const Jid& account) const {
  const auto first = devices_.lower_bound(account.with_resource(""));
  return first != devices_.end() && first->bare() == account;
}

bool WhoIsWhere::set_on_jabber(const Jid& device, bool is_on) {
  const bool was_on = is_on_jabber(device.bare());
  if (!is_on) {
    devices_.erase(device);
  } else if (devices_.size() < most_devices) {
    devices_.insert(device);
  }
  return is_on_jabber(device.bare()) != was_on;
}

}  // namespace sheaf
