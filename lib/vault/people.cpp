#include "vault/people.h"

#include "vault/database.h"
#include "world/text.h"

namespace sheaf {
namespace {

const std::string person_columns =
    "SELECT avatars.id, account, avatars.name, COALESCE(address, ''), COALESCE(looks, '{}')";
constexpr std::size_t after_person = 5;
/// When a visit that is not over ends.
constexpr double far_future = 1e12;

Person to_person(const List& row) {
  return {from_value<AvatarId>(row[0]), row[1].text(), row[2].text(), row[3].text(),
          parse_json(row[4].text()).dict()};
}

std::optional<Person> first_person(std::vector<Person> people) {
  return people.empty() ? std::nullopt : std::optional(std::move(people[0]));
}

std::vector<People::Member> to_members(const std::vector<List>& rows) {
  std::vector<People::Member> members;
  members.reserve(rows.size());
  for (const List& row : rows) members.push_back({to_person(row), row[after_person].truthy()});
  return members;
}

}  // namespace

std::vector<Person> People::select(const std::string& rest, const List& parameters) {
  std::vector<Person> people;
  const std::string query = person_columns + " FROM avatars " + rest;
  for (const List& row : database_.query(query, parameters)) people.push_back(to_person(row));
  return people;
}

std::optional<Person> People::find(AvatarId id) {
  return first_person(select("WHERE id = ?", row_of(id)));
}

std::optional<Person> People::named(const std::string& name) {
  return first_person(select("WHERE folded_name = ?", {folded(name)}));
}

std::optional<Person> People::at(const std::string& address) {
  return first_person(select("WHERE address = ?", {address}));
}

std::vector<Person> People::alike(const std::string& likeness) {
  return select("WHERE likeness = ?", {likeness});
}

std::vector<Person> People::of_account(const std::string& account, int most) {
  return select("WHERE account = ? ORDER BY played DESC LIMIT ?", {account, most});
}

Person People::add(const std::string& account, const std::string& name) {
  database_.query("INSERT INTO avatars (account, name, folded_name) VALUES (?, ?, ?)",
                  {account, name, folded(name)});
  return {AvatarId{database_.last_id()}, account, name};
}

std::vector<Person> People::without_address() {
  return select("WHERE address IS NULL ORDER BY id", {});
}

void People::set_address(const Person& person, const std::string& likeness) {
  database_.query("UPDATE avatars SET address = ?, likeness = ? WHERE id = ?",
                  row_of(person.address, likeness, person.id));
}

void People::set_played(const Person& avatar, UnixTime time) {
  database_.query("UPDATE avatars SET looks = ?, played = ? WHERE id = ?",
                  row_of(to_json(avatar.looks), time, avatar.id));
}

Seconds People::time_played(AvatarId avatar) {
  return Seconds(
      database_.query("SELECT seconds_played FROM avatars WHERE id = ?", row_of(avatar)).at(0)[0].number());
}

void People::add_time_played(AvatarId avatar, Seconds time) {
  database_.query("UPDATE avatars SET seconds_played = seconds_played + ? WHERE id = ?",
                  row_of(time, avatar));
}

void People::remove_group(AvatarId group) {
  database_.query("DELETE FROM members WHERE party = ?", row_of(group));
  database_.query("DELETE FROM avatars WHERE id = ?", row_of(group));
}

// A standing is 1 for the other's wish, plus 2 for one's own.
std::vector<People::Tie> People::ties_of(AvatarId person) {
  std::vector<Tie> ties;
  for (const List& row :
       database_.query(person_columns +
                           ", standing FROM avatars JOIN (SELECT id, CAST(SUM(part) AS SIGNED) standing FROM "
                           "(SELECT person id, 1 part FROM wishes WHERE other = ? UNION ALL "
                           "SELECT other, 2 FROM wishes WHERE person = ?) parts GROUP BY id) ties USING (id) "
                           "ORDER BY folded_name",
                       row_of(person, person))) {
    ties.push_back({to_person(row), static_cast<Contact::Standing>(row[after_person].integer())});
  }
  return ties;
}

Contact::Standing People::standing(AvatarId person, AvatarId other) {
  const auto wishes = [this](AvatarId one, AvatarId another) {
    return database_.query("SELECT other FROM wishes WHERE person = ? AND other = ?", row_of(one, another))
        .size();
  };
  return static_cast<Contact::Standing>(wishes(other, person) + 2 * wishes(person, other));
}

void People::add_wish(AvatarId person, AvatarId other) {
  database_.query("REPLACE INTO wishes VALUES (?, ?)", row_of(person, other));
}

void People::remove_wishes(AvatarId person, AvatarId other) {
  database_.query("DELETE FROM wishes WHERE person = ? AND other = ? OR person = ? AND other = ?",
                  row_of(person, other, other, person));
}

std::vector<std::string> People::ignored_by(AvatarId avatar) {
  std::vector<std::string> names;
  for (const List& row : database_.query("SELECT name FROM ignored WHERE avatar = ?", row_of(avatar)))
    names.push_back(row[0].text());
  return names;
}

bool People::ignores(AvatarId avatar, const std::string& name) {
  return !database_
              .query("SELECT name FROM ignored WHERE avatar = ? AND folded_name = ?",
                     row_of(avatar, folded(name)))
              .empty();
}

void People::set_ignored(AvatarId avatar, const std::string& name, bool is_ignored) {
  is_ignored ? database_.query("REPLACE INTO ignored VALUES (?, ?, ?)", row_of(avatar, folded(name), name))
             : database_.query("DELETE FROM ignored WHERE avatar = ? AND folded_name = ?",
                               row_of(avatar, folded(name)));
}

std::vector<People::Member> People::members_of(AvatarId group) {
  return to_members(database_.query(
      person_columns +
          ", joined FROM avatars JOIN members ON avatar = id WHERE party = ? ORDER BY joined = 0, joined",
      row_of(group)));
}

std::vector<People::Member> People::groups_of(AvatarId avatar) {
  return to_members(database_.query(
      person_columns +
          ", joined FROM avatars JOIN members ON party = id WHERE avatar = ? ORDER BY chosen DESC",
      row_of(avatar)));
}

void People::add_member(AvatarId group, AvatarId avatar, std::optional<UnixTime> joined) {
  const UnixTime time = joined.value_or(UnixTime());
  database_.query("REPLACE INTO members VALUES (?, ?, ?, ?)", row_of(group, avatar, time, time));
}

void People::choose_group(AvatarId group, AvatarId avatar, UnixTime time) {
  database_.query("UPDATE members SET chosen = ? WHERE party = ? AND avatar = ?",
                  row_of(time, group, avatar));
}

void People::remove_member(AvatarId group, AvatarId avatar) {
  database_.query("DELETE FROM members WHERE party = ? AND avatar = ?", row_of(group, avatar));
}

void People::begin_visit(AvatarId avatar, const InstanceId& instance, UnixTime time) {
  database_.query("INSERT INTO visits (avatar, instance, came, went) VALUES (?, ?, ?, ?)",
                  row_of(avatar, instance, time, far_future));
}

void People::end_visit(AvatarId avatar, UnixTime time) {
  database_.query("UPDATE visits SET went = ? WHERE avatar = ? AND went = ?",
                  row_of(time, avatar, far_future));
}

void People::end_all_visits(UnixTime time) {
  database_.query("UPDATE visits SET went = ? WHERE went = ?", row_of(time, far_future));
}

std::vector<std::pair<Person, UnixTime>> People::met_by(AvatarId avatar, UnixTime now) {
  std::vector<std::pair<Person, UnixTime>> met;
  for (const List& row : database_.query(
           person_columns +
               ", last FROM avatars JOIN (SELECT other.avatar id, MAX(LEAST(own.went, other.went)) last "
               "FROM (SELECT * FROM visits WHERE avatar = ? ORDER BY went DESC LIMIT 50) own "
               "JOIN visits other ON other.instance = own.instance AND other.avatar != own.avatar "
               "AND other.went > own.came AND other.came < own.went "
               "GROUP BY other.avatar) met USING (id) ORDER BY last DESC, folded_name LIMIT 50",
           row_of(avatar))) {
    met.emplace_back(to_person(row), std::min(UnixTime(Seconds(row[after_person].number())), now));
  }
  return met;
}

void People::forget_visits(UnixTime before) {
  database_.query("DELETE FROM visits WHERE went < ?", row_of(before));
}

std::vector<Person> People::guests_of(const InstanceEntry& instance) {
  return select(
      "JOIN (SELECT guest id FROM invitations WHERE instance = ? UNION "
      "SELECT avatar FROM members WHERE party = ? AND joined > 0) guests USING (id)",
      row_of(instance.id, instance.owner.value_or(AvatarId{})));
}

}  // namespace sheaf
