// Installed ages, and the pages that lead to them.
#include "vault/database.h"

namespace sheaf {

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

}  // namespace sheaf
