#pragma once

#include <functional>
#include <map>
#include <memory>

#include "vault/vault.h"
#include "world/fields.h"

namespace sql {
class Connection;
class PreparedStatement;
}  // namespace sql

namespace sheaf {

/// A statement's parameters.
template <class... Parts>
List row_of(const Parts&... parts) {
  const auto column = []<class Part>(const Part& part) -> Value {
    if constexpr (std::is_same_v<Part, UnixTime>) {
      return part.time_since_epoch().count();
    } else {
      return to_value(part);
    }
  };
  return {column(parts)...};
}

/// A connection to MySQL or MariaDB. Values only ever travel as parameters.
class Database {
 public:
  explicit Database(VaultAddress address);
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  ~Database();

  /// Runs a statement, and gives the rows that it selects.
  std::vector<List> query(const std::string& sql, const List& parameters = {});
  void transaction(const std::function<void()>& work);
  std::int64_t last_id() { return query("SELECT CAST(LAST_INSERT_ID() AS SIGNED)")[0][0].integer(); }

 private:
  void connect();
  void disconnect();
  std::vector<List> execute(const std::string& sql, const List& parameters);

  VaultAddress address_;
  std::unique_ptr<sql::Connection> connection_;
  std::map<std::string, std::unique_ptr<sql::PreparedStatement>> statements_;
  Instant last_used_;
  bool in_transaction_ = false;
};

}  // namespace sheaf
