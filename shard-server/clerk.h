#pragma once

#include <set>

#include "folder/shard_folder.h"
#include "protocol/host_messages.h"
#include "protocol/shard_messages.h"
#include "vault/instances.h"
#include "vault/mail.h"
#include "vault/people.h"

namespace sheaf {

/// A request that is refused, as against a vault that has failed.
class Denial : public Error {
 public:
  using Error::Error;
};

template <class... Args>
[[noreturn]] void deny(fmt::format_string<Args...> format, Args&&... args) {
  throw Denial(fmt::format(format, std::forward<Args>(args)...));
}

/// What is to be sent once a request's changes are in the vault.
struct Post {
  std::vector<Stanza> stanzas;
  std::set<AvatarId> nudged;
  std::vector<std::pair<Person, Jid>> presences;  ///< Whose, and to which account.
  std::vector<Evict> evictions;
};

/// Starts the id of a message to an outsider, so that its error can be told from that of a mere copy.
inline const std::string outside_letter = "outside-";

/// Where a link leads, as far as the vault can tell.
struct Destination {
  Person avatar;
  InstanceEntry instance;
  std::vector<Person> guests;
  bool owns = false;
  /// These two are given where the shard has still to choose: who is where is not in the vault.
  std::vector<InstanceEntry> public_copies;
  std::set<AvatarId> friends;
};

/// The book that an avatar has just used.
struct Book {
  BookUsed used;
  InstanceId lies_in;
};

/// The shard's rules: who may play as whom, go where, and write to whom. A Clerk takes one request, on the
/// vault's thread. Each method throws a Denial before it changes anything, if it throws one.
class Clerk {
 public:
  Clerk(Vault& vault, const ShardFolder& folder, UnixTime now)
      : vault(vault), people(vault), instances(vault), mail(vault), now(now), folder_(folder) {}

  // clerk_names.cpp
  /// The account's avatar of that name, which is created if the name is free.
  Person sign_in(const Jid& account, const std::string& name, const Wardrobe& wardrobe);
  Person own(const Jid& account, const std::string& name);
  Wardrobe dress(Person avatar, const Dict& looks, Wardrobe wardrobe);
  /// By name, or by JID.
  Person named(const std::string& name);
  /// Whoever has that JID at the shard.
  Person at(const Jid& jid);
  /// Which of its people an account is to someone, when it writes from Jabber.
  Person speaker_for(const Jid& account, const Person& other);
  void check_nick(const CheckNick& request);
  void give_addresses();
  Contact contact_of(const Person& person, Contact::Standing standing = {}) const;

  // clerk_friends.cpp
  Contact relate(const Person& avatar, Relate::How how, const std::string& name);
  /// A presence from Jabber that asks for, grants or ends a subscription, or probes one.
  void take_subscription(const Jid& account, const Person& other, const std::string& type);
  std::vector<People::Tie> ties_of(const Person& avatar);
  void show_to_friends(AvatarId avatar);

  // clerk_letters.cpp
  Said write(const Person& author, const Person& reader, const std::string& text);
  /// Without its contacts, whose places the vault does not know.
  News news_for(const Person& avatar, std::int64_t after);
  void report_undelivered(const Jid& account, const Person& author);
  void file_report(const Person& avatar, const Complain& complaint, const std::vector<Said>& room_lines);

  // clerk_groups.cpp
  void regroup(const Person& avatar, const Regroup& request);
  /// One that the avatar has joined.
  Person own_group(const Person& avatar, const std::string& name);

  // clerk_instances.cpp
  /// `age` is the release that the request names, if the shard has it.
  Destination find_destination(const Person& avatar, const Link& request, const std::optional<Release>& age,
                               const std::optional<Book>& book);
  /// To where a friend has just gone by the same book, if that is the friend's to share.
  std::optional<Destination> follow(const Person& avatar, AvatarId leader, const InstanceId& instance);
  Destination destination_at(const Person& avatar, InstanceEntry instance);
  /// The one that the avatar links to, or may reset, or share.
  InstanceEntry own_instance(const Person& avatar, const Release& age, const std::string& group);
  InstanceEntry instance_to_reset(const Person& avatar, const Release& age, const std::string& group);
  Destination invite(const Person& avatar, const std::string& name, const InstanceEntry& instance,
                     const std::string& age_name);
  bool may_link_to(const Person& avatar, const Release& age);

  Vault& vault;
  People people;
  Instances instances;
  Mail mail;
  const UnixTime now;
  Post post;

 private:
  Jid jid_of(const Person& person) const { return folder_.jid_at_shard(person.address); }
  Person add_person(const std::string& account, const std::string& name);
  void give_address(Person& person);
  void check_new_name(const std::string& name, const std::string& mark);

  Contact befriend(const Person& person, const Person& other);
  void unfriend(const Person& person, const Person& other);
  void subscription(const Person& from, const Person& to, const char* type);
  bool has_friend(const std::string& account, const Person& other);

  void deliver(const Person& reader, const Person& correspondent, const Person& author,
               const std::string& text);
  void notify(const Person& reader, const std::string& text);

  Person group_named(const std::string& name);
  bool is_member(AvatarId group, AvatarId avatar);
  bool leads(AvatarId avatar, AvatarId owner);
  void drop_member(const Person& group, const Person& member, const std::string& cause);

  InstanceEntry by_book(const Person& avatar, const Release& age, const InstanceEntry& from);
  AvatarId owner_for(AvatarId avatar, const Release& age);
  bool may_invite(AvatarId avatar, const InstanceEntry& instance);
  bool may_enter(AvatarId person, const InstanceEntry& instance);
  void uninvite(const Person& avatar, const Person& guest);
  /// Unless they still have a right to be there.
  void evict(const Person& person, const InstanceEntry& instance, const std::string& cause);

  const ShardFolder& folder_;
};

}  // namespace sheaf
