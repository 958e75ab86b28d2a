#include <sstream>

#include "vault/database.h"
#include "world/error.h"
#include "world/text.h"

namespace sheaf {
namespace {

bool has_run(const std::string& fault) {
  return fault.find("Duplicate column name") != std::string::npos ||
         fault.find("Duplicate key name") != std::string::npos;
}

}  // namespace

std::string statements_to_create(const VaultAddress& address) {
  for (const std::string& part : {address.database, address.user, address.host, address.password}) {
    if (part.find_first_of("'`\\\n") != std::string::npos)
      fail("the vault's login cannot hold a quote or backslash");
  }
  return fmt::format(
      "CREATE DATABASE IF NOT EXISTS `{0}`;\n"
      "CREATE OR REPLACE USER '{1}'@'{2}' IDENTIFIED BY '{3}';\n"
      "GRANT ALL ON `{0}`.* TO '{1}'@'{2}';\n",
      address.database, address.user, address.host, address.password);
}

Vault::Vault(VaultAddress address) : database_(std::make_unique<Database>(std::move(address))) {}

Vault::~Vault() = default;

void Vault::check_up() {
  database_->query("SELECT 1");
}

void Vault::transaction(const std::function<void()>& work) {
  database_->transaction(work);
}

void Vault::migrate(const Path& schema_folder) {
  std::map<std::int64_t, Path> migrations;
  for (const Path& file : std::filesystem::directory_iterator(schema_folder)) {
    if (file.extension() == ".sql") migrations.emplace(std::stoi(file.filename()), file);
  }
  if (migrations.empty()) fail("{} has no migrations", schema_folder.string());

  database_->query("CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY) ENGINE InnoDB");
  const auto applied = database_->query("SELECT version FROM migrations ORDER BY version DESC LIMIT 1");
  const std::int64_t version = applied.empty() ? 0 : applied[0][0].integer();
  if (version > migrations.rbegin()->first) {
    fail("the vault has version {}, from a later release of Sheaf; this one knows up to {}", version,
         migrations.rbegin()->first);
  }
  // MySQL cannot undo a change to a table, so each statement must be safe to run again after a crash.
  // An ALTER that has run already fails, and changes nothing.
  for (auto next = migrations.upper_bound(version); next != migrations.end(); ++next) {
    std::istringstream statements(read_file(next->second));
    for (std::string statement; std::getline(statements, statement, ';');) {
      if (trimmed(statement).empty()) continue;
      const auto ran = attempt([&] { database_->query(statement); });
      if (!ran && !has_run(ran.error())) or_fail(ran);
    }
    database_->query("INSERT INTO migrations VALUES (?)", {next->first});
  }
}

}  // namespace sheaf
