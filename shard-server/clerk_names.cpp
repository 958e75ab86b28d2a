// Who is who: avatars and their looks, outsiders, and the names that nobody else may take.
#include <algorithm>

#include "protocol/rooms.h"
#include "shard-server/clerk.h"
#include "system/crypto.h"
#include "world/layout.h"
#include "world/text.h"
#include "xmpp/names.h"

namespace sheaf {
namespace {

/// Gives each part a choice that the wardrobe has, picked by the name where the avatar has made none.
void complete_looks(Person& avatar, const Wardrobe& wardrobe) {
  Dict looks;
  for (const Wardrobe::Part& part : wardrobe.parts) {
    const auto worn = std::ranges::find(part.choices, to_display(entry(avatar.looks, part.name)));
    const std::size_t chance = std::stoul(sha256(avatar.name + part.name).text.substr(0, 6), nullptr, 16);
    looks.emplace(part.name, worn != part.choices.end() ? *worn : part.choices[chance % part.choices.size()]);
  }
  avatar.looks = std::move(looks);
}

bool looks_like_keeper(const std::string& name) {
  return likeness(name) == likeness(keeper_nick);
}

}  // namespace

Contact Clerk::contact_of(const Person& person, Contact::Standing standing) const {
  return {person.name, jid_of(person).text, standing};
}

void Clerk::give_address(Person& person) {
  const auto number = static_cast<std::int64_t>(person.id);
  person.address = address_for(person.name, number, false);
  if (people.at(person.address)) person.address = address_for(person.name, number, true);
  people.set_address(person, person.is_outsider() ? "" : likeness(person.name));
}

void Clerk::give_addresses() {
  for (Person& person : people.without_address()) give_address(person);
}

Person Clerk::add_person(const std::string& account, const std::string& name) {
  Person person = people.add(account, name);
  give_address(person);
  return person;
}

void Clerk::check_new_name(const std::string& name, const std::string& mark) {
  const std::string plain = folded(name);
  if (count_characters(name) > limits::name_characters || plain.size() > limits::address_bytes ||
      !is_visible_name(name) || plain.find_first_of("@:") != std::string::npos ||
      plain.starts_with(group_mark) || plain.starts_with('/')) {
    deny("\"{}\" cannot be a name: use up to {} visible characters, with no @ or colon, and no # or / first",
         one_line(name.substr(0, 200)), limits::name_characters);
  }
  if (looks_like_keeper(name)) deny("the name \"{}\" is reserved", name);
  if (people.named(mark + name)) deny("the name \"{}\" is taken", mark + name);
  if (const auto alike = people.alike(likeness(mark + name)); !alike.empty())
    deny("the name \"{}\" looks too like \"{}\", which is taken", mark + name, alike[0].name);
}

Person Clerk::sign_in(const Jid& account, const std::string& name, const Wardrobe& wardrobe) {
  std::string wanted(trimmed(name));
  if (wanted.empty()) {
    const std::vector<Person> last = people.of_account(account.text, 1);
    wanted = !last.empty() && last[0].is_avatar() ? last[0].name : account.local();
  }
  const std::optional<Person> known = people.named(wanted);
  if (!known || !known->is_avatar()) check_new_name(wanted, "");
  Person avatar = known ? own(account, wanted) : add_person(account.text, wanted);
  complete_looks(avatar, wardrobe);
  people.set_played(avatar, now);
  return avatar;
}

Person Clerk::own(const Jid& account, const std::string& name) {
  const std::optional<Person> avatar = people.named(std::string(trimmed(name)));
  if (!avatar || !avatar->is_avatar()) deny("there is no avatar named \"{}\"", name);
  if (avatar->account != account.text) deny("the avatar name \"{}\" belongs to someone else", avatar->name);
  return *avatar;
}

Wardrobe Clerk::dress(Person avatar, const Dict& looks, Wardrobe wardrobe) {
  const std::vector<std::string> parts = all_names(wardrobe.parts);
  for (const auto& [typed, choice] : looks) {
    const auto part = std::ranges::find(wardrobe.parts, match_name(typed, parts), &Wardrobe::Part::name);
    if (part == wardrobe.parts.end()) deny("\"{}\" is not one of: {}", typed, fmt::join(parts, ", "));
    const std::string chosen = match_name(to_display(choice), part->choices);
    if (chosen.empty()) deny("{} is one of: {}", part->name, fmt::join(part->choices, ", "));
    avatar.looks.insert_or_assign(part->name, chosen);
  }
  complete_looks(avatar, wardrobe);
  if (!looks.empty()) people.set_played(avatar, now);
  for (Wardrobe::Part& part : wardrobe.parts) part.worn = avatar.looks.at(part.name).text();
  return wardrobe;
}

Person Clerk::named(const std::string& name) {
  const std::string typed(trimmed(name));
  if (typed.find('@') == std::string::npos) {
    std::optional<Person> person = people.named(typed);
    if (!person) person = people.at(prepared_account(typed));
    if (!person)
      deny("there is no {} named \"{}\"", typed.starts_with(group_mark) ? "group" : "avatar", typed);
    return *person;
  }
  const Jid jid = prepared_jid(typed);
  if (jid.domain() == folder_.jid_of("shard").text) return at(jid);
  if (jid.empty() || jid.text.size() > limits::address_bytes || folder_.account_of(jid) != jid ||
      jid.domain() == folder_.jid_of(first_host).text) {
    deny("\"{}\" is not someone's Jabber address", typed);
  }
  if (jid.domain() != folder_.settings.domain && folder_.settings.federation == Federation::off)
    deny("this shard does not speak to other Jabber servers");
  const std::optional<Person> known = people.named(jid.text);
  return known ? *known : add_person(jid.text, jid.text);
}

Person Clerk::at(const Jid& jid) {
  const std::optional<Person> person = people.at(jid.local());
  if (!person) deny("nobody here has the address {}", jid.bare().text);
  return *person;
}

Person Clerk::speaker_for(const Jid& account, const Person& other) {
  const std::vector<Person> own = people.of_account(account.text);
  const std::optional<AvatarId> last = mail.last_holder(account.text, other.id);
  // Whoever `other` knows already, so that an answer does not give away the account's other avatars.
  const auto rank = [&](const Person& person) {
    if (other.is_group()) return std::pair(is_member(other.id, person.id), person.id == last);
    return std::pair(person.id == last, people.standing(person.id, other.id) != Contact::Standing::none);
  };
  const Person speaker = own.empty() ? named(account.text) : *std::ranges::max_element(own, {}, rank);
  if (speaker.is_outsider() && !other.is_avatar()) deny("only avatars can be reached through this shard");
  return speaker;
}

void Clerk::check_nick(const CheckNick& request) {
  const std::string account = folder_.account_of(request.jid).text;
  for (const Person& own : people.of_account(account)) {
    if (own.is_avatar() && nick_for(own.name, static_cast<std::int64_t>(own.id)) == request.nick) return;
  }
  const std::string seen = likeness(request.nick);
  if (looks_like_keeper(request.nick) ||
      seen.find(likeness(std::string(1, number_mark))) != std::string::npos)
    deny("That name is reserved. Join under another");
  std::vector<Person> alike = seen.empty() ? std::vector<Person>() : people.alike(seen);
  if (const auto namesake = people.named(request.nick)) alike.push_back(*namesake);
  for (const Person& person : alike) {
    if (person.is_avatar() && person.account != account)
      deny("That name could pass for the avatar {}. Join under another", person.name);
  }
}

}  // namespace sheaf
