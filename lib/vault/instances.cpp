#include "vault/instances.h"

#include "system/crypto.h"
#include "vault/database.h"

namespace sheaf {
namespace {

std::optional<InstanceEntry> first_instance(std::vector<InstanceEntry> instances) {
  return instances.empty() ? std::nullopt : std::optional(std::move(instances[0]));
}

InstanceEntry to_instance(const List& row) {
  const std::int64_t owner = row[2].integer();
  return {{row[0].text()}, {row[1].text()},  owner > 0 ? std::optional(AvatarId{owner}) : std::nullopt,
          row[3].text(),   row[4].integer(), owner > 0 ? 0 : static_cast<int>(-owner)};
}

}  // namespace

std::vector<InstanceEntry> Instances::select(const std::string& rest, const List& parameters) {
  std::vector<InstanceEntry> instances;
  for (const List& row :
       database_.query("SELECT instances.id, age, owner, room, epoch FROM instances " + rest, parameters))
    instances.push_back(to_instance(row));
  return instances;
}

std::optional<InstanceEntry> Instances::find(const InstanceId& id) {
  return first_instance(select("WHERE id = ?", row_of(id)));
}

InstanceEntry Instances::find_or_add(const AgeUri& age, std::int64_t owner) {
  if (const auto found = first_instance(select("WHERE age = ? AND owner = ?", row_of(age, owner))))
    return *found;
  const List row = row_of(random_name(16), age, owner, random_name(16), 1, random_name(32));
  database_.query("INSERT INTO instances (id, age, owner, room, epoch, seed) VALUES (?, ?, ?, ?, ?, ?)", row);
  return to_instance(row);
}

InstanceEntry Instances::owned(const AgeUri& age, AvatarId owner) {
  return find_or_add(age, static_cast<std::int64_t>(owner));
}

InstanceEntry Instances::public_copy(const AgeUri& age, int copy) {
  return find_or_add(age, -copy);
}

std::vector<InstanceEntry> Instances::public_copies(const AgeUri& age) {
  return select("WHERE age = ? AND owner <= 0 ORDER BY owner DESC", row_of(age));
}

std::vector<InstanceEntry> Instances::owned_by(AvatarId owner) {
  return select("WHERE owner = ?", row_of(owner));
}

std::vector<InstanceEntry> Instances::standing() {
  return select(
      "JOIN (SELECT id FROM instances WHERE owner <= 0 UNION SELECT instance FROM invitations "
      "JOIN avatars ON guest = avatars.id WHERE account = BINARY name) standing USING (id)",
      {});
}

void Instances::reset(const InstanceEntry& instance, AvatarId avatar) {
  database_.query(
      "UPDATE instances SET epoch = epoch + 1, seed = ?, last_record = 0, play_time = 0, timers = NULL, "
      "origin = NULL, calendar = NULL WHERE id = ?",
      row_of(random_name(32), instance.id));
  database_.query("DELETE FROM instance_values WHERE instance = ?", row_of(instance.id));
  database_.query("DELETE FROM progress WHERE instance = ?", row_of(instance.id));
  database_.query("DELETE FROM own_states WHERE avatar = ? AND age = ?", row_of(avatar, instance.age));
}

InstanceId Instances::last_of(AvatarId avatar) {
  return {database_.query("SELECT COALESCE(last_instance, '') FROM avatars WHERE id = ?", row_of(avatar))
              .at(0)[0]
              .text()};
}

void Instances::set_last(AvatarId avatar, const InstanceId& instance) {
  database_.query("UPDATE avatars SET last_instance = ? WHERE id = ?", row_of(instance, avatar));
}

void Instances::invite(AvatarId inviter, AvatarId guest, const InstanceId& instance) {
  database_.query("REPLACE INTO invitations (inviter, guest, instance) VALUES (?, ?, ?)",
                  row_of(inviter, guest, instance));
}

void Instances::let_through(AvatarId inviter, AvatarId guest, const InstanceId& instance) {
  database_.query("INSERT IGNORE INTO invitations (inviter, guest, instance, by_book) VALUES (?, ?, ?, 1)",
                  row_of(inviter, guest, instance));
}

std::vector<AvatarId> Instances::inviters_of(AvatarId guest, const InstanceId& instance) {
  std::vector<AvatarId> inviters;
  for (const List& row : database_.query("SELECT inviter FROM invitations WHERE guest = ? AND instance = ?",
                                         row_of(guest, instance)))
    inviters.push_back(from_value<AvatarId>(row[0]));
  return inviters;
}

std::optional<InstanceEntry> Instances::invitation(AvatarId inviter, AvatarId guest, const AgeUri& age) {
  return first_instance(
      select("JOIN invitations ON instance = instances.id WHERE inviter = ? AND guest = ? AND NOT by_book "
             "AND (age = ? OR ? = '') ORDER BY invitations.id DESC LIMIT 1",
             row_of(inviter, guest, age, age)));
}

std::vector<SharedPage> Instances::shared_with(AvatarId guest) {
  std::vector<SharedPage> pages;
  for (const List& row :
       database_.query("SELECT age, name FROM invitations JOIN instances ON instance = instances.id "
                       "JOIN avatars ON inviter = avatars.id WHERE guest = ? AND NOT by_book "
                       "GROUP BY age, avatars.id, name ORDER BY MAX(invitations.id) DESC LIMIT 200",
                       row_of(guest))) {
    pages.push_back({{row[0].text()}, "", row[1].text()});
  }
  return pages;
}

std::vector<InstanceEntry> Instances::invited_into(AvatarId guest) {
  return select("JOIN (SELECT DISTINCT instance id FROM invitations WHERE guest = ?) invited USING (id)",
                row_of(guest));
}

void Instances::uninvite(AvatarId guest, const InstanceId& instance, std::optional<AvatarId> inviter) {
  const AvatarId whose = inviter.value_or(AvatarId{});
  database_.query("DELETE FROM invitations WHERE guest = ? AND instance = ? AND (inviter = ? OR ? = 0)",
                  row_of(guest, instance, whose, whose));
}

}  // namespace sheaf
