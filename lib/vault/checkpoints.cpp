#include "vault/database.h"
#include "world/fields.h"

namespace sheaf {
namespace {

void write_record(Database& database, const Record& record) {
  const std::string& id = record.instance.text;
  database.query("UPDATE instances SET last_record = ?, play_time = ? WHERE id = ?",
                 {record.sequence, record.play_time.count(), id});
  if (record.timers)
    database.query("UPDATE instances SET timers = ? WHERE id = ?", {write_json(*record.timers), id});
  for (const auto& [name, value] : record.values) {
    database.query("REPLACE INTO instance_values VALUES (?, ?, ?)", {id, name, to_json(value)});
  }
  for (const Progress& progress : record.avatars) {
    database.query("REPLACE INTO progress VALUES (?, ?, ?)",
                   {id, to_value(progress.avatar), write_json(progress)});
  }
}

}  // namespace

Record Vault::load(const InstanceId& instance) {
  const List id{instance.text};
  const auto rows =
      database_->query("SELECT epoch, last_record, play_time, timers FROM instances WHERE id = ?", id);
  if (rows.empty()) fail("the vault has no instance {}", instance);
  const List& head = rows[0];
  Record record{instance, head[0].integer(), head[1].integer(), PlayTime(head[2].number())};
  if (record.sequence == 0) return record;
  if (!head[3].is_null()) record.timers = read_json<std::vector<Timer>>(head[3].text());
  for (const List& row : database_->query("SELECT name, json FROM instance_values WHERE instance = ?", id)) {
    record.values.emplace(row[0].text(), parse_json(row[1].text()));
  }
  for (const List& row : database_->query("SELECT json FROM progress WHERE instance = ?", id)) {
    record.avatars.push_back(read_json<Progress>(row[0].text()));
  }
  return record;
}

std::vector<Record> Vault::checkpoint(const std::vector<Record>& records) {
  std::vector<Record> refused;
  database_->transaction([&] {
    for (const Record& record : records) {
      const auto rows = database_->query("SELECT epoch, last_record FROM instances WHERE id = ? FOR UPDATE",
                                         {record.instance.text});
      if (rows.empty() || rows[0][0].integer() != record.epoch) {
        refused.push_back(record);
      } else if (rows[0][1].integer() < record.sequence) {
        write_record(*database_, record);
      }
    }
  });
  return refused;
}

}  // namespace sheaf
