#include "vault/database.h"

#include <cppconn/datatype.h>
#include <cppconn/driver.h>
#include <cppconn/exception.h>
#include <cppconn/prepared_statement.h>
#include <cppconn/resultset.h>

#include "system/loop.h"
#include "world/error.h"

namespace sheaf {
namespace {

/// The server may have restarted, or hung up, on a connection that has been idle for this long.
constexpr Seconds trusted_while_idle{0.1};

Value read_column(sql::ResultSet& row, unsigned column) {
  if (row.isNull(column)) return {};
  const int type = row.getMetaData()->getColumnType(column);
  if (type == sql::DataType::BIGINT || type == sql::DataType::INTEGER) return row.getInt64(column);
  if (type == sql::DataType::DOUBLE) return static_cast<double>(row.getDouble(column));
  return row.getString(column).asStdString();
}

}  // namespace

Database::Database(VaultAddress address) : address_(std::move(address)) {}

Database::~Database() {
  disconnect();
}

void Database::connect() {
  sql::ConnectOptionsMap options;
  options["hostName"] = sql::SQLString(address_.host);
  options["port"] = static_cast<int>(address_.port);
  options["userName"] = sql::SQLString(address_.user);
  options["password"] = sql::SQLString(address_.password);
  options["schema"] = sql::SQLString(address_.database);
  options["OPT_CHARSET_NAME"] = sql::SQLString("utf8mb4");
  options["characterSetResults"] = sql::SQLString("utf8mb4");
  options["OPT_CONNECT_TIMEOUT"] = 5;
  options["OPT_READ_TIMEOUT"] = 20;
  options["OPT_WRITE_TIMEOUT"] = 20;
  connection_.reset(get_driver_instance()->connect(options));
}

void Database::disconnect() {
  statements_.clear();
  connection_.reset();
}

std::vector<List> Database::execute(const std::string& sql, const List& parameters) {
  std::unique_ptr<sql::PreparedStatement>& statement = statements_[sql];
  if (!statement) statement.reset(connection_->prepareStatement(sql));
  for (unsigned place = 1; const Value& parameter : parameters) {
    if (const auto* text = parameter.get_if<std::string>()) {
      statement->setString(place++, *text);
    } else if (const auto* whole = parameter.get_if<std::int64_t>()) {
      statement->setInt64(place++, *whole);
    } else {
      statement->setDouble(place++, parameter.number());
    }
  }
  std::vector<List> rows;
  if (!statement->execute()) return rows;
  const std::unique_ptr<sql::ResultSet> result(statement->getResultSet());
  while (result->next()) {
    List& row = rows.emplace_back();
    for (unsigned column = 1; column <= result->getMetaData()->getColumnCount(); ++column) {
      row.push_back(read_column(*result, column));
    }
  }
  return rows;
}

std::vector<List> Database::query(const std::string& sql, const List& parameters) {
  try {
    const bool idle = Loop::now() - last_used_ > trusted_while_idle;
    if (connection_ && !in_transaction_ && idle && !connection_->isValid()) disconnect();
    if (!connection_) connect();
    last_used_ = Loop::now();
    return execute(sql, parameters);
  } catch (const sql::SQLException& error) {
    disconnect();
    fail("the vault: {}", error.what());
  }
}

void Database::transaction(const std::function<void()>& work) {
  query("START TRANSACTION");
  in_transaction_ = true;
  const Result<void> done = attempt([&] {
    work();
    query("COMMIT");
  });
  in_transaction_ = false;
  // Hanging up rolls back, whatever state the connection is in.
  if (!done) disconnect();
  or_fail(done);
}

}  // namespace sheaf
