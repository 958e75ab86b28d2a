#pragma once

#include "vault/vault.h"
#include "world/society.h"

namespace sheaf {

/// An avatar, a group, or an outsider: someone who deals with the shard from Jabber under their own JID.
struct Person {
  AvatarId id{};
  std::string account;  ///< Empty for a group.
  std::string name;
  std::string address;  ///< The part before the `@` of their JID at the shard.
  Dict looks;

  bool is_group() const { return account.empty(); }
  bool is_outsider() const { return name == account; }
  bool is_avatar() const { return !is_group() && !is_outsider(); }
};

/// The vault's people, and how they stand to one another.
class People {
 public:
  struct Tie {
    Person other;
    Contact::Standing standing = Contact::Standing::none;
  };

  struct Member {
    Person person;
    bool has_joined = false;
  };

  explicit People(Vault& vault) : database_(vault.database()) {}

  std::optional<Person> find(AvatarId id);
  /// Whatever its letter case.
  std::optional<Person> named(const std::string& name);
  std::optional<Person> at(const std::string& address);
  std::vector<Person> alike(const std::string& likeness);
  /// The last played come first.
  std::vector<Person> of_account(const std::string& account, int most = 10'000);
  /// It has no address yet.
  Person add(const std::string& account, const std::string& name);
  std::vector<Person> without_address();
  void set_address(const Person& person, const std::string& likeness);
  /// Saves the looks too.
  void set_played(const Person& avatar, UnixTime time);
  Seconds time_played(AvatarId avatar);
  void add_time_played(AvatarId avatar, Seconds time);
  void remove_group(AvatarId group);

  /// Friends, and those who ask or have been asked.
  std::vector<Tie> ties_of(AvatarId person);
  Contact::Standing standing(AvatarId person, AvatarId other);
  void add_wish(AvatarId person, AvatarId other);
  void remove_wishes(AvatarId person, AvatarId other);

  std::vector<std::string> ignored_by(AvatarId avatar);
  bool ignores(AvatarId avatar, const std::string& name);
  void set_ignored(AvatarId avatar, const std::string& name, bool is_ignored);

  /// The longest there come first, and the invited last.
  std::vector<Member> members_of(AvatarId group);
  /// The last chosen come first, and those to which it is only invited last.
  std::vector<Member> groups_of(AvatarId avatar);
  /// With no time, it is only invited.
  void add_member(AvatarId group, AvatarId avatar, std::optional<UnixTime> joined);
  void choose_group(AvatarId group, AvatarId avatar, UnixTime time);
  void remove_member(AvatarId group, AvatarId avatar);

  void begin_visit(AvatarId avatar, const InstanceId& instance, UnixTime time);
  void end_visit(AvatarId avatar, UnixTime time);
  void end_all_visits(UnixTime time);
  /// With when they last were together, the latest first.
  std::vector<std::pair<Person, UnixTime>> met_by(AvatarId avatar, UnixTime now);
  void forget_visits(UnixTime before);

  /// Those invited into an instance, and the members of the group that owns it.
  std::vector<Person> guests_of(const InstanceEntry& instance);

 private:
  std::vector<Person> select(const std::string& rest, const List& parameters);

  Database& database_;
};

}  // namespace sheaf
