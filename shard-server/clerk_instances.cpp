// Who may go where: instances, invitations, and the books that keep a party together.
#include <algorithm>

#include "protocol/rooms.h"
#include "shard-server/clerk.h"

namespace sheaf {

bool Clerk::may_link_to(const Person& avatar, const Release& age) {
  return age.listed || age.uri == office_uri || vault.pages_of(avatar.id).contains(age.uri);
}

bool Clerk::may_invite(AvatarId avatar, const InstanceEntry& instance) {
  return !instance.owner || instance.owner == avatar || is_member(*instance.owner, avatar);
}

bool Clerk::may_enter(AvatarId person, const InstanceEntry& instance) {
  return may_invite(person, instance) || !instances.inviters_of(person, instance.id).empty();
}

AvatarId Clerk::owner_for(AvatarId avatar, const Release& age) {
  if (age.instancing != Instancing::group) return avatar;
  const std::vector<People::Member> groups = people.groups_of(avatar);
  return !groups.empty() && groups[0].has_joined ? groups[0].person.id : avatar;
}

InstanceEntry Clerk::own_instance(const Person& avatar, const Release& age, const std::string& group) {
  if (age.instancing == Instancing::public_) deny("{} is public: it is nobody's own", age.name);
  return instances.owned(age.uri, group.empty() ? owner_for(avatar.id, age) : own_group(avatar, group).id);
}

InstanceEntry Clerk::instance_to_reset(const Person& avatar, const Release& age, const std::string& group) {
  InstanceEntry instance = own_instance(avatar, age, group);
  if (!leads(avatar.id, instance.owner.value_or(AvatarId{})))
    deny("that is your group's instance, which only its leader can reset");
  return instance;
}

Destination Clerk::destination_at(const Person& avatar, InstanceEntry instance) {
  std::vector<Person> guests = instance.owner ? people.guests_of(instance) : std::vector<Person>();
  const bool owns = instance.owner && may_invite(avatar.id, instance);
  return {avatar, std::move(instance), std::move(guests), owns};
}

InstanceEntry Clerk::by_book(const Person& avatar, const Release& age, const InstanceEntry& from) {
  // Someone who has lost the right to be where the book lies is on their own.
  if (!from.owner || !may_enter(avatar.id, from)) return own_instance(avatar, age, "");
  InstanceEntry instance = instances.owned(age.uri, owner_for(*from.owner, age));
  if (may_invite(avatar.id, instance)) return instance;
  for (const AvatarId inviter : instances.inviters_of(avatar.id, from.id))
    instances.let_through(inviter, avatar.id, instance.id);
  return instance;
}

std::optional<Destination> Clerk::follow(const Person& avatar, AvatarId leader, const InstanceId& id) {
  const std::optional<InstanceEntry> instance = instances.find(id);
  if (!instance || !may_invite(leader, *instance) || people.ignores(leader, avatar.name)) return std::nullopt;
  if (!may_invite(avatar.id, *instance)) instances.let_through(leader, avatar.id, id);
  return destination_at(avatar, *instance);
}

Destination Clerk::find_destination(const Person& avatar, const Link& request,
                                    const std::optional<Release>& age, const std::optional<Book>& book) {
  if (!request.visit.empty()) {
    const Person inviter = named(request.visit);
    const auto instance = instances.invitation(inviter.id, avatar.id, request.age);
    if (!instance) deny("{} has not invited you{}", inviter.name, request.age.empty() ? "" : " there");
    return destination_at(avatar, *instance);
  }
  if (!request.resume.empty() || request.back) {
    const InstanceId id = request.back ? instances.last_of(avatar.id) : request.resume;
    if (id.empty()) deny("you have nowhere to go back to");
    const auto instance = instances.find(id);
    // The keeper also checks that the avatar has been there.
    if (!instance || !may_enter(avatar.id, *instance))
      deny("you have not been there, or are no longer invited");
    return destination_at(avatar, *instance);
  }
  const bool has_book = book && book->used.avatar == avatar.id;
  if (!age && has_book) deny("that book leads to {}, which this shard does not have", request.age);
  // An unlisted age is refused in the same words as one that is absent, so as not to give it away.
  if (!age || !(has_book || may_link_to(avatar, *age))) deny("this shard lists no age {}", request.age);

  const auto from = has_book && age->uri != office_uri ? instances.find(book->lies_in) : std::nullopt;
  Destination destination{avatar};
  if (age->instancing == Instancing::public_ && request.group.empty()) {
    destination.instance = instances.public_copy(age->uri, 0);
    destination.public_copies = instances.public_copies(age->uri);
  } else {
    destination = destination_at(
        avatar, from ? by_book(avatar, *age, *from) : own_instance(avatar, *age, request.group));
    if (!request.group.empty()) people.choose_group(own_group(avatar, request.group).id, avatar.id, now);
    if (!from || from->owner) return destination;
  }
  for (const People::Tie& tie : people.ties_of(avatar.id)) {
    if (tie.standing == Contact::Standing::friend_) destination.friends.insert(tie.other.id);
  }
  return destination;
}

Destination Clerk::invite(const Person& avatar, const std::string& name, const InstanceEntry& instance,
                          const std::string& age_name) {
  if (!may_invite(avatar.id, instance)) deny("only those whose instance this is can invite others into it");
  const Person guest = named(name);
  if (guest.id == avatar.id) deny("you need no invitation");
  if (guest.is_group()) deny("invite its members one by one");
  if (instance.owner && !may_enter(guest.id, instance) &&
      people.guests_of(instance).size() >= limits::guests_of_an_instance) {
    deny("an instance has at most {} guests", limits::guests_of_an_instance);
  }
  if (!people.ignores(guest.id, avatar.name)) {
    instances.invite(avatar.id, guest.id, instance.id);
    const std::string invites = fmt::format("{} invites you to {}", avatar.name, age_name);
    notify(guest, fmt::format("{}. To go there: visit {}", invites, avatar.name));
    post.stanzas.push_back(
        invitation_to_room(jid_of(avatar), {guest.account}, folder_.room_of(instance), invites));
  }
  return destination_at(avatar, instance);
}

void Clerk::uninvite(const Person& avatar, const Person& guest) {
  bool was_invited = false;
  for (const InstanceEntry& instance : instances.invited_into(guest.id)) {
    const bool is_master = instance.owner && leads(avatar.id, *instance.owner);
    if (!is_master && std::ranges::count(instances.inviters_of(guest.id, instance.id), avatar.id) == 0)
      continue;
    was_invited = true;
    instances.uninvite(guest.id, instance.id, is_master ? std::nullopt : std::optional(avatar.id));
    evict(guest, instance, avatar.name + " has withdrawn the invitation");
  }
  if (!was_invited) deny("you have not invited {}", guest.name);
}

void Clerk::evict(const Person& person, const InstanceEntry& instance, const std::string& cause) {
  if (may_enter(person.id, instance)) return;
  const bool account_stays = std::ranges::any_of(
      people.of_account(person.account), [&](const Person& other) { return may_enter(other.id, instance); });
  Evict order{instance.id, folder_.room_of(instance), person.id, {}, cause};
  if (!account_stays) order.accounts = {{person.account}, folder_.in_words({person.account})};
  post.evictions.push_back(std::move(order));
}

}  // namespace sheaf
