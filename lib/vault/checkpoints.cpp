#include <algorithm>

#include "vault/database.h"
#include "world/fields.h"

namespace sheaf {
namespace {

void write_record(Database& database, const Record& record) {
  const std::string& id = record.instance.text;
  database.query("UPDATE instances SET last_record = ?, play_time = ? WHERE id = ?",
                 {record.sequence, record.play_time.count(), id});
  const auto write_part = [&](const char* column, const auto& part) {
    if (part)
      database.query(fmt::format("UPDATE instances SET {} = ? WHERE id = ?", column),
                     {write_json(*part), id});
  };
  write_part("timers", record.timers);
  write_part("origin", record.origin);
  write_part("calendar", record.calendar);
  for (const auto& [name, value] : record.values) {
    database.query("REPLACE INTO instance_values VALUES (?, ?, ?)", {id, name, to_json(value)});
  }
  for (const Progress& progress : record.avatars) {
    database.query("REPLACE INTO progress VALUES (?, ?, ?)",
                   {id, to_value(progress.avatar), write_json(progress)});
  }
  for (const OwnState& own : record.own) {
    database.query(
        "INSERT INTO own_states VALUES (?, ?, ?, ?) ON DUPLICATE KEY UPDATE "
        "json = IF(VALUES(turn) < turn, json, VALUES(json)), turn = GREATEST(turn, VALUES(turn))",
        {to_value(own.avatar), record.age.text, own.turn, write_json(own)});
  }
}

Dict to_dict(const std::vector<List>& rows) {
  Dict values;
  for (const List& row : rows) values.emplace(row[0].text(), parse_json(row[1].text()));
  return values;
}

}  // namespace

Record Vault::load(const InstanceId& instance) {
  const List id{instance.text};
  const auto rows = database_->query(
      "SELECT age, epoch, last_record, play_time, seed, timers, origin, calendar FROM instances WHERE id = ?",
      id);
  if (rows.empty()) fail("the vault has no instance {}", instance);
  const List& head = rows[0];
  Record record{instance, {head[0].text()}, head[1].integer(), head[2].integer(), PlayTime(head[3].number())};
  record.seed = head[4].text();
  if (record.sequence == 0) return record;
  if (!head[5].is_null()) record.timers = read_json<std::vector<Timer>>(head[5].text());
  if (!head[6].is_null()) record.origin = read_json<Origin>(head[6].text());
  if (!head[7].is_null()) record.calendar = read_json<Dict>(head[7].text());
  record.values = to_dict(database_->query("SELECT name, json FROM instance_values WHERE instance = ?", id));
  for (const List& row : database_->query("SELECT json FROM progress WHERE instance = ?", id)) {
    const Progress& progress = record.avatars.emplace_back(read_json<Progress>(row[0].text()));
    if (progress.present) record.own.push_back(load_own(record.age, progress.avatar));
  }
  return record;
}

OwnState Vault::load_own(const AgeUri& age, AvatarId avatar) {
  const auto rows = database_->query("SELECT json FROM own_states WHERE avatar = ? AND age = ?",
                                     {to_value(avatar), age.text});
  return rows.empty() ? OwnState{avatar} : read_json<OwnState>(rows[0][0].text());
}

Dict Vault::load_shared(const AgeUri& age) {
  return to_dict(database_->query("SELECT name, json FROM shared_values WHERE age = ?", {age.text}));
}

void Vault::apply(std::vector<std::pair<const AgeUri*, const Deed*>> deeds) {
  std::ranges::stable_sort(deeds, {}, [](const auto& each) { return each.second->time; });
  std::map<AgeUri, Dict> shared;
  for (const auto& [age, deed] : deeds) {
    if (deed->kind == Deed::Kind::page) {
      give_page(deed->avatar, {deed->name});
      continue;
    }
    Dict& values = shared[*age];
    if (!values.contains(deed->name)) {
      values.merge(to_dict(
          database_->query("SELECT name, json FROM shared_values WHERE age = ? AND name = ? FOR UPDATE",
                           {age->text, deed->name})));
    }
    deed->apply(values);
  }
  for (const auto& [age, values] : shared) {
    for (const auto& [name, value] : values) {
      database_->query("REPLACE INTO shared_values VALUES (?, ?, ?)", {age.text, name, to_json(value)});
    }
  }
}

std::vector<Record> Vault::checkpoint(const std::vector<Record>& records) {
  std::vector<Record> refused;
  database_->transaction([&] {
    std::vector<std::pair<const AgeUri*, const Deed*>> deeds;
    for (const Record& record : records) {
      const auto rows = database_->query("SELECT epoch, last_record FROM instances WHERE id = ? FOR UPDATE",
                                         {record.instance.text});
      if (rows.empty() || rows[0][0].integer() != record.epoch) {
        refused.push_back(record);
        continue;
      }
      const std::int64_t last = rows[0][1].integer();
      if (last < record.sequence) write_record(*database_, record);
      for (const Deed& deed : record.deeds) {
        if (last < deed.sequence) deeds.emplace_back(&record.age, &deed);
      }
    }
    apply(std::move(deeds));
  });
  return refused;
}

}  // namespace sheaf
