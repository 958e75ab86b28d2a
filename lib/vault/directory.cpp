// Avatars, ages, instances and invitations.
#include <algorithm>
#include <set>

#include "system/crypto.h"
#include "vault/database.h"
#include "world/fields.h"
#include "world/text.h"

namespace sheaf {
namespace {

const std::string select_instances = "SELECT instances.id, age, owner, room, epoch FROM instances ";

InstanceEntry to_instance(const List& row) {
  const auto owner = from_value<AvatarId>(row[2]);
  return {{row[0].text()},
          {row[1].text()},
          owner != AvatarId{} ? std::optional(owner) : std::nullopt,
          row[3].text(),
          row[4].integer()};
}

std::optional<InstanceEntry> first_instance(const std::vector<List>& rows) {
  return rows.empty() ? std::nullopt : std::optional(to_instance(rows[0]));
}

}  // namespace

std::optional<Avatar> Vault::avatar_named(const std::string& name) {
  const auto rows =
      database_->query("SELECT id, account, name FROM avatars WHERE folded_name = ?", {folded(name)});
  if (rows.empty()) return std::nullopt;
  return Avatar{from_value<AvatarId>(rows[0][0]), rows[0][1].text(), rows[0][2].text()};
}

Avatar Vault::add_avatar(const std::string& account, const std::string& name) {
  database_->query("INSERT INTO avatars (account, name, folded_name) VALUES (?, ?, ?)",
                   {account, name, folded(name)});
  return {AvatarId{database_->last_id()}, account, name};
}

InstanceId Vault::last_instance(AvatarId avatar) {
  const auto rows =
      database_->query("SELECT COALESCE(last_instance, '') FROM avatars WHERE id = ?", {to_value(avatar)});
  return {rows.at(0)[0].text()};
}

void Vault::set_last_instance(AvatarId avatar, const InstanceId& instance) {
  database_->query("UPDATE avatars SET last_instance = ? WHERE id = ?", {instance.text, to_value(avatar)});
}

std::vector<InstalledAge> Vault::ages() {
  std::vector<InstalledAge> ages;
  for (const List& row : database_->query(
           "SELECT id, facts, shipped, removed FROM ages JOIN releases ON id = live_release ORDER BY uri")) {
    ages.push_back({read_json<Release>(row[1].text()), {row[2].text()}, row[3].truthy()});
    ages.back().release.id = from_value<ReleaseId>(row[0]);
  }
  return ages;
}

ReleaseId Vault::add_release(const Release& release, const ReleaseContent& content) {
  database_->query(
      "INSERT INTO releases (facts, manifest, sources, module, layout) VALUES (?, ?, ?, ?, ?)",
      {write_json(release), content.manifest, to_json(content.sources), content.module, content.layout});
  return ReleaseId{database_->last_id()};
}

Release Vault::release(ReleaseId id) {
  const auto rows = database_->query("SELECT facts FROM releases WHERE id = ?", {to_value(id)});
  if (rows.empty()) fail("the vault has no release {}", to_value(id).integer());
  auto release = read_json<Release>(rows[0][0].text());
  release.id = id;
  return release;
}

ReleaseContent Vault::release_content(ReleaseId id) {
  const auto rows =
      database_->query("SELECT sources, module, layout, manifest FROM releases WHERE id = ?", {to_value(id)});
  if (rows.empty()) fail("the vault has no release {}", to_value(id).integer());
  return {rows[0][3].text(), parse_json(rows[0][0].text()).dict(), rows[0][1].text(), rows[0][2].text()};
}

void Vault::set_live(const InstalledAge& age) {
  database_->query("REPLACE INTO ages (uri, live_release, shipped) VALUES (?, ?, ?)",
                   {age.release.uri.text, to_value(age.release.id), age.shipped.text});
}

void Vault::remove_age(const AgeUri& uri) {
  database_->query("UPDATE ages SET removed = 1 WHERE uri = ?", {uri.text});
}

std::optional<InstanceEntry> Vault::instance(const InstanceId& id) {
  return first_instance(database_->query(select_instances + "WHERE id = ?", {id.text}));
}

InstanceEntry Vault::instance_of(const AgeUri& age, std::optional<AvatarId> owner) {
  const Value owner_column = to_value(owner.value_or(AvatarId{}));
  const auto rows =
      database_->query(select_instances + "WHERE age = ? AND owner = ?", {age.text, owner_column});
  if (!rows.empty()) return to_instance(rows[0]);
  InstanceEntry made{{random_name(16)}, age, owner, random_name(16)};
  database_->query("INSERT INTO instances (id, age, owner, room, seed) VALUES (?, ?, ?, ?, ?)",
                   {made.id.text, age.text, owner_column, made.room, random_name(32)});
  return made;
}

std::vector<InstanceEntry> Vault::public_instances() {
  std::vector<InstanceEntry> instances;
  std::ranges::transform(
      database_->query(select_instances + "JOIN ages ON age = uri WHERE owner = 0 AND NOT removed"),
      std::back_inserter(instances), to_instance);
  return instances;
}

void Vault::give_page(AvatarId avatar, const AgeUri& age) {
  database_->query("REPLACE INTO pages VALUES (?, ?)", {to_value(avatar), age.text});
}

std::set<AgeUri> Vault::pages_of(AvatarId avatar) {
  std::set<AgeUri> ages;
  for (const List& row : database_->query("SELECT age FROM pages WHERE avatar = ?", {to_value(avatar)})) {
    ages.insert({row[0].text()});
  }
  return ages;
}

void Vault::invite(AvatarId inviter, AvatarId guest, const InstanceId& instance) {
  database_->query("REPLACE INTO invitations (inviter, guest, instance) VALUES (?, ?, ?)",
                   {to_value(inviter), to_value(guest), instance.text});
}

std::optional<InstanceEntry> Vault::latest_invitation(AvatarId inviter, AvatarId guest) {
  return first_instance(database_->query(
      select_instances + "JOIN invitations ON instance = instances.id "
                         "WHERE inviter = ? AND guest = ? ORDER BY invitations.id DESC LIMIT 1",
      {to_value(inviter), to_value(guest)}));
}

bool Vault::is_invited(AvatarId guest, const InstanceId& instance) {
  return !database_
              ->query("SELECT id FROM invitations WHERE guest = ? AND instance = ?",
                      {to_value(guest), instance.text})
              .empty();
}

}  // namespace sheaf
