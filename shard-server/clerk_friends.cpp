// Friendship and ignoring. The shard is the Jabber server of each avatar's address, so a friendship is also
// a subscription on the roster of each side's account.
#include <algorithm>

#include "protocol/jabber.h"
#include "shard-server/clerk.h"
#include "world/text.h"

namespace sheaf {

using Standing = Contact::Standing;

void Clerk::subscription(const Person& from, const Person& to, const char* type) {
  post.stanzas.push_back(presence_stanza(jid_of(from), {to.account}, type));
  post.stanzas.back().children.push_back(nickname(from.name));
}

bool Clerk::has_friend(const std::string& account, const Person& other) {
  return std::ranges::any_of(people.ties_of(other.id), [&](const People::Tie& tie) {
    return tie.standing == Standing::friend_ && tie.other.account == account;
  });
}

std::vector<People::Tie> Clerk::ties_of(const Person& avatar) {
  std::vector<People::Tie> ties = people.ties_of(avatar.id);
  std::erase_if(ties, [&](const People::Tie& tie) {
    return tie.standing == Standing::asks && people.ignores(avatar.id, tie.other.name);
  });
  return ties;
}

Contact Clerk::befriend(const Person& person, const Person& other) {
  if (other.is_group() || other.id == person.id) deny("{} cannot be your friend", other.name);
  const Standing before = people.standing(person.id, other.id);
  if (before == Standing::asked || before == Standing::friend_) return contact_of(other, before);
  const auto is_wished = [](const People::Tie& tie) { return tie.standing != Standing::asks; };
  if (std::ranges::count_if(people.ties_of(person.id), is_wished) >= std::ptrdiff_t{limits::friends})
    deny("the limit is {} friends, with those whom you have asked", limits::friends);
  people.add_wish(person.id, other.id);
  post.nudged.insert({person.id, other.id});
  if (before == Standing::asks) {
    notify(other, person.name + " is now your friend.");
    for (const auto& [one, another] : {std::pair(&person, &other), std::pair(&other, &person)}) {
      subscription(*one, *another, "subscribed");
      subscription(*one, *another, "subscribe");
      post.presences.emplace_back(*one, Jid{another->account});
    }
    return contact_of(other, Standing::friend_);
  }
  if (!people.ignores(other.id, person.name)) {
    notify(other, fmt::format("{0} asks to be your friend. To agree: befriend {0}", person.name));
    // Its Jabber server would grant that by itself, if another of the account's avatars is a friend.
    if (!has_friend(other.account, person)) subscription(person, other, "subscribe");
  }
  return contact_of(other, Standing::asked);
}

void Clerk::unfriend(const Person& person, const Person& other) {
  people.remove_wishes(person.id, other.id);
  post.nudged.insert({person.id, other.id});
  for (const auto& [one, another] : {std::pair(&person, &other), std::pair(&other, &person)}) {
    if (has_friend(another->account, *one)) continue;
    for (const char* type : {"unavailable", "unsubscribe", "unsubscribed"})
      subscription(*one, *another, type);
  }
}

Contact Clerk::relate(const Person& avatar, Relate::How how, const std::string& name) {
  using How = Relate::How;
  if (how == How::ignore || how == How::unignore) {
    // A guest's nick is nobody's name in the vault.
    const std::string typed = one_line(name);
    const std::optional<Person> known = people.named(typed);
    const std::string whom = known ? known->name : typed;
    if (whom.empty() || whom.size() > limits::address_bytes || whom == avatar.name)
      deny("\"{}\" cannot be ignored", whom.substr(0, 200));
    if (how == How::unignore && !people.ignores(avatar.id, whom)) deny("you are not ignoring {}", whom);
    if (how == How::ignore && people.ignored_by(avatar.id).size() >= limits::ignored_names)
      deny("the limit is {} ignored names", limits::ignored_names);
    people.set_ignored(avatar.id, whom, how == How::ignore);
    return {whom};
  }
  const Person other = named(name);
  if (how == How::befriend) return befriend(avatar, other);
  if (how == How::uninvite) {
    uninvite(avatar, other);
  } else {
    if (people.standing(avatar.id, other.id) == Standing::none) deny("{} is not your friend", other.name);
    unfriend(avatar, other);
  }
  return contact_of(other);
}

void Clerk::take_subscription(const Jid& account, const Person& other, const std::string& type) {
  std::vector<People::Tie> ties = people.ties_of(other.id);
  std::erase_if(ties, [&](const People::Tie& tie) { return tie.other.account != account.text; });
  const auto with = [&](Standing standing) {
    return std::ranges::find(ties, standing, &People::Tie::standing);
  };
  const auto friend_ = with(Standing::friend_);
  const auto asked = with(Standing::asked);
  if (type == "unsubscribe") {
    for (const People::Tie& tie : ties) unfriend(tie.other, other);
  } else if (friend_ != ties.end()) {
    // What the account grants to a friend is not the consent of its other avatars.
    if (type == "subscribe") subscription(other, friend_->other, "subscribed");
    if (type == "subscribe" || type == "probe") post.presences.emplace_back(other, account);
  } else if (type == "subscribe") {
    befriend(asked != ties.end() ? asked->other : speaker_for(account, other), other);
  } else if (asked != ties.end() && type != "probe") {
    type == "subscribed" ? void(befriend(asked->other, other)) : unfriend(asked->other, other);
  }
}

void Clerk::show_to_friends(AvatarId avatar) {
  std::set<Jid> accounts;
  for (const People::Tie& tie : people.ties_of(avatar)) {
    if (tie.standing == Standing::friend_) accounts.insert({tie.other.account});
  }
  const std::optional<Person> person = accounts.empty() ? std::nullopt : people.find(avatar);
  if (!person) return;
  for (const Jid& account : accounts) post.presences.emplace_back(*person, account);
}

}  // namespace sheaf
