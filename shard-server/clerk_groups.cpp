// Groups. Any member may invite, and the one who has been there longest leads.
#include <algorithm>

#include "shard-server/clerk.h"
#include "world/text.h"

namespace sheaf {
namespace {

std::string without_mark(std::string_view name) {
  name = trimmed(name);
  return std::string(name.substr(name.starts_with(group_mark) ? 1 : 0));
}

const People::Member* find_member(const std::vector<People::Member>& members, AvatarId id) {
  const auto found = std::ranges::find(members, id, [](const auto& member) { return member.person.id; });
  return found != members.end() ? &*found : nullptr;
}

}  // namespace

Person Clerk::group_named(const std::string& name) {
  Person group = named(group_mark + without_mark(name));
  if (!group.is_group()) deny("there is no group named \"{}\"", name);
  return group;
}

bool Clerk::is_member(AvatarId group, AvatarId avatar) {
  const std::vector<People::Member> groups = people.groups_of(avatar);
  const People::Member* found = find_member(groups, group);
  return found != nullptr && found->has_joined;
}

bool Clerk::leads(AvatarId avatar, AvatarId owner) {
  if (owner == avatar) return true;
  const std::vector<People::Member> members = people.members_of(owner);
  return !members.empty() && members[0].person.id == avatar;
}

Person Clerk::own_group(const Person& avatar, const std::string& name) {
  Person group = group_named(name);
  if (!is_member(group.id, avatar.id)) deny("you are not in {}", group.name);
  return group;
}

void Clerk::drop_member(const Person& group, const Person& member, const std::string& cause) {
  people.remove_member(group.id, member.id);
  post.nudged.insert(member.id);
  const bool is_over = std::ranges::none_of(people.members_of(group.id), &People::Member::has_joined);
  if (is_over) people.remove_group(group.id);
  for (const InstanceEntry& instance : instances.owned_by(group.id)) {
    std::vector<Person> leaving = is_over ? people.guests_of(instance) : std::vector<Person>();
    leaving.push_back(member);
    for (const Person& person : leaving) {
      instances.uninvite(person.id, instance.id, std::nullopt);
      evict(person, instance, person.id == member.id ? cause : group.name + " has ended");
    }
  }
}

void Clerk::regroup(const Person& avatar, const Regroup& request) {
  using How = Regroup::How;
  const bool adds = request.how == How::make || request.how == How::join;
  if (adds && std::ranges::count_if(people.groups_of(avatar.id), &People::Member::has_joined) >=
                  std::ptrdiff_t{limits::groups_of_an_avatar}) {
    deny("an avatar can be in at most {} groups", limits::groups_of_an_avatar);
  }
  if (request.how == How::make) {
    const std::string name = without_mark(request.group);
    check_new_name(name, {group_mark});
    return people.add_member(add_person("", group_mark + name).id, avatar.id, now);
  }

  const bool names_another = request.how == How::invite || request.how == How::remove;
  const Person group = names_another ? own_group(avatar, request.group) : group_named(request.group);
  const Person subject = names_another ? named(request.other) : avatar;
  const std::vector<People::Member> members = people.members_of(group.id);
  const People::Member* member = find_member(members, subject.id);
  if (request.how == How::invite) {
    if (!subject.is_avatar()) deny("only an avatar can be in a group");
    if (member != nullptr && member->has_joined) deny("{} is in {} already", subject.name, group.name);
    if (members.size() >= limits::group_members)
      deny("a group has at most {} members", limits::group_members);
    if (member != nullptr || people.ignores(subject.id, avatar.name)) return;
    people.add_member(group.id, subject.id, std::nullopt);
    notify(subject, fmt::format("{0} invites you to the group {1}. To agree: group join {1}", avatar.name,
                                group.name));
  } else if (member == nullptr) {
    deny("{} has not been invited to {}", subject.name, group.name);
  } else if (request.how == How::join) {
    member->has_joined ? people.choose_group(group.id, avatar.id, now)
                       : people.add_member(group.id, avatar.id, now);
  } else if (subject.id == avatar.id) {
    drop_member(group, avatar, "you have left " + group.name);
  } else {
    if (!leads(avatar.id, group.id))
      deny("only {}, who leads it, can remove someone", members[0].person.name);
    if (member->has_joined)
      notify(subject, fmt::format("{} has removed you from {}.", avatar.name, group.name));
    drop_member(group, subject, "you are no longer in " + group.name);
  }
  for (const People::Member& each : members) post.nudged.insert(each.person.id);
}

}  // namespace sheaf
