#include "shard-server/access.h"

#include <set>

#include "protocol/rooms.h"
#include "world/limits.h"
#include "world/text.h"
#include "xmpp/connection.h"

namespace sheaf {
namespace {

Answer<Avatar> find_avatar(Vault& vault, const std::string& name) {
  std::optional<Avatar> avatar = vault.avatar_named(std::string(trimmed(name)));
  if (!avatar) return refusal(fmt::format("there is no avatar named \"{}\"", name));
  return *avatar;
}

Answer<Avatar> own_avatar(Vault& vault, const Jid& account, const std::string& name) {
  Answer<Avatar> avatar = find_avatar(vault, name);
  if (avatar && avatar->account != account.bare().text) {
    return refusal(fmt::format("the avatar name \"{}\" belongs to someone else", avatar->name));
  }
  return avatar;
}

}  // namespace

Answer<Avatar> sign_in(Vault& vault, const Jid& account, const std::string& name) {
  const std::string nick = prepared_nick(std::string(trimmed(name)));
  if (!is_plain_name(nick) || count_characters(nick) > limits::name_characters) {
    return refusal(
        fmt::format("\"{}\" cannot be an avatar's name: use up to {} letters, digits, spaces and - _ . '",
                    name, limits::name_characters));
  }
  if (folded(nick) == folded(keeper_nick)) return refusal(fmt::format("the name \"{}\" is reserved", nick));
  if (vault.avatar_named(nick)) return own_avatar(vault, account, nick);
  return vault.add_avatar(account.bare().text, nick);
}

Answer<Destination> find_destination(Vault& vault, const Jid& account, const Link& request,
                                     const std::optional<Release>& age, std::optional<AvatarId> reader) {
  const Answer<Avatar> avatar = own_avatar(vault, account, request.avatar);
  if (!avatar) return tl::unexpected(avatar.error());

  if (!request.visit.empty()) {
    const Answer<Avatar> inviter = find_avatar(vault, request.visit);
    if (!inviter) return tl::unexpected(inviter.error());
    const auto instance = vault.latest_invitation(inviter->id, avatar->id);
    if (!instance) return refusal(fmt::format("{} has not invited you", inviter->name));
    return Destination{*avatar, *instance};
  }
  if (!request.resume.empty() || request.back) {
    const InstanceId id = request.back ? vault.last_instance(avatar->id) : request.resume;
    if (id.empty()) return refusal("you have nowhere to go back to");
    const auto instance = vault.instance(id);
    // The keeper also checks that the avatar has been there.
    if (!instance ||
        (instance->owner && instance->owner != avatar->id && !vault.is_invited(avatar->id, instance->id))) {
      return refusal("you have not been there");
    }
    return Destination{*avatar, *instance};
  }
  // An unlisted age is refused in the same words as one that is absent, so as not to give it away.
  if (!age || !(age->listed || age->uri == office_uri || reader == avatar->id ||
                vault.pages_of(avatar->id).contains(age->uri))) {
    return refusal(fmt::format("this shard lists no age {}", request.age));
  }
  const bool is_public = age->instancing == Instancing::public_;
  return Destination{*avatar,
                     vault.instance_of(age->uri, is_public ? std::nullopt : std::optional(avatar->id))};
}

Answer<std::set<AgeUri>> pages_of(Vault& vault, const Jid& account, const std::string& name) {
  if (name.empty()) return {};
  return own_avatar(vault, account, name).map([&](const Avatar& avatar) {
    return vault.pages_of(avatar.id);
  });
}

Answer<Invitation> invite(Vault& vault, const Jid& account, const Invite& request) {
  const Answer<Avatar> inviter = own_avatar(vault, account, request.avatar);
  if (!inviter) return tl::unexpected(inviter.error());
  const Answer<Avatar> guest = find_avatar(vault, request.guest);
  if (!guest) return tl::unexpected(guest.error());
  if (guest->id == inviter->id) return refusal("you are here already");
  const auto instance = vault.instance(request.instance);
  if (!instance || (instance->owner && instance->owner != inviter->id)) {
    return refusal("only the one whose instance this is can invite others into it");
  }
  vault.invite(inviter->id, guest->id, instance->id);
  return Invitation{*inviter, *guest, *instance};
}

}  // namespace sheaf
